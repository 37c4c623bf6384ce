//! The real binary, driven from outside.

mod engine;
mod serve;
