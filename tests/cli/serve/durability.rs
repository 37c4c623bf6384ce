use std::{env, thread, time::Duration};

use rand::RngExt;
use rusqlite::Connection;
use spillebord_core::random_stream;
use tempfile::TempDir;

use super::client::{Device, Server};
use super::{ALONE, WITH_GUEST, YATZY};

/// A pad for real dice, on which a box can be written and taken back for ever.
fn pad(device: &Device) -> String {
    device.create("yatzy", &format!("{YATZY}&real_dice=on"), ALONE)
}

/// Moves until the server is gone, and returns the last revision that it acknowledged.
fn play_on(device: &Device, table: &str, mut revision: u64) -> u64 {
    loop {
        let fields = ["do=write&box=chance&score=20", "do=undo"][revision as usize % 2];
        let form = format!("revision={revision}&{fields}");
        let Ok(answer) = device.request("POST", &format!("{table}/act"), form.as_bytes()) else {
            return revision;
        };
        assert_eq!(answer.status, 200, "{answer:?}");
        revision += 1;
    }
}

/// `KILLS=200` makes it a longer trial.
#[test]
fn no_acknowledged_move_is_lost_when_the_server_is_killed() {
    let kills = env::var("KILLS").map_or(10, |kills| kills.parse().unwrap());
    let (folder, mut random) = (TempDir::new().unwrap(), random_stream(1, 0));
    let mut server = Server::on(folder.path(), &[]);
    let mut tables = [(); 3].map(|()| (pad(&server.device(1)), 0));
    for _ in 0..kills {
        let anna = &server.device(1);
        thread::scope(|scope| {
            for (table, revision) in &mut tables {
                scope.spawn(move || *revision = play_on(anna, table, *revision));
            }
            thread::sleep(Duration::from_micros(random.random_range(0..150_000)));
            drop(server);
        });
        server = Server::on(folder.path(), &[]);
        for (table, acknowledged) in &mut tables {
            let stored = server.device(1).revision(table);
            assert!(
                [*acknowledged, *acknowledged + 1].contains(&stored),
                "{acknowledged} {stored}"
            );
            let saved = server.device(1).get(&format!("{table}/download")).json();
            assert_eq!(saved["history"].as_array().unwrap().len() as u64, stored % 2);
            *acknowledged = stored;
        }
    }
    let database = Connection::open(folder.path().join("spillebord.sqlite")).unwrap();
    assert_eq!(
        database.query_one("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
    assert!(tables.iter().all(|(_, revision)| *revision > 0));
}

#[test]
fn a_move_that_cannot_be_written_is_reported_and_not_made() {
    let folder = TempDir::new().unwrap();
    let server = Server::on(folder.path(), &[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, ALONE);
    let mut socket = anna.watch(&table).unwrap();
    socket.next().unwrap();
    let database = Connection::open(folder.path().join("spillebord.sqlite")).unwrap();
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'no room'); END";
    database.execute_batch(fault).unwrap();

    let before = anna.get(&table).ok();
    anna.act(&table, "do=roll").is_refusal(507, "it wasn't made");
    assert_eq!(anna.get(&table).ok(), before);
    anna.arrange(&table, "do=seat&seat=0&sitter=easy").ok();
    let updates = socket.until(|update| update["notice"].is_string());
    assert!(updates.iter().all(|update| update["events"] == serde_json::json!([])));

    database.execute_batch("DROP TRIGGER fault").unwrap();
    anna.arrange(&table, "do=seat&seat=0&sitter=here").ok();
    anna.act(&table, "do=roll").ok();
}

#[test]
fn two_servers_on_one_folder_play_one_game() {
    let folder = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| Server::on(folder.path(), &[]));
    let table = first.device(1).create("yatzy", YATZY, WITH_GUEST);
    first.device(1).get(&table).ok();
    second.device(2).arrange(&table, "do=join&name=Bo").ok();
    for (device, category) in [(1, "ones"), (2, "ones"), (1, "twos"), (2, "twos")] {
        let (one, other) = (first.device(device), second.device(device));
        let roll = format!("revision={}&do=roll", one.revision(&table));
        let send = |to: &Device| to.post(&format!("{table}/act"), &roll).status == 200;
        let made = thread::scope(|s| {
            [&one, &other].map(|to| s.spawn(|| send(to))).map(|t| t.join().unwrap())
        });
        assert!(made[0] != made[1], "exactly one of two racing moves is made");
        other.act(&table, &format!("do=score&box={category}")).ok();
    }
    let download = |server: &Server| server.device(1).get(&format!("{table}/download")).json();
    assert_eq!(download(&first), download(&second));
    assert_eq!(download(&first)["history"].as_array().unwrap().len(), 12);
}

#[test]
#[cfg(unix)]
fn a_clean_exit_leaves_one_whole_file() {
    let [folder, copy] = [(); 2].map(|()| TempDir::new().unwrap());
    let server = Server::on(folder.path(), &[]);
    let table = server.device(1).create("yatzy", YATZY, ALONE);
    let _open_page = server.device(1).watch(&table);
    server.device(1).act(&table, "do=roll").ok();
    server.interrupt();
    assert!(!folder.path().join("spillebord.sqlite-wal").exists());
    std::fs::copy(folder.path().join("spillebord.sqlite"), copy.path().join("spillebord.sqlite"))
        .unwrap();
    assert_eq!(Server::on(copy.path(), &[]).device(1).revision(&table), 1);
}
