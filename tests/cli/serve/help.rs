//! A seat is marked when help for it has been shown, and at no other time.

use super::client::{Device, Server};
use super::{ALONE, TWO_HERE, YATZY};

fn marks(device: &Device, table: &str) -> Vec<bool> {
    let saved = device.get(&format!("{table}/download")).json();
    saved["players"].as_array().unwrap().iter().map(|player| player["hinted"] == true).collect()
}

#[test]
fn a_hint_marks_only_the_seat_that_was_shown_it() {
    let server = Server::new(&[]);
    let screen = server.device(1);
    let table = screen.create("yatzy", YATZY, TWO_HERE);
    assert!(screen.panel(&table, "hint", "").ok().contains("Roll"));
    assert_eq!(marks(&screen, &table), [false, false]);
    screen.act(&table, "do=roll").ok();
    screen.panel(&table, "hint", "seat=0").ok();
    screen.act(&table, "do=score&box=chance").ok();
    screen.act(&table, "do=roll").ok();
    screen.panel(&table, "hint", "seat=0").is_refusal(422, "nothing to decide");
    assert_eq!(marks(&screen, &table), [true, false]);
}

#[test]
fn the_coach_marks_and_names_only_those_who_switched_it_on() {
    let server = Server::new(&[]);
    let screen = server.device(1);
    let table = screen.create("yatzy", YATZY, TWO_HERE);
    screen.arrange(&table, "do=coach&seat=1&on=on").ok();
    let remark_after_turn = || {
        screen.act(&table, "do=roll").ok();
        screen.act(&table, "do=score&box=chance").ok();
        screen.panel(&table, "coach", "").ok()
    };
    assert!(remark_after_turn().contains("The coach is watching"));
    assert_eq!(marks(&screen, &table), [false, false]);
    assert!(remark_after_turn().contains("Bo: "));
    assert_eq!(marks(&screen, &table), [false, true]);
}

#[test]
fn a_forecast_that_stays_open_marks_nobody_else() {
    let server = Server::new(&[]);
    let screen = server.device(1);
    let table = screen.create("matador", "hints=on", TWO_HERE);
    screen.panel(&table, "chances", "seat=1").ok();
    assert_eq!(marks(&screen, &table), [false, true]);
}

#[test]
fn the_maker_gets_no_hint() {
    let server = Server::new(&[]);
    let screen = server.device(1);
    let table = screen.create("mastermind", "hints=on", TWO_HERE);
    screen.panel(&table, "hint", "").is_refusal(422, "Only the breaker");
    assert_eq!(marks(&screen, &table), [false, false]);
}

#[test]
fn a_lone_breaker_swaps_roles_with_the_computer() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("mastermind", "", ALONE);
    anna.act(&table, "do=give-up").ok();
    let swapped = anna.arrange(&table, "do=swap").go();
    let players = &anna.get(&format!("{swapped}/download")).json()["players"];
    assert_eq!(
        *players,
        serde_json::json!([{"name": "Freja", "bot": "perfect"}, {"name": "Anna"}])
    );
    anna.act(&swapped, "do=keep-in-mind").ok();
}
