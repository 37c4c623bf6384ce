//! `spillebord mastermind clue`, `advise`, `solve` and `simulate`.

use assert_cmd::{Command, assert::Assert, cargo::cargo_bin_cmd};
use serde_json::{Value, json};
use spillebord_mastermind::{Board, Code};
use spillebord_terminal::draw::{WIDTH, width};

/// The command for a line in which `_` is a space within a word.
fn command(line: &str) -> Command {
    let mut command = cargo_bin_cmd!("spillebord");
    command.arg("mastermind").args(line.split(' ').map(|word| word.replace('_', " ")));
    command
}

fn printed(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn text(line: &str) -> String {
    printed(&command(line).assert().success().stderr(""))
}

fn answer(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

/// What a line that fails with `status` says, on one line.
fn complaint(line: &str, status: i32) -> String {
    let run = command(&format!("{line} --lang en")).assert().code(status).stdout("");
    String::from_utf8_lossy(&run.get_output().stderr).replace('\n', " ")
}

#[test]
fn clue_reads_codes_as_people_type_them() {
    for codes in ["1634 5436", "1_6_3_4 5,4,3,6", "1ab45 54b3a --colors 12 --no-repeats"] {
        let white = if codes.contains('a') { 3 } else { 2 };
        assert_eq!(answer(&format!("clue {codes}")), json!({"black": 1, "white": white}));
    }
}

#[test]
fn advise_is_the_same_however_the_rows_are_typed() {
    let advice = answer("advise 1122=1,0 1344=0,1");
    assert_eq!((&advice["remaining"], &advice["method"]), (&json!(44), &json!("optimal")));
    for rows in ["1122 = 1, 0 1344:0 1", "1_1_2_2=1_0 1,3,4,4=0,1", "1122=1,0_1344=0,1"] {
        assert_eq!(answer(&format!("advise {rows}")), advice, "{rows}");
    }
}

#[test]
fn commands_take_the_names_of_colours() {
    let advice = answer("advise 1122=1,0 1344=0,1");
    for rows in [
        "red,red,blue,blue=1,0 Red_Green_YELLOW_y=0,1 --lang en",
        "red red blue blue = 1,0 1 3 4 4=0,1 --lang en",
        "rød-rød-blå-blå=1,0 red,green,yellow,yellow=0,1 --lang da",
    ] {
        assert_eq!(answer(&format!("advise {rows}")), advice, "{rows}");
    }
    assert_eq!(answer("clue red,red,blue,blue 1234 --lang en"), json!({"black": 1, "white": 1}));
}

#[test]
fn advise_estimates_what_it_cannot_count() {
    let line = "advise --pegs 10 --colours 12 1122334455=1,2";
    let advice = answer(line);
    assert_eq!((&advice["remaining"], &advice["method"]), (&Value::Null, &json!("sampled")));
    assert!(advice["remaining_estimate"].as_u64().unwrap() > 1_000_000_000);
    assert_eq!(answer(&format!("{line} --threads 3")), advice);
}

#[test]
fn advise_names_the_rows_that_could_be_wrong() {
    let suspects = |line: &str| {
        let run = command(&format!("advise {line} --json")).assert().code(1);
        let found: Value = serde_json::from_str(&printed(&run)).unwrap();
        Value::from_iter(found["suspects"].as_array().unwrap().iter().map(|s| s["row"].clone()))
    };
    assert_eq!(suspects("1111=0,0 2222=1,0 1122=3,0"), json!([1, 3]));
    assert_eq!(suspects("1111=0,1 2222=0,1"), json!([]));
    assert_eq!(suspects("--pegs 10 --colours 12 AAAAAAAAAA=6,0 BBBBBBBBBB=5,0"), json!([1, 2]));
}

/// The guesses that a tree file takes to find `secret`.
fn guesses(tree: &Value, secret: Code) -> u64 {
    match tree["guess"].as_str().unwrap().parse().unwrap() {
        guess if guess == secret => 1,
        guess => 1 + guesses(&tree["then"][secret.clue(guess).to_string()], secret),
    }
}

#[test]
fn solve_writes_a_tree_that_finds_every_secret() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, total, most, proven) in [
        ("--strategy optimal", 5625, 6, true),
        ("--max-guesses 5", 5626, 5, true),
        ("--strategy Knuth --first 1122", 5801, 5, false),
        ("--strategy most-parts", 5668, 6, false),
    ] {
        let mut solve = command(&format!("solve {flags} --json --tree tree.json"));
        let run = solve.current_dir(&folder).assert().success();
        let said: Value = serde_json::from_str(&printed(&run)).unwrap();
        let said = ["total_guesses", "max_guesses", "proven_optimal"].map(|key| said[key].clone());
        assert_eq!(said, [json!(total), json!(most), json!(proven)]);
        let file = std::fs::read(folder.path().join("tree.json")).unwrap();
        let tree = serde_json::from_slice(&file).unwrap();
        let taken = Vec::from_iter(Board::CLASSIC.codes().map(|secret| guesses(&tree, secret)));
        assert_eq!((taken.iter().sum(), taken.iter().max()), (total, Some(&most)));
    }
}

#[test]
fn simulate_repeats_with_a_seed_and_ranks_the_levels() {
    let play = |flags| {
        let mut played = answer(&format!("simulate --games 300 --seed 1 {flags}"));
        assert!(played["slowest_move_ms"].take().is_f64());
        played
    };
    assert_eq!(play("--threads 1"), play("--threads 3"));
    let means = ["--bot perfect", "--bot medium", "--bot easy"].map(|l| play(l)["mean"].as_f64());
    assert!(means.is_sorted() && means[0] > Some(4.2), "{means:?}");
}

#[test]
fn a_refusal_names_its_cause() {
    for (line, status, cause) in [
        ("clue 1234 123", 2, "4 pegs"),
        ("clue 1234 1237", 2, "--colours"),
        ("clue 1234 1123 --no-repeats", 2, "1123"),
        ("advise 1122", 2, "1122=1,0"),
        ("advise 1122=3,1", 2, "3 black"),
        ("solve --pegs 10 --colours 12", 1, "4,000,000"),
        ("solve --max-guesses 4", 1, "4 guesses"),
        ("solve --strategy knuth --width 2", 2, "--width"),
        ("solve --tree no/such/folder.json", 1, "folder.json"),
        ("solve --pegs 6 --strategy optimal --tree .", 1, "can't be written"),
        ("simulate --pegs 11", 2, "10"),
        ("simulate --games 0", 2, "--games"),
    ] {
        let said = complaint(line, status);
        assert!(said.contains(cause), "{line}: {said}");
    }
}

#[test]
fn answers_for_people_fit_the_screen_in_every_language() {
    for line in ["clue 1634 5436", "advise 1122=1,0", "solve --width 2", "simulate --games 20"] {
        let texts = ["en", "da", "nb", "sv"].map(|lang| text(&format!("{line} --lang {lang}")));
        assert!(texts[1..].iter().all(|text| *text != texts[0]), "{line}");
        assert!(texts.iter().flat_map(|text| text.lines()).all(|line| width(line) <= WIDTH));
    }
}
