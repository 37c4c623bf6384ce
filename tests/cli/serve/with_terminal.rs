//! The server and the terminal on one data folder, at the same time.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use super::client::Server;

fn terminal(folder: &Path, line: &str, typed: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spillebord"));
    command.current_dir(folder).args(line.split(' ')).args(["--data-dir=.", "--lang=en"]);
    String::from_utf8(command.write_stdin(typed).assert().success().get_output().stdout.clone())
        .unwrap()
}

#[test]
fn games_and_results_pass_both_ways() {
    let folder = TempDir::new().unwrap();
    let (folder, server) = (folder.path(), Server::on(folder.path(), &[]));
    let anna = server.device(1);
    let play = "mastermind play --player Anna --seed 1 --pegs 1 --colours 2";
    assert!(terminal(folder, play, "1\nsave half.json\n2\n").contains("in 2 guesses"));
    assert!(anna.get("/results?game=mastermind").ok().contains("2.0 guesses"));

    let table = anna.post("/open", &fs::read_to_string(folder.join("half.json")).unwrap()).go();
    anna.act(&table, "do=guess&code=1").ok();
    anna.act(&table, "do=guess&code=2").ok();
    assert!(anna.get(&table).ok().contains("has a result already"));
    let other = anna.create("mastermind", "pegs=1&colours=2", super::ALONE);
    anna.act(&other, "do=give-up").ok();
    let stats: Value = serde_json::from_str(&terminal(folder, "stats --json", "")).unwrap();
    assert_eq!(stats["mastermind"][0]["games"], 2);

    fs::write(folder.join("whole.json"), anna.get(&format!("{table}/download")).ok()).unwrap();
    let review = terminal(folder, "mastermind review whole.json --json", "");
    let review: Value = serde_json::from_str(&review).unwrap();
    assert_eq!(review["guesses"].as_array().unwrap().len(), 3);
}
