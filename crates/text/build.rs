//! Lists the messages' identifiers, so that the compiler can check those that the code names.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut ids = Vec::new();
    for file in fs::read_dir("locales/en")? {
        let catalogue = fs::read_to_string(file?.path())?;
        let messages = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
        ids.extend(messages.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned())));
    }
    ids.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("ids.rs"), format!("{ids:?}"))
}
