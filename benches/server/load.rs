//! Many tables at once.
//!
//! Half the tables play Yatzy and half are well into Matador, with a device for every seat. Moves
//! are due at fixed times, and each is timed from when it was due until another player's socket
//! has it, so a server that falls behind can't hide the wait.

use std::env;

use futures_util::future::join_all;
use tokio::time::{Duration, Instant};

use crate::process::Server;
use crate::table::Table;

pub async fn run() {
    let mut given = env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let [tables, sockets, rate, seconds] =
        [2000, 5000, 1000, 20].map(|usual| given.next().unwrap_or(usual));
    assert!((2 * tables..=6 * tables).contains(&sockets), "a table has two to six players");
    rlimit::increase_nofile_limit(u64::from(tables + sockets) + 100).unwrap();
    let folder = tempfile::TempDir::new().unwrap();
    let server = Server::start(folder.path());

    let mut live = Vec::new();
    for number in 0..tables {
        let is_larger = number < sockets % tables;
        live.push(Table::open(server.port, number, sockets / tables + u32::from(is_larger)).await);
    }
    let sockets: usize = live.iter().map(Table::sockets).sum();

    let (gap, moves) = (Duration::from_secs(1) / rate, rate * seconds / tables);
    let cpu_before = server.cpu_time();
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
    if let Some((before, after)) = cpu_before.zip(server.cpu_time()) {
        println!("the server's CPU time: {:.0?} a move", (after - before) / (moves * tables));
    }
    server.report_memory();
}
