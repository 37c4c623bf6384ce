//! The Spillebord games in the browser.
