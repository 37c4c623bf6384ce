use super::{Home, LANGUAGES};

/// A game with real dice, on the compact sheet, with one bad mistake in its first turn.
fn game_with_a_mistake() -> String {
    let rest = (1..=11).map(|number| format!("11234|#{number}|")).collect::<String>();
    format!("|66666|chance|{rest}11234||")
}

#[test]
fn a_game_is_played_to_its_end_and_reviewed_in_every_language() {
    let turns = "|?|hint|odds|0|0||".repeat(20);
    for (lang, sheet) in LANGUAGES.into_iter().zip(["nordic", "compact", "compact", "nordic"]) {
        let home = Home::new();
        let seats = "--player Åsa --bot easy --bot medium --bot perfect";
        let line = format!("yatzy play {seats} --sheet {sheet} --order forced --lang {lang}");
        let rounds = if sheet == "nordic" { 15 } else { 13 };
        let answers = &turns[..turns.len() / 20 * rounds];
        home.play(&line, &format!("rules|{answers}save end.json||")).shows(&["end.json"]);
        home.play(&format!("yatzy review end.json --lang {lang}"), "").shows(&["┤", "Åsa", "="]);
        let results = home.json("stats yatzy");
        assert_eq!(results["yatzy"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn dice_are_kept_however_they_are_typed() {
    for typed in ["4 6", "46", "6,4", "Keep 4 6", "spara 4 6"] {
        Home::new().play("yatzy play --player Ann", &format!("|{typed}|")).shows(&[
            "rolls 4 3 6 1 2",
            "#14 Chance 16",
            "Ann keeps 4 6",
            "1 roll left",
        ]);
    }
}

#[test]
fn a_slip_fills_no_box() {
    Home::new().play("yatzy play --player Ann", "|14 7|5||o|#16|12346||#14|undo|#6|").shows(&[
        "A die shows 1 to 6",
        "Type the faces to keep",
        "Ones and One pair",
        "not one of the choices",
        "Box [back]:",
        "Ann scores 16 in Chance",
        "Taken back: Ann scores 16 in Chance",
        "Ann scores 6 in Sixes",
    ]);
}

#[test]
fn real_dice_take_the_final_dice_or_a_box_and_its_score() {
    let answers = "1 1 1 2 3|ones|full house 29|Full House 28|#15|49|50|undo|undo|1234|";
    Home::new().play("yatzy play --player Ann --player Bo --real-dice", answers).shows(&[
        "Ann scores 3 in Ones",
        "No dice give 29 in Full house",
        "Bo scores 28 in Full house",
        "No dice give 49 in Yatzy",
        "Yatzy! Ann scores 50",
        "Taken back: Yatzy!",
        "Taken back: Bo scores 28",
        "Enter 5 dice",
    ]);
}

#[test]
fn the_pad_is_corrected_while_play_goes_on() {
    let turns = "correct|fours 12|chance 20|threes 6|";
    let changed = "correct|ann|sixes|#4|13|16|";
    let moved = "Correct bo chance|full house 19|undo|";
    let exchanged = "correct Ann #4|threes|9|8|";
    let answers = [turns, changed, moved, exchanged].concat();
    Home::new().play("yatzy play --player Ann --player Bo --real-dice", &answers).shows(&[
        "nothing to correct yet",
        "Nothing is written in Sixes",
        "No dice give 13 in Fours",
        "Ann corrects Fours from 12 to 16.",
        "Bo corrects 20 in Chance to 19 in Full house.",
        "Taken back: Bo corrects 20 in Chance",
        "Threes has 6 already, so that turn moves to Fours.",
        "Ann corrects 16 in Fours to 9 in Threes and 6 in Threes to 8 in Fours.",
    ]);
}

#[test]
fn a_bots_pad_is_corrected_while_its_dice_are_waited_for() {
    let answers = "66666|chance 20|correct freja yatzy|0|";
    Home::new()
        .play("yatzy play --bot easy --player Ann --real-dice", answers)
        .shows(&["Ann corrects Yatzy from 50 to 0 for Freja.", "5 dice for Freja"]);
}

#[test]
fn a_correction_after_the_end_changes_the_result() {
    let turn = |row| if row == 12 { "#12 5|".to_owned() } else { format!("#{row} 0|") };
    let game: String = (1..=13).map(|row| turn(row).repeat(2)).collect();
    let home = Home::new();
    let line = "yatzy play --player Ann --player Bo --real-dice --sheet compact";
    home.play(line, &format!("{game}correct bo yatzy|50|")).shows(&[
        "Ann and Bo share the win",
        "Correct a score",
        "Bo wins with 55 points",
    ]);
    for (name, wins, best) in [("Ann", 0, 5), ("Bo", 1, 55)] {
        let record = &home.json(&format!("stats --player {name}"))["yatzy"][0];
        assert_eq!([&record["games"], &record["wins"], &record["best"]], [1, wins, best]);
    }
}

#[test]
fn a_bots_real_dice_are_typed_too() {
    Home::new().play("yatzy play --bot easy --player Ann --real-dice", "6666|66666|").shows(&[
        "5 dice for Freja",
        "Enter 5 dice",
        "Yatzy! Freja scores 50",
        "Ann · Round 1",
    ]);
}

#[test]
fn hints_rank_the_plays_unless_they_are_off() {
    let home = Home::new();
    home.play("yatzy play --player Ann --bot easy", "|hint|odds|").shows(&[
        "Keep 6 245.64 best Keep 4 6 245.13 0.51",
        "not for the best chance of winning",
        "Yatzy 1.3%",
    ]);
    let refused = home.play("yatzy play --player Ann --no-hints", "|hint|odds|coach|");
    assert_eq!(refused.count("Hints are switched off"), 3);
}

#[test]
fn the_coach_remarks_on_a_mistake_which_can_be_tried_again() {
    let home = Home::new();
    let answers = game_with_a_mistake() + "review|1|sixes|1|yatzy||save end.json|";
    home.play("yatzy play --player Ann --sheet compact --real-dice --coach", &answers).shows(&[
        "Ann scores 30 in Chance. Coach:",
        "“Write 50 in Yatzy” was better",
        "− mistakes",
        "Try a mistake again",
        "“Write 30 in Sixes” costs",
        "Try a mistake again",
        "best",
    ]);
    let review = &home.json("yatzy review end.json")["players"][0];
    let figure = |key: &str| review[key].as_f64().unwrap();
    let sum = figure("expected") + figure("luck") - figure("mistakes");
    assert!((sum - figure("score")).abs() < 1e-6, "{review}");
}

#[test]
fn the_coach_is_switched_on_for_one_seat_and_names_it() {
    let home = Home::new();
    home.play("yatzy play --player Ann --player Bo", "coach||yatzy||yatzy|save game.json|")
        .shows(&["Coach: Ann:", "Bo"])
        .lacks("Coach: Bo");
    let saved: serde_json::Value = serde_json::from_str(&home.read("game.json")).unwrap();
    assert_eq!(
        saved["players"],
        serde_json::json!([{"name": "Ann", "hinted": true}, {"name": "Bo"}])
    );
}
