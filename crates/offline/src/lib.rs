//! Spillebord in a web worker: [`spillebord_app`] on a database in the browser's storage.
//!
//! The scripts in `web` carry requests and updates between it and the page. On any other target
//! than WebAssembly this library is empty.

#![cfg(target_family = "wasm")]

mod shell;
mod storage;
mod surroundings;
mod tables;
