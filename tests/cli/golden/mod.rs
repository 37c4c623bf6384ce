//! A whole game of each kind through each front end, compared with its record in `tests/golden`.

mod page;
mod protocol;
mod server;
mod terminal;

use std::path::Path;
use std::{env, fs};

/// Set to anything, it has the records written instead of compared.
const REWRITE: &str = "REWRITE_GOLDEN";

#[track_caller]
fn assert_recorded(name: &str, played: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.txt"));
    if env::var_os(REWRITE).is_some() {
        return fs::write(file, played).unwrap();
    }
    let recorded = fs::read_to_string(file).unwrap();
    let alike = recorded.lines().zip(played.lines()).take_while(|(was, is)| was == is).count();
    let [was, is] = [&recorded, played].map(|text| text.lines().nth(alike).unwrap_or("the end"));
    assert!(
        recorded == played,
        "tests/golden/{name}.txt:{}\n- {was}\n+ {is}\nRun with {REWRITE}=1, and read the diff.",
        alike + 1
    );
}
