//! Just enough HTTP to post forms, and sockets that note when each revision arrives.

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::{client::ClientRequestBuilder, protocol::WebSocketConfig};

pub struct Connection(BufReader<TcpStream>, u16);

async fn connect(port: u16) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

impl Connection {
    pub async fn open(port: u16) -> Self {
        Self(BufReader::new(connect(port).await), port)
    }

    pub async fn post(&mut self, device: u128, path: &str, body: &str) -> Value {
        serde_json::from_str(&self.request("POST", device, path, body).await).unwrap()
    }

    /// The body of an answer that must be a success.
    pub async fn request(&mut self, method: &str, device: u128, path: &str, body: &str) -> String {
        let Self(stream, port) = self;
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: localhost:{port}\r\norigin: http://localhost:{port}\r\n\
             cookie: spillebord-device={device:032x}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while stream.read_line(&mut head).await.unwrap() > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut answer = vec![0; length.parse().unwrap()];
        stream.read_exact(&mut answer).await.unwrap();
        let answer = String::from_utf8(answer).unwrap();
        assert!(head.starts_with("HTTP/1.1 200"), "{path}: {answer}");
        answer
    }
}

pub struct Socket(mpsc::UnboundedReceiver<(u64, Instant)>);

impl Socket {
    /// Returns when the whole table has arrived.
    pub async fn open(port: u16, device: u128, table: &str) -> Self {
        let address = format!("ws://localhost:{port}{table}/socket").parse().unwrap();
        let request = ClientRequestBuilder::new(address)
            .with_header("origin", format!("http://localhost:{port}"))
            .with_header("cookie", format!("spillebord-device={device:032x}"));
        let small = WebSocketConfig::default().read_buffer_size(16 << 10);
        let opened =
            tokio_tungstenite::client_async_with_config(request, connect(port).await, Some(small));
        let (mut socket, _) = opened.await.unwrap();
        let (arrived, arrivals) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(Ok(message)) = socket.next().await {
                match message.to_text().unwrap().strip_prefix("{\"revision\":") {
                    Some(rest) => {
                        let revision = rest.split(',').next().unwrap().parse().unwrap();
                        let _ = arrived.send((revision, Instant::now()));
                    }
                    None => socket.send(message).await.unwrap(),
                }
            }
        });
        let mut socket = Self(arrivals);
        socket.0.recv().await.unwrap();
        socket
    }

    /// When a revision arrived, once it has.
    pub async fn shown(&mut self, wanted: u64) -> Instant {
        loop {
            let (revision, when) = self.0.recv().await.expect("the socket stays open");
            if revision == wanted {
                return when;
            }
        }
    }
}
