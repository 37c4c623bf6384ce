//! What must never reach a browser.

use super::client::{Device, Server, token};
use super::{ALONE, WITH_GUEST, YATZY};

const SEED: &str = "7391852064173";

/// Every byte that a device can get out of a table.
fn everything(device: &Device, table: &str, panels: &[&str]) -> String {
    let pages = ["", "/review", "/download"].map(|rest| device.get(&format!("{table}{rest}")).body);
    let sheets = ["table-menu", "table-rules", "table-players", "review", "hint"];
    let panels = sheets.iter().chain(panels).map(|name| device.panel(table, name, "").body);
    pages.into_iter().chain(panels).collect::<String>().replace(table, "")
}

/// Whatever form a secret took in the bytes, two games that differ only in it would differ.
#[test]
fn two_secrets_that_give_the_same_clues_give_the_same_bytes() {
    let bytes = |secret: &str| {
        let server = Server::new(&["--seed", SEED]);
        let devices = [1, 2, 3].map(|number| server.device(number));
        let [breaker, maker, _] = &devices;
        let table = breaker.create("mastermind", "pegs=4&colours=6&hints=on", WITH_GUEST);
        maker.arrange(&table, "do=join&name=Bo").ok();
        let mut sockets = devices.each_ref().map(|device| {
            let mut socket = device.watch(&table).unwrap();
            socket.next().unwrap();
            socket
        });
        maker.act(&table, &format!("do=type-secret&code={secret}")).ok();
        breaker.act(&table, "do=guess&code=1122").ok();
        breaker.get(&format!("{table}/download")).is_refusal(422, "hidden code");
        let pushed =
            sockets.each_mut().map(|socket| socket.until(|update| update["revision"] == 3));
        let panels = ["remaining", "diagnosis", "secret"];
        let pulled = devices.each_ref().map(|device| everything(device, &table, &panels));
        breaker.act(&table, "do=give-up").ok();
        (format!("{pushed:?}{pulled:?}").replace(&table, ""), everything(breaker, &table, &[]))
    };
    let ((during, after), (during_other, after_other)) = (bytes("3456"), bytes("6635"));
    assert!(during == during_other, "the secret shows while the game is on");
    assert!(after != after_other, "the secret shows at the end");
}

#[test]
fn neither_the_generator_nor_a_devices_token_is_ever_sent() {
    for (game, rules, first_move) in [
        ("yatzy", YATZY, "do=roll"),
        ("matador", "hints=on&seat_name=Bo&seat_sitter=here", r#"action={"type":"roll"}"#),
        ("mastermind", "pegs=4&colours=6&hints=on", "do=guess&code=1122"),
    ] {
        let server = Server::new(&["--seed", SEED]);
        let anna = server.device(0xa1);
        let table = anna.create(game, rules, ALONE);
        let mut socket = anna.watch(&table).unwrap();
        anna.act(&table, first_move).ok();
        let pushed = socket.until(|update| update["revision"] == 1);
        let bytes = format!("{pushed:?}") + &everything(&anna, &table, &[]);
        for secret in [SEED, "\"seed\"", "\"generator\":", &token(0xa1)] {
            assert!(!bytes.contains(secret), "{game} sends {secret}");
        }
    }
}
