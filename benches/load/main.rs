//! Loads the real server on loopback: `cargo bench --bench load [-- TABLES SOCKETS MOVES_PER_S SECONDS]`.
//!
//! Half the tables play Yatzy and half are well into Matador, with a device for every seat. Moves
//! are due at fixed times, and each is timed from when it was due until another player's socket
//! has it, so a server that falls behind can't hide the wait.

mod table;
mod wire;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::future::join_all;
use tokio::time::Instant;

use table::Table;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).expect("the server stops");
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut given = env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let [tables, sockets, rate, seconds] =
        [2000, 5000, 1000, 20].map(|usual| given.next().unwrap_or(usual));
    assert!((2 * tables..=6 * tables).contains(&sockets), "a table has two to six players");
    rlimit::increase_nofile_limit(u64::from(tables + sockets) + 100).unwrap();
    let folder = tempfile::TempDir::new().unwrap();
    let (server, port) = start(folder.path());

    let mut live = Vec::new();
    for number in 0..tables {
        let is_larger = number < sockets % tables;
        live.push(Table::open(port, number, sockets / tables + u32::from(is_larger)).await);
    }
    let sockets: usize = live.iter().map(Table::sockets).sum();

    let (gap, moves) = (Duration::from_secs(1) / rate, rate * seconds / tables);
    let begin = Instant::now() + Duration::from_millis(200);
    let playing = live.iter_mut().zip(0..).map(|(table, number)| {
        table.play((0..moves).map(move |turn| begin + gap * (turn * tables + number)))
    });
    let mut waits = join_all(playing).await.concat();
    let made = f64::from(moves * tables) / begin.elapsed().as_secs_f64();
    assert_eq!(waits.len(), moves as usize * (sockets - live.len()), "everyone saw every move");

    waits.sort();
    let share = |share: f64| waits[((waits.len() - 1) as f64 * share) as usize];
    println!("{tables} tables, {sockets} sockets, {made:.0} moves a second for {seconds} s");
    println!(
        "shown within: 50% {:.1?}, 99% {:.1?}, all {:.1?}",
        share(0.5),
        share(0.99),
        share(1.0)
    );
    println!(
        "the server's peak memory: {}",
        peak_memory(&server).unwrap_or("not told by this system".into())
    );
}

fn start(data_dir: &std::path::Path) -> (Server, u16) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spillebord"));
    command.args(["serve", "--no-open", "--port=0", "--data-dir"]).arg(data_dir);
    let mut server = Server(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut greeting = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    let port = greeting.trim().rsplit(':').next().unwrap().parse().expect("the server starts");
    (server, port)
}

fn peak_memory(server: &Server) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.0.id())).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
