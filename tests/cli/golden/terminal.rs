//! What the terminal prints for piped answers, which it echoes.

use super::assert_recorded;
use crate::terminal::Home;

/// Runs each command with its answers, in one data folder.
fn transcript(commands: &[(&str, &str)]) -> String {
    let home = Home::new();
    let run =
        |(line, answers): &(&str, &str)| format!("$ {line}\n{}\n", home.play(line, answers).0);
    commands.iter().map(run).collect()
}

#[test]
fn yatzy() {
    let rest: String = (1..=11).map(|number| format!("|#{number}|")).collect();
    let answers = format!("hint||hint|odds|4 6|#12|undo|{rest}|#13|review||quit|");
    let played = transcript(&[
        ("yatzy play --player Ann --bot perfect --sheet compact", &answers),
        ("yatzy play --player Ann --player Bo --real-dice --coach", "66666|ones|undo|quit|"),
        ("stats yatzy", ""),
    ]);
    assert_recorded("terminal-yatzy", &played);
}

#[test]
fn matador() {
    let answers = "|hint||undo|mortgage|rosk|undo|12|rosk||odds|||3|4|||review|quit|";
    let played = transcript(&[
        ("matador play --player Ann --bot expert --max-rounds 4", answers),
        ("stats matador", ""),
    ]);
    assert_recorded("terminal-matador", &played);
}

#[test]
fn mastermind() {
    let breaking = "1122|undo|hint|1316|6242|review|swap|";
    let making = "1|hint|1 0|undo|0 1|4 0|quit|";
    let played = transcript(&[
        ("mastermind play --player Ann --bot perfect", &[breaking, making].concat()),
        ("stats mastermind", ""),
    ]);
    assert_recorded("terminal-mastermind", &played);
}
