//! `spillebord matador odds` and `simulate`.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use serde_json::{Value, json};
use spillebord_terminal::draw::{WIDTH, width};

fn matador(line: &str) -> Assert {
    cargo_bin_cmd!("spillebord").arg("matador").args(line.split(' ')).assert()
}

fn text(line: &str) -> String {
    String::from_utf8(matador(line).success().stderr("").get_output().stdout.clone()).unwrap()
}

fn answer(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

#[test]
fn odds_give_every_field_under_either_jail_policy() {
    let [leaving, staying] = ["odds --lang sv", "odds --stay-in-jail"].map(answer);
    let jail = |odds: &Value| format!("{:.3}", odds["fields"][10]["probability"].as_f64().unwrap());
    assert_eq!([jail(&leaving), jail(&staying)], ["0.061", "0.114"]);
    let last = &leaving["fields"][39];
    assert_eq!([&last["number"], &last["name"]], [&json!(40), &json!("Rådhuspladsen")]);
}

#[test]
fn simulate_gives_the_same_on_any_number_of_threads_however_the_bots_are_typed() {
    let simulate = |flags| answer(&format!("simulate --games 1.000 --seed 1 {flags}"));
    let report = simulate("--bots trader,expert,plain --threads 1");
    assert_eq!(report, simulate("--bots Medium, EXPERT easy --threads 3"));
    let wins = report["wins"].as_array().unwrap().iter().map(|wins| wins.as_f64().unwrap());
    assert!((wins.sum::<f64>() - 1000.0).abs() < 1e-9 && report["wins"][1].as_f64() > Some(500.0));
    assert_eq!([&report["games"], &report["rules"]["max_rounds"]], [1000, 300]);
}

#[test]
fn a_game_at_the_round_limit_counts_as_unfinished() {
    let report = answer("simulate --games 10 --bots plain,plain --max-rounds 3");
    assert_eq!([&report["unfinished"], &report["player_turns"]], [10, 60]);
}

#[test]
fn the_seed_in_a_report_repeats_it() {
    let report = answer("simulate --games 20");
    let seed = report["seed"].as_str().unwrap();
    assert_eq!(answer(&format!("simulate --games 20 --seed {seed}")), report);
}

#[test]
fn log_narrates_one_game_to_its_end() {
    let line = "simulate --log --seed 1 --bots expert,trader --lang en";
    let (shown, report) = (text(line), answer(line));
    assert!(shown.starts_with("Round 1\nexpert 1 rolls") && shown.contains("and wins!"), "{shown}");
    assert_eq!(report["log"].as_array().unwrap().last().unwrap()["type"], "ended");
    assert_eq!(report["games"], 1);
}

#[test]
fn what_cannot_be_is_bad_usage_with_its_reason() {
    for (flags, reason) in [
        ("--bots expert", "2 to 6 players"),
        ("--bots easy,easy,easy,easy,easy,easy,easy --log", "2 to 6 players"),
        ("--bots expert,perfect", "No bot is called \"perfect\""),
        ("--games 0", "--games"),
        ("--max-rounds 0", "The round limit is 1 to"),
        ("--start-cash 5", "The starting cash is"),
        ("--log --max-rounds 10001", "at most 10,000"),
    ] {
        let refused = matador(&format!("simulate {flags} --lang en")).code(2).stdout("");
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(message.contains(reason), "{flags}: {message}");
    }
}

#[test]
fn tables_are_translated_and_fit_the_screen() {
    for (lang, word) in [("en", "Green"), ("da", "Grøn"), ("nb", "Grønn"), ("sv", "Grön")] {
        for line in ["odds", "simulate --games 50 --log --parking-pot --quick"] {
            let shown = text(&format!("{line} --lang {lang}"));
            assert!(shown.contains(word) && !shown.contains('…'), "{shown}");
            assert!(shown.lines().all(|line| width(line) <= WIDTH), "{shown}");
        }
    }
}
