//! What one device is shown as it plays against a bot.

use super::assert_recorded;
use super::page::readable;
use crate::serve::client::{Answer, Device, Server, Socket};

struct Recorder {
    _server: Server,
    device: Device,
    table: String,
    /// Open only from the first wait for the bot, since bots move only while someone watches.
    socket: Option<Socket>,
    record: String,
}

impl Recorder {
    fn start(game: &str, rules: &str, bot: &str) -> Self {
        let server = Server::new(&["--seed", "1"]);
        let device = server.device(1).with("accept-language", "en");
        let seats = format!("hints=on&seat_name=Ann&seat_sitter=here&seat_name=&seat_sitter={bot}");
        let table = device.create(game, rules, &seats);
        device.arrange(&table, "do=speed&speed=instant").ok();
        Self { _server: server, device, table, socket: None, record: String::new() }
    }

    fn note(&mut self, request: &str, answer: &Answer) {
        let shown = readable(&answer.body).replace(&self.table, "TABLE");
        self.record += &format!("\n> {request}: {}\n{shown}", answer.status);
    }

    fn page(&mut self) {
        self.note("page", &self.device.get(&self.table));
    }

    fn panel(&mut self, name: &str) {
        // A panel that waits for a solver tells the page to ask again.
        let mut answers = std::iter::repeat_with(|| self.device.panel(&self.table, name, ""));
        let answer = answers.find(|answer| !answer.body.contains("data-again")).unwrap();
        self.note(name, &answer);
    }

    fn act(&mut self, fields: &str) {
        self.note(fields, &self.device.act(&self.table, fields));
    }

    /// Records what the socket tells until play waits for the device, or has ended.
    fn follow(&mut self) {
        let revision = self.device.revision(&self.table);
        let socket = self.socket.get_or_insert_with(|| self.device.watch(&self.table).unwrap());
        let updates = socket.until(|update| {
            let has_result =
                update["regions"]["table-result"].as_str().is_some_and(|it| !it.is_empty());
            has_result
                || update["your_turn"] == true && update["revision"].as_u64() >= Some(revision)
        });
        for sentence in updates.iter().flat_map(|update| update["said"].as_array().unwrap()) {
            self.record += &format!("< {}\n", sentence.as_str().unwrap());
        }
    }

    fn play(&mut self, fields: &str) {
        self.act(fields);
        self.follow();
    }

    fn review(&mut self) {
        self.page();
        self.panel("review");
    }
}

#[test]
fn yatzy() {
    let mut game = Recorder::start("yatzy", "sheet=compact&order=free", "perfect");
    game.page();
    game.act("do=roll");
    game.panel("hint");
    game.act("do=roll&hold=0&hold=2");
    game.page();
    game.act("do=score&box=chance");
    game.act("do=undo");
    game.play("do=score&box=chance");
    game.device.arrange(&game.table, "do=coach&on=on").ok();
    game.panel("coach");
    game.act("do=undo");
    let boxes = "ones twos threes fours fives sixes one-pair two-pairs small-straight \
                 large-straight full-house yatzy";
    for name in boxes.split(' ') {
        game.play("do=roll");
        game.play(&format!("do=score&box={name}"));
    }
    game.review();
    assert_recorded("server-yatzy", &game.record);
}

#[test]
fn matador() {
    let action = |kind| format!(r#"action={{"type":"{kind}"}}"#);
    let mut game = Recorder::start("matador", "max_rounds=4", "expert");
    game.act(&action("roll"));
    game.page();
    game.panel("hint");
    game.act(&action("buy"));
    game.act("do=undo");
    for kind in ["buy", "roll", "buy", "roll", "roll", "buy"] {
        game.play(&action(kind));
    }
    game.panel("chances");
    game.play(&action("roll"));
    game.review();
    assert_recorded("server-matador", &game.record);
}

#[test]
fn mastermind() {
    let mut game = Recorder::start("mastermind", "pegs=4&colours=6", "perfect");
    game.follow();
    game.play("do=guess&code=1122");
    game.act("do=undo");
    game.page();
    game.panel("remaining");
    game.panel("hint");
    game.play("do=guess&code=1316");
    game.play("do=guess&code=6242");
    game.review();

    (game.table, game.socket) = (game.device.arrange(&game.table, "do=swap").go(), None);
    game.follow();
    game.play("do=keep-in-mind");
    game.play("do=give-clue&black=1&white=0");
    game.play("do=undo");
    game.play("do=give-clue&black=4&white=0");
    game.page();
    game.panel("averages");
    assert_recorded("server-mastermind", &game.record);
}
