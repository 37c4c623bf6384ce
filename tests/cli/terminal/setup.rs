//! The questions before a game, and what every question does with odd answers.

use super::Home;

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
    super::Screen(String::from_utf8(run.get_output().stdout.clone()).unwrap()).shows(&[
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
