//! People's own data, on the command line.

use serde_json::json;

use super::Home;

/// A home in which each of these has broken the code 6151 at the second guess.
fn played_by(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        home.play(&format!("mastermind play --player {name}"), "1122|6151|");
    }
    home
}

fn people(home: &Home) -> Vec<(String, u64)> {
    let person = |one: &serde_json::Value| {
        (one["name"].as_str().unwrap().into(), one["games"].as_u64().unwrap())
    };
    home.json("players list")["players"].as_array().unwrap().iter().map(person).collect()
}

#[test]
fn people_are_renamed_merged_and_forgotten() {
    let home = played_by(&["Ann", "Anne", "Bo"]);
    assert_eq!(home.json("players rename ANNE Ann"), json!({"results": 1}));
    home.play("players rename bo Børge", "").shows(&["bo is now Børge"]);
    assert_eq!(people(&home), [("Ann".into(), 2), ("Børge".into(), 1)]);
    home.refusal("players rename Bo Ann", 1).shows(&["Nobody of that name"]);

    home.run("players forget Ann", "n\n").failure();
    assert_eq!(people(&home).len(), 2);
    home.play("players forget Ann", "y|").shows(&["Results deleted: 2"]);
    assert_eq!(people(&home), [("Børge".into(), 1)]);
    let database = std::fs::read(home.path("data/spillebord.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&database).contains("Ann"));
}

#[test]
fn a_game_is_read_and_deleted_with_its_result() {
    let home = played_by(&["Ann", "Bo"]);
    home.play("games list", "").shows(&["1", "Mastermind: Ann", "2", "Mastermind: Bo"]);
    home.play("games log 1", "").shows(&["1122", "6151"]);
    home.play("games delete 1", "y|").shows(&["Mastermind: Ann", "deleted"]);
    assert_eq!(people(&home), [("Bo".into(), 1)]);
    home.refusal("games log 1", 1);
}

#[test]
fn a_spreadsheet_gets_its_own_separator_and_names_as_text() {
    let home = played_by(&["Åsa", "=1+1", "007", "a;b,\"c\""]);
    for (lang, separator) in [("en", b','), ("da", b';')] {
        let run = home.run(&format!("stats --csv --lang {lang}"), "").success();
        let bytes = run.get_output().stdout.strip_prefix("\u{feff}".as_bytes()).unwrap();
        let mut sheet = csv::ReaderBuilder::new().delimiter(separator).from_reader(bytes);
        assert_eq!(&sheet.headers().unwrap()[3], "player");
        let names: Vec<_> = sheet.records().map(|row| row.unwrap()[3].to_owned()).collect();
        assert_eq!(names, ["Åsa", "'=1+1", "'007", "a;b,\"c\""]);
    }
    let one = home.run("stats --csv --player åsa", "").success();
    assert_eq!(String::from_utf8_lossy(&one.get_output().stdout).lines().count(), 2);
}

#[test]
fn a_backup_adds_what_is_missing_once() {
    let (old, new) = (played_by(&["Ann", "Bo"]), played_by(&["Ann"]));
    old.play("mastermind play --player Cy", "1122|");
    old.play("backup all", "");
    std::fs::copy(old.path("all"), new.path("all")).unwrap();
    assert_eq!(new.json("restore all"), json!({"games": 3, "results": 2}));
    assert_eq!(new.json("restore all"), json!({"games": 0, "results": 0}));
    new.play("mastermind play", "1|6151|").shows(&["Resume: Cy"]);
    assert_eq!(new.json("restore all"), json!({"games": 0, "results": 0}));
    assert_eq!(people(&new), [("Ann".into(), 2), ("Bo".into(), 1), ("Cy".into(), 1)]);
}

#[test]
fn only_a_whole_backup_is_read_or_overwritten() {
    let home = played_by(&["Ann"]);
    home.write("letter", "Dear Bo");
    for file in ["letter", "data/spillebord.sqlite"] {
        home.refusal(&format!("backup {file}"), 1).shows(&["isn't overwritten"]);
    }
    home.play("backup all", "");
    home.play("backup all", "");
    let whole = std::fs::read(home.path("all")).unwrap();
    home.write("half", &whole[..whole.len() / 2]);
    for file in ["letter", "half"] {
        home.refusal(&format!("restore {file}"), 1).shows(&["not a whole backup"]);
    }
}

#[test]
fn a_damaged_game_keeps_nobody_from_the_others() {
    for damage in ["head = 'x'", "head = json_set(head, '$.position', 7)"] {
        let home = Home::new();
        for name in ["Ann", "Bo"] {
            home.play(&format!("yatzy play --player {name}"), "|");
        }
        let database = rusqlite::Connection::open(home.path("data/spillebord.sqlite")).unwrap();
        database.execute(&format!("UPDATE games SET {damage} WHERE id = 2"), []).unwrap();
        home.play("yatzy play", "1|").shows(&["Resume: Ann"]);
        home.play("games delete 2 --yes", "");
    }
}
