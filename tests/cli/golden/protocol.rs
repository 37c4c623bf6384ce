//! What the engine answers a client that plays one seat as the easy bot, and one as the strongest.

use serde_json::{Value, json};

use super::assert_recorded;
use crate::engine::Client;

struct Recorder {
    client: Client,
    record: String,
}

impl Recorder {
    fn start(new: Value) -> Self {
        let mut recorder = Self { client: Client::start(), record: String::new() };
        recorder.call("new", new);
        recorder
    }

    /// Records the result or the error, with a line for each of its keys.
    fn call(&mut self, method: &str, params: Value) {
        self.record += &format!("> {method} {params}\n");
        let response = self.client.request(method, params);
        let answer = response.get("result").unwrap_or(&response["error"]);
        for (key, value) in answer.as_object().unwrap() {
            self.record += &format!("  {key}: {}\n", rounded(value));
        }
    }

    fn act(&mut self, seat: u64, action: Value) {
        self.call("act", json!({"seat": seat, "action": action, "narrate": true}));
    }

    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let status = self.client.call("view", json!({}));
            let Some(seat) = status["to_act"][0].as_u64() else { break };
            let bot = (seat == 0).then_some("easy");
            let mut suggested = self.client.call("suggest", json!({"seat": seat, "bot": bot}));
            self.act(seat, suggested["action"].take());
        }
    }

    fn ask_for_hints(&mut self) {
        self.call("view", json!({"seat": 0}));
        self.call("hint", json!({"seat": 1}));
        self.call("hint", json!({"seat": 0}));
    }

    fn finish(mut self) -> String {
        self.play(usize::MAX);
        for method in ["view", "review", "save"] {
            self.call(method, json!({}));
        }
        self.record
    }
}

/// Fractions to two decimals, since their last digits depend on the processor.
fn rounded(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(rounded).collect(),
        Value::Object(entries) => entries.iter().map(|(key, to)| (key, rounded(to))).collect(),
        _ if value.is_f64() => json!((value.as_f64().unwrap() * 100.0).round() / 100.0 + 0.0),
        _ => value.clone(),
    }
}

fn new(game: &str, rules: Value) -> Value {
    json!({"game": game, "players": ["Ann", "Bo"], "rules": rules, "seed": 1})
}

#[test]
fn yatzy() {
    let mut game = Recorder::start(new("yatzy", json!({"sheet": "compact"})));
    game.call("hint", json!({"seat": 0}));
    game.play(1);
    game.ask_for_hints();
    game.act(0, json!({"type": "score", "box": "chance"}));
    game.call("undo", json!({"seat": 0}));
    game.call("undo", json!({"seat": 0}));
    assert_recorded("protocol-yatzy", &game.finish());
}

#[test]
fn matador() {
    let mut game = Recorder::start(new("matador", json!({"max_rounds": 8})));
    game.play(1);
    game.ask_for_hints();
    game.act(0, json!({"type": "buy"}));
    game.call("undo", json!({"seat": 0}));
    assert_recorded("protocol-matador", &game.finish());
}

#[test]
fn mastermind() {
    let mut game = Recorder::start(new("mastermind", json!({})));
    game.act(1, json!({"type": "type-secret", "code": "6543"}));
    game.call("undo", json!({"seat": 1}));
    game.play(2);
    game.ask_for_hints();
    assert_recorded("protocol-mastermind", &game.finish());
}
