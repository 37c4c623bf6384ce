use super::client::{Device, Server, between};
use super::{ALONE, WITH_GUEST, YATZY};

const URL: &[&str] = &["--url", "http://spil.test"];

/// Anna's table, which Bo has joined.
fn table_for_two(server: &Server) -> (String, Device, Device) {
    let (anna, bo) = (server.device(1), server.device(2));
    let table = anna.create("yatzy", YATZY, WITH_GUEST);
    bo.arrange(&table, "do=join&name=Bo").ok();
    (table, anna, bo)
}

/// Lets a bot play the only seat to the end.
fn finish(host: &Device, table: &str) {
    host.arrange(table, "do=speed&speed=instant").ok();
    host.arrange(table, "do=seat&seat=0&sitter=easy").ok();
    let is_over = |update: &serde_json::Value| update.to_string().contains("celebration");
    host.watch(table).unwrap().until(is_over);
}

#[test]
fn nobody_acts_for_anothers_seat() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server);
    let stranger = server.device(3);
    assert_eq!(bo.act(&table, "do=roll").status, 422);
    for refused in [
        bo.act(&table, "do=roll&seat=0"),
        bo.arrange(&table, "do=seat&seat=0&sitter=easy"),
        bo.panel(&table, "table-move", "seat=0"),
        anna.act(&table, "do=roll&seat=1"),
        stranger.act(&table, "do=roll"),
        stranger.act(&table, "do=undo"),
        stranger.arrange(&table, "do=speed&speed=slow"),
        stranger.arrange(&table, &format!("do=take&pass={}", "0".repeat(32))),
        stranger.panel(&table, "hint", ""),
    ] {
        assert_eq!(refused.status, 403, "{refused:?}");
    }
    stranger.arrange(&table, "do=join&name=Eve").is_refusal(422, "Every seat is taken");
    anna.act(&table, "do=roll").ok();
}

#[test]
fn a_device_lists_only_its_own_tables() {
    let server = Server::new(&[]);
    let (table, anna, bo) = table_for_two(&server);
    let lists = |device: &Device| device.get("/").ok().contains(&table);
    server.device(3).get(&table).ok();
    assert_eq!([&anna, &bo, &server.device(3)].map(lists), [true, true, false]);
    bo.post(&format!("{table}/forget"), "").ok();
    assert_eq!([&anna, &bo].map(lists), [true, false]);
}

#[test]
fn a_form_that_is_sent_twice_acts_once() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, ALONE);
    let send = || anna.post(&format!("{table}/act"), "revision=0&do=roll").status;
    let mut statuses =
        std::thread::scope(|s| [s.spawn(send), s.spawn(send)].map(|t| t.join().unwrap()));
    statuses.sort();
    assert_eq!((statuses, anna.revision(&table)), ([200, 409], 1));
}

#[test]
fn a_name_that_is_taken_takes_no_seat() {
    let server = Server::new(&[]);
    let table = server.device(1).create("yatzy", YATZY, WITH_GUEST);
    server.device(2).arrange(&table, "do=join&name=anna").is_refusal(422, "both be called");
    assert!(server.device(3).get(&table).ok().contains("Take a seat"));
}

#[test]
fn a_pass_moves_a_seat_once() {
    let server = Server::new(URL);
    let (table, anna, bo) = table_for_two(&server);
    anna.act(&table, "do=roll").ok();
    anna.act(&table, "do=score&box=chance").ok();
    let sheet = anna.panel(&table, "table-move", "seat=1").ok();
    let take = format!("do=take&pass={}", between(&sheet, "?pass=", "\""));
    server.device(3).arrange(&table, &take).ok();
    server.device(4).arrange(&table, &take).is_refusal(403, "has been used");
    assert_eq!(bo.act(&table, "do=roll").status, 403);
    server.device(3).act(&table, "do=roll").ok();
}

#[test]
fn a_bot_minds_a_seat_and_gives_it_back() {
    let server = Server::new(&[]);
    let (table, anna, bo) = table_for_two(&server);
    anna.arrange(&table, "do=speed&speed=instant").ok();
    anna.arrange(&table, "do=seat&seat=1&sitter=easy").ok();
    for category in ["chance", "ones"] {
        anna.watch(&table).unwrap().until(|update| update["your_turn"] == true);
        anna.act(&table, "do=roll").ok();
        if category == "ones" {
            assert_eq!(bo.act(&table, "do=roll").status, 403);
            anna.arrange(&table, "do=seat&seat=1&sitter=away").ok();
        }
        anna.act(&table, &format!("do=score&box={category}")).ok();
    }
    bo.act(&table, "do=roll").ok();
}

#[test]
fn hints_can_be_switched_off() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("mastermind", "pegs=4&colours=6", ALONE);
    anna.panel(&table, "hint", "").is_refusal(422, "switched off");
    anna.panel(&table, "review", "").is_refusal(403, "when the game is over");
}

#[test]
fn everyone_gets_the_same_rematch_and_only_their_own_results() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, ALONE);
    assert_eq!(anna.arrange(&table, "do=rematch").status, 422);
    finish(&anna, &table);
    let rematch = anna.arrange(&table, "do=rematch").go();
    assert_eq!(anna.arrange(&table, "do=rematch").go(), rematch);
    assert_eq!(anna.revision(&rematch), 0);

    let sees = |device: Device| device.get("/results?game=yatzy").ok().contains("Anna");
    let remote = |number| server.device(number).with("host", "10.0.0.5");
    assert_eq!([sees(remote(1)), sees(remote(2)), sees(server.device(2))], [true, false, true]);
}

#[test]
fn a_download_opens_again_as_a_windows_editor_left_it() {
    let server = Server::new(&[]);
    let (anna, bo) = (server.device(1), server.device(2));
    let table = anna.create("yatzy", YATZY, ALONE);
    anna.act(&table, "do=roll").ok();
    let saved = anna.get(&format!("{table}/download")).ok();
    let copy = bo.post("/open", &format!("\u{feff}{}", saved.replace('\n', "\r\n"))).go();
    assert_eq!(bo.get(&format!("{copy}/download")).ok(), saved);
    bo.act(&copy, "do=score&box=chance").ok();
}
