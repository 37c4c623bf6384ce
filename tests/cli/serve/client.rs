//! The real server, and devices that talk to it without a browser.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::ClientRequestBuilder};

pub struct Server {
    process: Child,
    pub port: u16,
    _folder: Option<TempDir>,
}

impl Server {
    /// A server with an empty data folder.
    pub fn new(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Self::on(folder.path(), flags);
        server._folder = Some(folder);
        server
    }

    pub fn on(data_dir: &Path, flags: &[&str]) -> Self {
        Self::on_port(data_dir, 0, flags)
    }

    pub fn on_port(data_dir: &Path, port: u16, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spillebord"));
        command
            .args(["serve", "--no-open", &format!("--port={port}"), "--lang=en", "--data-dir"])
            .arg(data_dir);
        let mut process = command.args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let port = greeting.trim().rsplit(':').next().unwrap().parse().expect("the server starts");
        Self { process, port, _folder: None }
    }

    /// Ctrl-C.
    #[cfg(unix)]
    pub fn interrupt(mut self) {
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", self.process.id())])
            .status()
            .unwrap();
        self.process.wait().unwrap();
    }

    /// The same number is the same device, at any server.
    pub fn device(&self, number: u8) -> Device {
        let host = format!("localhost:{}", self.port);
        let headers = vec![
            ("origin", format!("http://{host}")),
            ("cookie", format!("other=æ; spillebord-device={}", token(number))),
            ("host", host),
        ];
        Device { port: self.port, headers }
    }
}

/// Kills the server without warning.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn token(device: u8) -> String {
    format!("{device:02x}").repeat(16)
}

#[derive(Clone)]
pub struct Device {
    port: u16,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    /// The body of an answer that must be a success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Where the page is sent.
    #[track_caller]
    pub fn go(self) -> String {
        self.json()["go"].as_str().unwrap().trim_end_matches("#invite").to_owned()
    }

    #[track_caller]
    pub fn is_refusal(&self, status: u16, words: &str) {
        assert!(self.status == status && self.body.contains(words), "{self:?}");
    }
}

impl Device {
    /// The same device with another header; an empty value leaves it out.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut other = self.clone();
        other.headers.retain(|header| header.0 != name);
        other.headers.extend((!value.is_empty()).then(|| (name, value.to_owned())));
        other
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, b"").unwrap()
    }

    pub fn post(&self, path: &str, body: &str) -> Answer {
        self.request("POST", path, body.as_bytes()).unwrap()
    }

    /// Sets a table up, and returns its path.
    pub fn create(&self, game: &str, rules: &str, seats: &str) -> String {
        self.post(&format!("/new/{game}"), &format!("{rules}&{seats}")).go()
    }

    pub fn revision(&self, table: &str) -> u64 {
        between(&self.get(table).ok(), "data-revision=\"", "\"").parse().unwrap()
    }

    /// Makes a move from a fresh page.
    pub fn act(&self, table: &str, fields: &str) -> Answer {
        self.post(&format!("{table}/act"), &format!("revision={}&{fields}", self.revision(table)))
    }

    pub fn arrange(&self, table: &str, fields: &str) -> Answer {
        self.post(&format!("{table}/arrange"), fields)
    }

    pub fn panel(&self, table: &str, name: &str, fields: &str) -> Answer {
        self.post(&format!("{table}/panel/{name}"), fields)
    }

    pub fn watch(&self, table: &str) -> Option<Socket> {
        let address = format!("ws://localhost:{}{table}/socket", self.port);
        let mut request = ClientRequestBuilder::new(address.parse().unwrap());
        for (name, value) in self.headers.iter().filter(|header| header.0 != "host") {
            request = request.with_header(*name, value.replace('æ', ""));
        }
        Some(Socket(tungstenite::client(request, self.connect().unwrap()).ok()?.0))
    }

    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> io::Result<Answer> {
        let mut head = format!("{method} {path} HTTP/1.0\r\ncontent-length: {}\r\n", body.len());
        head.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        let (mut stream, mut bytes) = (self.connect()?, Vec::new());
        stream.write_all(&[head.as_bytes(), b"\r\n", body].concat())?;
        // A server that refuses a body unread resets the connection after its answer.
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() })
    }

    fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(("127.0.0.1", self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        Ok(stream)
    }
}

pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// The next update, or the reason for closing.
    pub fn next(&mut self) -> Result<Value, String> {
        loop {
            match self.0.read().unwrap() {
                Message::Close(frame) => return Err(frame.unwrap().reason.to_string()),
                heartbeat if heartbeat.is_empty() => self.0.send(heartbeat).unwrap(),
                update => return Ok(serde_json::from_slice(&update.into_data()).unwrap()),
            }
        }
    }

    /// Every update up to the first that is `wanted`.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut updates = vec![self.next().unwrap()];
        while !wanted(updates.last().unwrap()) {
            updates.push(self.next().unwrap());
        }
        updates
    }
}

#[track_caller]
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("no {before} in {text}"));
    rest.split_once(after).unwrap().0
}
