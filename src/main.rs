//! The `spillebord` program.

fn main() {}
