//! Rebuilds the crate when a catalogue is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
