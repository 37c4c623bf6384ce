//! With seed 1, the random code is 6151, and a bot makes 6242.

use super::{Home, LANGUAGES};

#[test]
fn every_turn_shows_the_rows_the_colours_and_what_is_left() {
    let answers = "1|Ann||1 1 2 2|112|7777|Green,green,YELLOW,y|hint|6242|";
    Home::new().play("mastermind play", answers).shows(&[
        "1 red 2 blue 3 green 4 yellow 5 purple 6 orange 10 guesses left. 1,296 codes",
        "1. 1 1 2 2 ●○·· 1 black, 1 white",
        "9 guesses left. 208 codes",
        "1. 1 1 2 2 ●○··",
        "2. 3 3 4 4 ! ●···",
        "! earlier clues show",
        "Try ",
        "Ann 1 3.00",
        "Play again 2 Swap roles 3 Quit",
    ]);
}

#[test]
fn a_guess_that_tells_more_than_those_that_fit_is_a_probe() {
    Home::new()
        .play("mastermind play --player Ann --player Bo", "1|1111|3 0|2221|0 1|3443|")
        .shows(&["3. 3 4 4 3 *", "* a probe"]);
}

#[test]
fn a_slip_is_no_probe_and_without_hints_nothing_is_said_during_play() {
    let (line, legend) = ("mastermind play --player Ann", "! earlier clues show");
    Home::new().play(line, "1122|1122|").shows(&["2. 1 1 2 2 !", legend]).lacks("probe");
    let line = format!("{line} --no-hints");
    Home::new().play(&line, "1122|1122|3344|").lacks("probe").lacks(legend);
    Home::new().play(&line, "1122|1122|6151|").shows(&[legend]);
}

#[test]
fn giving_up_and_losing_reveal_the_code() {
    let line = "mastermind play --player Ann --max-guesses 2 --no-hints";
    for answers in ["give up|n|give up|y|", "1111|3333|"] {
        Home::new().play(line, answers).shows(&["The code was 6151"]).lacks("codes fit");
    }
}

#[test]
fn swapping_roles_shows_who_leads_in_every_language() {
    for (lang, leads) in LANGUAGES.into_iter().zip(["leads", "fører", "leder", "leder"]) {
        let line = format!("mastermind play --player Åsa --lang {lang}");
        Home::new().play(&line, "?|rules|6151|4|2|2|1634|4|").shows(&[
            "█",
            &format!("Åsa {leads}"),
            "█",
        ]);
    }
}

#[test]
fn a_typed_secret_is_not_shown_until_the_end() {
    let (home, line) = (Home::new(), "mastermind play --player Ann --player Bo");
    home.play(line, "2|5 5 1 3|1234|show|").shows(&["1234 gets 0 black, 2 white"]).lacks("5 5 1 3");
    home.play("mastermind play", "|give up|y|").shows(&["The code was 5513"]);
}

#[test]
fn wrong_clues_are_refused_or_diagnosed_and_play_goes_on() {
    let answers = "1|3 1|1 0|0,0|00|0 0|correct|3|2 0|";
    Home::new()
        .play("mastermind play --player Ann --bot perfect --role maker --seed 2", answers)
        .shows(&[
            "3 black and 1 white can't happen",
            "No code fits all these clues",
            "Row 3 (6556) got 0,0 but could be 2,0",
            "Correct a clue",
            "The right black and white for 6556",
        ]);
}

#[test]
fn the_largest_board_fits_the_screen() {
    let line = "mastermind play --player Ann --pegs 10 --colors 12 --no-repeats --lang nb";
    Home::new().play(line, "1123456789|ab12345678|gi opp|j|").shows(&["A B 1 2 3 4 5 6 7 8"]);
}
