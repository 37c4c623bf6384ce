//! Coming by a seat, and by hosting; and ending early, which takes every device.

use super::client::{Device, Server, between};
use super::{WITH_GUEST, YATZY};

const URL: &[&str] = &["--url", "http://spil.test"];
const TWO_GUESTS: &str =
    "seat_name=Anna&seat_sitter=here&seat_name=Bo&seat_sitter=away&seat_name=Cy&seat_sitter=away";

/// Anna's table, which Bo has joined.
fn table_for_two(server: &Server, game: &str, rules: &str) -> (String, Device, Device) {
    let (anna, bo) = (server.device(1), server.device(2));
    let table = anna.create(game, rules, WITH_GUEST);
    bo.arrange(&table, "do=join&name=Bo").ok();
    (table, anna, bo)
}

#[test]
fn a_guest_gets_the_seat_that_was_chosen_or_is_told_why_not() {
    let server = Server::new(URL);
    let [anna, bo, cy] = [1, 2, 3].map(|number| server.device(number));
    let table = anna.create("yatzy", YATZY, TWO_GUESTS);
    cy.arrange(&table, "do=join&name=Cyrus").is_refusal(422, "Choose which seat");
    cy.arrange(&table, "do=join&name=Cyrus&seat=2").ok();
    bo.arrange(&table, "do=join&name=Bo&seat=2").is_refusal(422, "just taken");
    bo.arrange(&table, "do=join&name=BO").ok();
    let players = &anna.get(&format!("{table}/download")).json()["players"];
    assert_eq!([&players[1]["name"], &players[2]["name"]], ["Bo", "Cyrus"]);
}

#[test]
fn a_lost_seat_comes_back_when_someone_at_the_table_agrees() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server, "yatzy", YATZY);
    let (new_anna, mut at_table) = (server.device(3), bo.watch(&table).unwrap());
    at_table.next().unwrap();
    new_anna.arrange(&table, "do=claim&seat=1").is_refusal(403, "is at the table");
    new_anna.arrange(&table, "do=claim&seat=0").ok();
    let admit = format!(
        "do=admit&claim={}",
        between(&bo.get(&table).ok(), "name=\"claim\" value=\"", "\"")
    );
    assert_eq!(new_anna.arrange(&table, &admit).status, 403);
    bo.arrange(&table, &admit).ok();
    assert_eq!([&anna, &new_anna].map(|device| device.act(&table, "do=roll").status), [403, 200]);
}

#[test]
fn hosting_is_passed_on_and_taken_over_only_when_the_host_is_gone() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server, "mastermind", "pegs=4&colours=6");
    let hosts =
        |device: &Device| device.arrange(&table, "do=seat&seat=1&sitter=away").status != 403;
    anna.arrange(&table, "do=pass-hosting&seat=1").ok();
    assert!(!hosts(&anna));
    let mut at_table = bo.watch(&table).unwrap();
    at_table.next().unwrap();
    anna.arrange(&table, "do=take-hosting").is_refusal(403, "The host is at the table");
    let mut watching = anna.watch(&table).unwrap();
    drop(at_table);
    watching.until(|update| update.to_string().contains("The host isn"));
    assert_eq!(server.device(3).arrange(&table, "do=take-hosting").status, 403);
    anna.arrange(&table, "do=take-hosting").ok();
    assert_eq!([&bo, &anna].map(hosts), [false, true]);
}

#[test]
fn the_next_game_is_what_was_asked_for_or_refused() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server, "mastermind", "pegs=4&colours=6");
    bo.act(&table, "do=type-secret&code=1234").ok();
    anna.act(&table, "do=give-up").ok();
    anna.arrange(&table, "do=seat&seat=0&sitter=easy").is_refusal(422, "stay as they are");
    let swapped = anna.arrange(&table, "do=swap").go();
    bo.arrange(&table, "do=rematch").is_refusal(422, "roles swapped");
    assert_eq!(bo.arrange(&table, "do=swap").go(), swapped);
}

#[test]
fn matador_ends_early_only_when_every_device_agrees() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server, "matador", "start_cash=30000");
    let (stop, play_on) =
        (r#"action={"type":"stop","when":"now"}"#, r#"action={"type":"play-on"}"#);
    let shows = |words| bo.get(&table).ok().contains(words);
    for _ in 0..2 {
        anna.act(&table, stop).ok();
    }
    assert!(shows("Anna proposes") && shows("Waiting for Bo"));
    bo.act(&table, play_on).ok();
    assert!(!shows("proposes"));
    bo.act(&table, stop).ok();
    anna.act(&table, stop).ok();
    assert!(shows("as Bo proposed") && shows("gives no result"));
}
