//! What counts as a result, and for whom. With seed 1, Mastermind's random code is 6151.

use serde_json::{Value, json};

use super::Home;

/// Some fields of each record of a game.
fn records(home: &Home, game: &str, fields: &[&str]) -> Value {
    let pick =
        |record: &Value| fields.iter().map(|&field| record[field].clone()).collect::<Value>();
    home.json("stats")[game].as_array().into_iter().flatten().map(pick).collect()
}

/// Leaves Åsa's Yatzy in `last.json`, with the last dice on the table.
fn one_move_left(home: &Home) {
    let turns: String = (1..=12).map(|number| format!("|#{number}|")).collect();
    home.play("yatzy play --player Åsa --sheet compact", &format!("{turns}|save last.json|"));
}

#[test]
fn a_game_has_one_result_however_often_its_file_is_finished() {
    let (first, second) = (Home::new(), Home::new());
    one_move_left(&first);
    let mut released: Value = serde_json::from_str(&first.read("last.json")).unwrap();
    released.as_object_mut().unwrap().remove("id");
    released["format"] = 1.into();
    second.write("last.json", released.to_string());
    for home in [first, second] {
        home.play("yatzy play --load last.json", "#13|undo|#13|").lacks("has a result");
        home.play("yatzy play --load last.json", "#13|").shows(&["has a result already"]);
        assert_eq!(records(&home, "yatzy", &["games", "hinted_games"]), json!([[1, 0]]));
    }
}

#[test]
fn an_edited_pad_is_marked_also_after_it_is_saved_again() {
    let (first, home) = (Home::new(), Home::new());
    one_move_left(&first);
    let mut saved: Value = serde_json::from_str(&first.read("last.json")).unwrap();
    saved["position"]["pads"][0]["sixes"] = 30.into();
    home.write("edited.json", saved.to_string());
    home.play("yatzy play --load edited.json", "save again.json|");
    home.play("yatzy play --load again.json", "#13|");
    assert_eq!(records(&home, "yatzy", &["games", "best_hinted"]), json!([[1, true]]));
}

#[test]
fn whoever_could_have_seen_the_code_is_marked() {
    let two = "mastermind play --player Ann --player Bo";
    for (line, answers, is_marked) in [
        (two, "2|5513|5513|", false),
        (two, "2|5513|save peek.json|5513|", true),
        (two, "1|1111|0 0|undo|undo|5513|4 0|", true),
        (two, "1|1111|undo|5513|4 0|", false),
        ("mastermind play --player Ann", "save peek.json|6151|", true),
    ] {
        let home = Home::new();
        home.play(line, answers);
        assert_eq!(
            records(&home, "mastermind", &["best", "best_hinted"]),
            json!([[1, is_marked]]),
            "{answers}"
        );
    }
}

#[test]
fn giving_up_is_no_record() {
    let home = Home::new();
    home.play("mastermind play --player Ann", "1122|give up|y|");
    assert_eq!(records(&home, "mastermind", &["games", "best"]), json!([[1, null]]));
    home.play("stats --player Ann", "").shows(&["gave up"]);
}

#[test]
fn a_stopped_game_is_marked_and_wins_only_against_people() {
    let fields = &["name", "wins", "stopped_games"];
    let stopped = |seats: &str, answers: &str| {
        let home = Home::new();
        home.play(&format!("matador play --real-dice {seats}"), &format!("{answers}13|2|y|"));
        records(&home, "matador", fields)
    };
    let (people, with_bot) = ("--player Ann --player Bo", "--player Ann --bot easy");
    assert_eq!(stopped(people, ""), json!([]));
    assert_eq!(stopped(people, "1 3||"), json!([["Bo", 1, 1], ["Ann", 0, 1]]));
    assert_eq!(stopped(people, "4 6|"), json!([["Ann", 0, 1], ["Bo", 0, 1]]));
    assert_eq!(stopped(with_bot, "4 6|1 3|")[0], json!(["Ann", 0, 1]));
}

#[test]
fn a_seat_that_a_bot_minds_stays_its_persons() {
    let home = Home::new();
    let answers = "1 3||13|4|1|y|1 2|13|2|y|1|";
    home.play("matador play --real-dice --player Ann --player Bo", answers);
    let fields = &["name", "bot", "hinted_games"];
    assert_eq!(records(&home, "matador", fields), json!([["Bo", null, 1], ["Ann", null, 0]]));
    let rematch = &home.json("games list")["games"][0];
    assert_eq!(
        (&rematch["is_over"], &rematch["players"][1]),
        (&json!(false), &json!({"name": "Bo"}))
    );
}

#[test]
fn a_name_keeps_its_usual_spelling_and_no_name_builds_no_history() {
    let home = Home::new();
    home.play("mastermind play", "1|Player 1||6242|").shows(&["Player 1 1 1.00"]);
    for name in ["Åsa", "åsa"] {
        home.play(&format!("mastermind play --player {name}"), "6151|");
    }
    assert_eq!(records(&home, "mastermind", &["name", "games"]), json!([["Åsa", 2]]));
    home.refusal("mastermind play --player \u{3164}\u{200d}", 2).shows(&["name"]);
}

#[test]
fn a_correction_after_the_end_mends_the_result() {
    let home = Home::new();
    let boxes: String = (1..=12)
        .map(|number| format!("#{number} 0|"))
        .collect::<String>()
        .replace("#12 0", "#12 20");
    home.play(
        "yatzy play --player Åsa --sheet compact --real-dice",
        &format!("{boxes}#13 0|correct|chance|25|"),
    );
    assert_eq!(records(&home, "yatzy", &["games", "best"]), json!([[1, 25]]));
}
