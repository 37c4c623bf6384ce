use super::{Home, LANGUAGES};

#[test]
fn results_are_kept_by_player_and_rules_and_marked_if_reached_with_hints() {
    let home = Home::new();
    home.play("stats", "").shows(&["No game has been finished yet"]);
    home.play("mastermind play --player Åsa", "1111|2222|3333|6151|");
    home.play("mastermind play --player åsa", "hint|6151|");
    home.play("mastermind play --player Åsa --max-guesses 5", "6151|");
    home.play("stats", "").shows(&["10 guesses", "2 (1*) 2.50 1*", "* with hints", "5 guesses"]);
    let record = &home.json("stats --player ÅSA")["mastermind"][0];
    assert_eq!((&record["games"], &record["mean"]), (&2.into(), &2.5.into()));
    assert_eq!(record["history"][1]["hinted"], true);
    home.play("stats --player Bo", "").shows(&["no results for Bo"]);
}

#[test]
fn points_lost_are_charted_over_time_in_every_language() {
    let home = Home::new();
    let turns = (1..=13).map(|number| format!("|#{number}|")).collect::<String>();
    home.play("yatzy play --player Ann --sheet compact", &format!("{turns}again|{turns}"));
    home.play("stats", "").shows(&[
        "Points lost",
        "Points lost to mistakes, game by game",
        "● Ann",
    ]);
    for lang in LANGUAGES {
        assert_eq!(home.play(&format!("stats --player Ann --lang {lang}"), "").count("● Ann"), 2);
    }
}
