//! The questions before a game, and what every question does with odd answers.

use super::{Home, Screen};

#[test]
fn last_times_players_and_rules_are_offered_again() {
    let home = Home::new();
    let table = "Søren, 李 and Freja (bot, easy) Compact · Forced order · Bonus 35 at 63";
    home.play("", "yatzy|Søren|søren|李|bot easy||compact|2|bonus|35|hints||JA|").shows(&[
        "Two players can't both be called søren",
        table,
        "Final dice",
    ]);
    home.play("yatzy play", "|||||hint|").shows(&[
        "played last time",
        "Which score pad? [2]",
        "In which order? [2]",
        "own dice? [yes]",
        table,
        "Hints are switched off",
    ]);
}

#[test]
fn last_times_house_rules_are_named_and_one_answer_resets_them() {
    for (flags, questions, named, standard) in [
        ("yatzy play --bonus-at 42", "|||", "Sum for the bonus: 42", "Bonus 50 at 63"),
        ("mastermind play --max-guesses 5", "||", "Guesses: 5", "6 colours, 10 guesses"),
        ("matador play --max-rounds 9", "|", "At most 9 rounds", "Standard rules"),
    ] {
        let (home, play) = (Home::new(), flags.split(" --").next().unwrap());
        home.play(&format!("{flags} --player Ann --bot easy"), "");
        let screen = home.play(play, &format!("new|{questions}reset|||"));
        let (before, after) = screen.0.split_once("[done]: reset").expect(&screen.0);
        Screen(before.into()).shows(&["Differs from the standard", named]);
        Screen(after.into()).shows(&[standard]).lacks("Differs").lacks("Reset");
    }
}

#[test]
fn a_bonus_does_not_follow_to_another_sheet_unless_a_flag_asks_for_it() {
    let set_up = |line, answers| {
        let home = Home::new();
        home.play("yatzy play --player Ann --bonus-at 42 --yatzy-is-house", "");
        home.play(line, answers)
    };
    set_up("yatzy play", "new||||||").shows(&["Nordic · Free order · Bonus 50 at 42 · Five"]);
    set_up("yatzy play", "new||compact||||")
        .shows(&["Compact · Free order · Bonus 50 at 63 · Five"]);
    set_up("yatzy play --bonus-at 63 --no-hints", "new||maxi||||").shows(&["Bonus 100 at 63"]);
}

#[test]
fn a_change_that_is_refused_leaves_the_rules_as_they_were() {
    Home::new().play("mastermind play --role breaker", "Ann|pegs|11|7|twice||").shows(&[
        "1 to 10",
        "7 pegs need at least 7 colours",
        "7 pegs, 6 colours, 13 guesses",
    ]);
    Home::new()
        .play("matador play --max-rounds 9", "Ann|Bo||round|0|||")
        .shows(&["Round limit (0 for none) [9]", "Standard rules"]);
}

#[test]
fn flags_leave_only_the_rest_to_ask() {
    let home = Home::new();
    home.play("yatzy play --sheet maxi --real-dice", "Ann||||")
        .shows(&["In which order?", "Maxi Yatzy · Free order"])
        .lacks("Which score pad?")
        .lacks("own dice?");
    home.play("matador play --bot trader --player Ann --bot expert --start-cash 20.000", "")
        .shows(&["Freja (bot, medium), Ann and Odin (bot, expert)", "20,000 kr"])
        .lacks("Change a rule");
}

#[test]
fn a_bad_answer_says_what_is_wrong_and_is_asked_again() {
    let long = "x".repeat(5000);
    let input =
        [b"\xff\xfe\n", long.as_bytes(), b"\nchess\nma\n?\n\xef\xbb\xbfMASTER\r\n"].concat();
    let run = Home::new().run("", input).success();
    Screen(String::from_utf8(run.get_output().stdout.clone()).unwrap()).shows(&[
        "isn't text in UTF-8",
        "at most 4,096 bytes",
        "\"chess\" is not one of the choices",
        "Matador and Mastermind",
        "Type the number or the name",
        "I break the computer's code",
    ]);
}

#[test]
fn names_stay_text_and_keep_tables_aligned() {
    let wide = "李".repeat(32);
    let names = format!("A\u{1b}[31mnn\u{7}|{wide}|Åsa|{}|e|f|", "W".repeat(32));
    let home = Home::new();
    home.play("matador play", &format!("{names}||3|4|8|1|||||"))
        .shows(&["Field Group Owner", "Total worth"]);
    home.play(&format!("matador play --player A --player {wide} --quick"), "8|0|")
        .shows(&["Deeds from 李", "> 0"]);
    let screen = home.play("yatzy play", &format!("{names}g|h|||||"));
    let pad = screen.0.lines().skip_while(|line| !line.contains("#1 Ones"));
    let widths: Vec<_> = pad.take_while(|line| !line.is_empty()).map(super::width).collect();
    assert!(widths.len() > 15 && widths.iter().all(|&width| width == widths[0]), "{}", screen.0);
}

#[test]
fn colour_is_used_only_where_it_is_wanted() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let home = Home::new();
        let mut command = home.command("mastermind play --player Ann");
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
