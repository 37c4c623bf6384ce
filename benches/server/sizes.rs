//! One request at a time, as games grow long and results grow many. Each figure is the fastest
//! of several tries, from the request to the whole answer; the server's CPU time is their mean.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use spillebord_core::{Match, Player, Setup};
use spillebord_matador::{Action, Event, Position, RuleOptions, Rules, Strategy};
use tempfile::TempDir;

use crate::process::Server;
use crate::table::{matador_form, name};
use crate::wire::{Connection, Socket};

const TRIES: u32 = 7;
const SEATS: u32 = 6;
const DEVICE: u128 = 1;

pub async fn run() {
    for rounds in [10, 1_000, 10_000] {
        println!("\nsix-player Matador after {rounds} rounds");
        long_game(rounds).await;
    }
    for results in [1_000, 10_000, 100_000] {
        println!("\n{results} results, all from one device");
        many_results(results).await;
    }
}

async fn time(what: &str, server: Option<&Server>, mut request: impl AsyncFnMut()) {
    let cpu_time = || server.and_then(Server::cpu_time);
    let (cpu_before, mut fastest) = (cpu_time(), Duration::MAX);
    for _ in 0..TRIES {
        let begin = Instant::now();
        request().await;
        fastest = fastest.min(begin.elapsed());
    }
    let cpu = cpu_before.zip(cpu_time()).map(|(before, after)| (after - before) / TRIES);
    let cpu = cpu.map(|cpu| format!("{:7} ms of CPU", cpu.as_millis())).unwrap_or_default();
    println!("{what:24}{:9.2} ms{cpu}", fastest.as_secs_f64() * 1e3);
}

/// A device with every seat of one table.
struct Host {
    connection: Connection,
    table: String,
    revision: u64,
}

impl Host {
    async fn open(server: &Server, saved: &str) -> Self {
        let mut connection = Connection::open(server.port).await;
        let table = connection.post(DEVICE, "/open", saved).await["go"].as_str().unwrap().into();
        Self { connection, table, revision: 0 }
    }

    async fn ask(&mut self, method: &str, rest: &str, holds: &str) {
        let path = rest.replace("TABLE", &self.table);
        assert!(self.connection.request(method, DEVICE, &path, "").await.contains(holds), "{path}");
    }

    async fn act(&mut self, form: &str) {
        let (path, form) =
            (format!("{}/act", self.table), format!("revision={}&{form}", self.revision));
        self.revision =
            self.connection.post(DEVICE, &path, &form).await["revision"].as_u64().unwrap();
    }

    async fn stop(&mut self) {
        self.act(&matador_form(json!({ "type": "stop", "when": "now" }))).await;
    }
}

/// Nobody buys, so that nobody goes bankrupt.
fn thrifty_move(game: &mut Match<Position>) -> (Action, Vec<Event>) {
    let seat = game.waiting().seat().expect("the game goes on");
    let action = match game.suggest(seat, &Strategy::Plain).unwrap() {
        Action::Buy => Action::DontBuy,
        Action::Bid { .. } => Action::Pass,
        other => other,
    };
    (action, game.act(seat, action).unwrap())
}

/// A game in which someone has just landed on a field that is for sale.
fn matador_after(rounds: u32) -> Match<Position> {
    let players = (0..SEATS).map(|seat| Player::person(name(seat)).unwrap()).collect();
    let rules = Rules::new(RuleOptions { no_auctions: true, ..Default::default() }).unwrap();
    let mut game = Match::new(Setup { seed: Some(1), ..Setup::new(rules, players) }).unwrap();
    let mut turns = 0;
    let may_buy = |game: &Match<Position>| {
        game.suggest(game.waiting().seat().unwrap(), &Strategy::Plain) == Ok(Action::Buy)
    };
    while turns < (rounds * SEATS) as usize || !may_buy(&game) {
        let (_, events) = thrifty_move(&mut game);
        turns += events.iter().filter(|event| matches!(event, Event::TurnBegan { .. })).count();
    }
    game
}

async fn long_game(rounds: u32) {
    let (folder, mut game) = (TempDir::new().unwrap(), matador_after(rounds));
    let (server, saved) = (Server::start(folder.path()), game.save().to_json());
    let mut host = Host::open(&server, &saved).await;
    time("open the file", Some(&server), async || {
        host = Host::open(&server, &saved).await;
        host.ask("GET", "TABLE", "Frida").await;
    })
    .await;
    drop(server);
    time("restart and resume", None, async || {
        let server = Server::start(folder.path());
        host.connection = Connection::open(server.port).await;
        host.ask("GET", "TABLE", "Frida").await;
    })
    .await;

    let server = Server::start(folder.path());
    host.connection = Connection::open(server.port).await;
    let _watching = Socket::open(server.port, DEVICE, &host.table).await;
    time("the page", Some(&server), async || host.ask("GET", "TABLE", "Frida").await).await;
    time("a hint", Some(&server), async || host.ask("POST", "TABLE/panel/hint", "coach").await)
        .await;
    time("a move and its undo", Some(&server), async || {
        host.act(&matador_form(json!(Action::Buy))).await;
        host.act("do=undo").await;
    })
    .await;
    time("a move", Some(&server), async || {
        host.act(&matador_form(json!(thrifty_move(&mut game).0))).await
    })
    .await;
    time("download", Some(&server), async || host.ask("GET", "TABLE/download", "history").await)
        .await;
    host.stop().await;
    time("the review", Some(&server), async || {
        host.ask("POST", "TABLE/panel/review", "curve").await
    })
    .await;
    server.report_memory();
}

async fn many_results(results: u32) {
    let folder = TempDir::new().unwrap();
    let server = Server::start(folder.path());
    let mut host = Host::open(&server, &matador_after(1).save().to_json()).await;
    host.stop().await;
    drop(server);
    copy_the_game(folder.path(), results.div_ceil(SEATS));

    time("start-up", None, async || drop(Server::start(folder.path()))).await;
    let server = Server::start(folder.path());
    host.connection = Connection::open(server.port).await;
    time("the start page", Some(&server), async || host.ask("GET", "/", "Frida").await).await;
    time("set-up", Some(&server), async || host.ask("GET", "/new/matador", "Frida").await).await;
    time("statistics", Some(&server), async || {
        host.ask("GET", "/results?game=matador", "Frida").await
    })
    .await;
    server.report_memory();
}

/// Playing them all would take minutes.
fn copy_the_game(data_dir: &Path, games: u32) {
    let sql = format!(
        "BEGIN;
        WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {games})
        INSERT INTO games (id, kind, venue, is_over, head, identity, series)
            SELECT n, kind, venue, is_over, head, n, n FROM copies, games WHERE id = 1;
        INSERT INTO results (game, seat, kind, rules, name, player, hinted, place, score)
            SELECT games.id, seat, r.kind, rules, name, player, hinted, place, score + games.id
            FROM games, results AS r WHERE games.id > 1 AND r.game = 1;
        INSERT INTO rooms
            SELECT hex(randomblob(16)), id, seating FROM games, rooms WHERE id > 1 AND game = 1;
        INSERT OR IGNORE INTO bookmarks SELECT '{DEVICE:032x}', link, 0 FROM rooms;
        COMMIT"
    );
    let database = rusqlite::Connection::open(data_dir.join("spillebord.sqlite")).unwrap();
    database.execute_batch(&sql).unwrap();
}
