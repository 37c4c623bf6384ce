//! The log of real play in the documentation.

use super::Home;

const COMMAND: &str = "matador play --player Peter --player Lise --bot medium --seed 5 --lang en";
const ANSWERS: &str = "1|2|1|1|2|2000|3.900 kr|pass|pass|3|4|7|";

#[test]
fn matadors_page_shows_what_the_program_prints() {
    let printed = Home::new().play(COMMAND, ANSWERS).0;
    let lines = printed.lines().map(|line| line.trim_end().replace('\u{a0}', " ") + "\n");
    let log = format!("$ spillebord {COMMAND}\n{}```", lines.collect::<String>());
    let page = include_str!("../../../docs/matador.md").replace("\r\n", "\n");
    assert!(page.contains(&log), "docs/matador.md should show:\n{log}");
}
