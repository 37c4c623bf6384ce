//! `spillebord yatzy score`, `advise`, `solve` and `simulate`.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use serde_json::{Value, json};
use spillebord_terminal::draw::{WIDTH, width};

/// Runs a line in which `_` is a space within a word.
fn yatzy(line: &str) -> Assert {
    let words = line.split(' ').map(|word| word.replace('_', " "));
    cargo_bin_cmd!("spillebord").arg("yatzy").args(words).assert()
}

fn text(line: &str) -> String {
    String::from_utf8(yatzy(line).success().stderr("").get_output().stdout.clone()).unwrap()
}

fn answer(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

#[track_caller]
fn assert_near(found: &Value, wanted: f64, within: f64) {
    assert!((found.as_f64().unwrap() - wanted).abs() <= within, "{found} is not near {wanted}");
}

#[test]
fn score_gives_every_box_however_the_dice_are_typed() {
    let scores = json!({"scores": {
        "ones": 2, "twos": 6, "threes": 0, "fours": 0, "fives": 0, "sixes": 0, "one-pair": 4,
        "two-pairs": 6, "small-straight": 0, "large-straight": 0, "full-house": 8, "chance": 8,
        "yatzy": 0,
    }});
    for dice in ["1 1 2 2 2", "21212", "1,1,2,2,2", "1_1_2, 2 2"] {
        assert_eq!(answer(&format!("score {dice} --sheet Compact")), scores);
    }
    assert_eq!(answer("score 666666 --sheet maxi --yatzy-adds-pips")["scores"]["yatzy"], 136);
}

#[test]
fn advise_ranks_the_opening() {
    let advice = answer("advise 1 3 3 5 6 --rolls-left 2");
    assert_eq!(advice["options"][0]["keep"], json!([3, 3]));
    assert_near(&advice["options"][0]["expected"], 245.754774, 1e-3);
    assert_eq!(advice["odds"][6], json!({"box": "one-pair", "probability": 1.0}));
}

#[test]
fn advise_reads_boxes_in_any_way() {
    let advise =
        |used| answer(&format!("advise 33356 --rolls-left 0 --upper 9 --order forced {used}"));
    let advice = advise("--used ones,twos");
    assert_eq!(advice["options"].as_array().unwrap().len(), 1);
    assert_eq!(advice["options"][0]["box"], "threes");
    for used in
        ["--used TWOS --used ones", "--used Enere,_Toere,", "--used ones_twos", "--used 1,2"]
    {
        assert_eq!(advise(used), advice);
    }
}

#[test]
fn solve_takes_the_rule_flags() {
    let solved = answer("solve --order forced --bonus-at 42");
    assert_near(&solved["expected_score"], 150.216797, 1e-3);
    assert!(text("solve --order upper-first --lang da").contains("204,872 point"));
}

#[test]
fn simulate_gives_the_same_on_any_number_of_threads() {
    let simulate = |flags| answer(&format!("simulate --order upper-first --seed 1 {flags}"));
    let perfect = simulate("--games 20.000 --threads 1");
    assert_eq!(perfect, simulate("--games 20000 --threads 3"));
    assert_eq!(perfect["games"], 20_000);
    assert_near(&perfect["mean"], 204.87, 1.2);
    let mean = |flags| simulate(flags)["mean"].as_f64().unwrap();
    assert!(mean("--games 500 --bot easy") + 10.0 < mean("--games 500 --bot Medium"));
}

#[test]
fn what_cannot_be_is_bad_usage_with_its_reason() {
    for (line, reason) in [
        ("score 1 2 3", "Enter 5 dice."),
        ("score 1 2 3 4 7", "A die shows 1 to 6."),
        ("score 1234561", "never more than 6 dice"),
        ("solve --bonus-at 106", "must be 1 to 105"),
        ("advise 13356 --rolls-left 3", "0, 1 or 2 rolls are left"),
        ("advise 13356 --used twos --upper 3", "can't add up to 3"),
        ("advise 13356 --used twos --order forced", "Ones is next"),
        ("advise 13356 --used tower", "\"tower\" is not one of the choices"),
        ("simulate --games 0", "--games"),
        ("simulate --bot expert", "easy, medium, perfect"),
    ] {
        let refused = yatzy(&format!("{line} --lang en")).code(2).stdout("");
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(message.contains(reason), "{line}: {message}");
    }
}

#[test]
fn tables_are_translated_and_fit_the_screen() {
    let lines = ["score 123456", "advise 123356 --all", "simulate --games 100"];
    for (lang, word) in [("en", "Sixes"), ("da", "Seksere"), ("nb", "Seksere"), ("sv", "Sexor")] {
        for line in lines {
            let shown = text(&format!("{line} --sheet maxi --order upper-first --lang {lang}"));
            assert!(shown.contains(word) && shown.lines().all(|l| width(l) <= WIDTH), "{shown}");
        }
    }
}
