//! `spillebord engine`, driven through pipes.

mod messages;
mod play;
mod schemas;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Client {
    engine: Child,
    answers: BufReader<ChildStdout>,
    data_dir: TempDir,
}

impl Client {
    pub fn start() -> Self {
        Self::with(&["--lang", "en"])
    }

    fn with(flags: &[&str]) -> Self {
        let data_dir = TempDir::new().unwrap();
        let mut engine = Command::new(env!("CARGO_BIN_EXE_spillebord"))
            .args(["engine", "--data-dir", data_dir.path().to_str().unwrap()])
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { answers: BufReader::new(engine.stdout.take().unwrap()), engine, data_dir }
    }

    fn send(&mut self, line: impl AsRef<[u8]>) {
        let input = self.engine.stdin.as_mut().unwrap();
        input.write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    fn exchange(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.send(line);
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        self.exchange(request.to_string())
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(method, params);
        assert!(response.get("error").is_none(), "{response}");
        response["result"].take()
    }

    #[track_caller]
    fn act(&mut self, seat: usize, action: Value) -> Value {
        self.call("act", json!({"seat": seat, "action": action}))
    }

    fn save(&mut self) -> Value {
        self.call("save", json!({}))
    }

    /// The reason why a call is refused, which must leave the match as it was.
    #[track_caller]
    fn refusal(&mut self, method: &str, params: Value) -> Value {
        let before = self.request("save", json!({}));
        let mut response = self.request(method, params);
        assert_eq!(self.request("save", json!({})), before);
        response["error"]["data"]["reason"].take()
    }

    /// Plays as a bot suggests, for at most so many moves. Returns the last status.
    fn play(&mut self, bot: Option<&str>, moves: usize) -> Value {
        let mut status = self.call("view", json!({}));
        for _ in 0..moves {
            let Some(seat) = status["to_act"][0].as_u64() else { break };
            let action = self.call("suggest", json!({"seat": seat, "bot": bot}))["action"].take();
            status = self.act(seat as usize, action);
        }
        status
    }
}

/// The end of input ends the engine, which has stored nothing.
impl Drop for Client {
    fn drop(&mut self) {
        let status = self.engine.wait().unwrap();
        let stored = self.data_dir.path().read_dir().unwrap().count();
        assert!(std::thread::panicking() || (status.success() && stored == 0));
    }
}
