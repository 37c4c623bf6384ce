//! People's own data, in the browser.

use serde_json::{Value, json};

use super::client::{Device, Server, between};
use super::{ALONE, YATZY};

/// Plays a game of Mastermind under a name, and gives up.
fn lose(device: &Device, name: &str) -> String {
    let table = device.create(
        "mastermind",
        "pegs=4&colours=6",
        &format!("seat_name={name}&seat_sitter=here"),
    );
    device.act(&table, "do=give-up").ok();
    table
}

fn remote(server: &Server, number: u8) -> Device {
    server.device(number).with("host", "10.0.0.5").with("origin", "http://10.0.0.5")
}

/// The form that deletes the device's latest game.
fn deletion(device: &Device) -> String {
    let page = device.get("/data").ok();
    let [game, identity] =
        ["game", "identity"].map(|name| between(&page, &format!("name=\"{name}\" value=\""), "\""));
    format!("do=delete&game={game}&identity={identity}")
}

fn exported(device: &Device) -> usize {
    device.get("/results.csv").ok().lines().count() - 1
}

#[test]
fn a_name_opens_nobody_elses_history() {
    let server = Server::new(&[]);
    let (host, anna, eve) = (server.device(9), remote(&server, 1), remote(&server, 2));
    let tables = [lose(&anna, "Anna"), lose(&anna, "Anna"), lose(&eve, "Anna")];
    assert_eq!([&anna, &eve, &host].map(exported), [2, 1, 3]);
    assert!(anna.panel(&tables[1], "averages", "").ok().contains("All time"));
    assert!(!eve.panel(&tables[2], "averages", "").ok().contains("All time"));

    eve.post("/data", "do=forget&person=Anna").go();
    assert_ne!(eve.post("/data", &deletion(&anna)).status, 200);
    assert_eq!([eve.get("/backup").status, eve.post("/restore", "").status], [403, 403]);
    assert_eq!([&anna, &eve, &host].map(exported), [2, 0, 2]);
}

#[test]
fn merging_asks_first_and_a_deleted_game_is_gone() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let tables = [lose(&anna, "Anna"), lose(&anna, "Ana")];
    let merge = "do=rename&person=Ana&name=Anna";
    assert!(anna.post("/data", merge).body.contains("Merge Ana with Anna?"));
    anna.post("/data", &format!("{merge}&sure=on")).go();
    assert!(
        anna.get("/data").ok().contains("2 results") && !anna.get(&tables[1]).ok().contains("Ana")
    );
    let delete = deletion(&anna);
    anna.post("/data", &delete).go();
    assert_eq!((exported(&anna), anna.get(&tables[1]).status), (1, 404));
    lose(&anna, "Bo");
    anna.post("/data", &delete).is_refusal(422, "no such game");
}

#[test]
fn the_whole_log_can_be_read() {
    let server = Server::new(&["--seed=1"]);
    let anna = server.device(1);
    let seats = "seat_name=&seat_sitter=easy&seat_name=&seat_sitter=easy";
    let table = anna.create("matador", "start_cash=30000&max_rounds=40", seats);
    anna.arrange(&table, "do=speed&speed=instant").ok();
    anna.watch(&table).unwrap().until(|update| update.to_string().contains("celebration"));
    let history = anna.get(&format!("{table}/download")).json()["history"].take();
    let rolls =
        history.as_array().unwrap().iter().filter(|step| !step["chance"]["dice"].is_null()).count();
    assert!(rolls > 80);
    assert_eq!(anna.get(&format!("{table}/log")).ok().matches(" rolls ").count(), rolls);
}

#[test]
fn another_device_has_a_quota_and_deleting_frees_it() {
    let folder = tempfile::TempDir::new().unwrap();
    let server = Server::on(folder.path(), &[]);
    let (host, guest) = (server.device(1), remote(&server, 2));
    let mut saved = host.get(&format!("{}/download", host.create("yatzy", YATZY, ALONE))).json();
    let step = json!({"by": "generator", "chance": [1, 2, 3, 4, 5]});
    saved["history"] = Value::Array(vec![step; 20_000]);
    let saved = saved.to_string();
    guest.post("/open", &saved).go();
    let database = rusqlite::Connection::open(folder.path().join("spillebord.sqlite")).unwrap();
    database.execute("UPDATE games SET bytes = 40 << 20 WHERE id = 2", []).unwrap();
    guest.post("/open", &saved).is_refusal(422, "may take 50 MB");

    let pages = || database.query_one("PRAGMA page_count", [], |row| row.get::<_, u32>(0)).unwrap();
    let before = pages();
    guest.post("/data", &deletion(&guest)).go();
    assert!(pages() < before / 4);
    guest.post("/open", &saved).go();
}
