//! One table's players. Their moves are worked out beforehand, on a copy of the match.

use serde_json::Value;
use spillebord_core::{Bot, Match, Player, Position, Seat, Setup};
use tokio::time::{Duration, Instant, sleep_until};

use crate::wire::{Connection, Socket};

/// How many moves are worked out: about as many as the shortest game of Yatzy has.
const MOVES: usize = 90;

pub struct Table {
    port: u16,
    path: String,
    /// Each seat's cookie and socket.
    devices: Vec<(u128, Socket)>,
    moves: Vec<(Seat, String)>,
    revision: u64,
}

impl Table {
    pub async fn open(port: u16, number: u32, seats: u32) -> Self {
        let (saved, moves) = match number % 2 {
            0 => rehearse(number, seats, 0, &spillebord_yatzy::Easy, yatzy_form),
            _ => rehearse(number, seats, 150, &spillebord_matador::Strategy::Plain, matador_form),
        };
        let cookie = |seat| u128::from(number) << 8 | u128::from(seat);
        let mut connection = Connection::open(port).await;
        let path =
            connection.post(cookie(0), "/open", &saved).await["go"].as_str().unwrap().to_owned();
        let arrange = format!("{path}/arrange");
        for seat in 1..seats {
            connection.post(cookie(0), &arrange, &format!("do=seat&seat={seat}&sitter=away")).await;
            connection.post(cookie(seat), &arrange, &format!("do=join&name={}", name(seat))).await;
        }
        let mut devices = Vec::new();
        for seat in 0..seats {
            devices.push((cookie(seat), Socket::open(port, cookie(seat), &path).await));
        }
        Self { port, path, devices, moves, revision: 0 }
    }

    pub fn sockets(&self) -> usize {
        self.devices.len()
    }

    /// Makes a move at each time, and returns how long after it the other players had it.
    pub async fn play(&mut self, times: impl Iterator<Item = Instant>) -> Vec<Duration> {
        let (mut connection, mut waits) = (None, Vec::new());
        for (due, (mover, form)) in times.zip(&self.moves) {
            sleep_until(due).await;
            let connection = match &mut connection {
                Some(connection) => connection,
                None => connection.insert(Connection::open(self.port).await),
            };
            let form = format!("revision={}&{form}", self.revision);
            let answer =
                connection.post(self.devices[*mover].0, &format!("{}/act", self.path), &form).await;
            self.revision = answer["revision"].as_u64().unwrap();
            for (seat, (_, socket)) in self.devices.iter_mut().enumerate() {
                let shown = socket.shown(self.revision).await;
                waits.extend((seat != *mover).then(|| shown - due));
            }
        }
        waits
    }
}

pub fn name(seat: u32) -> &'static str {
    ["Anna", "Bo", "Carl", "Dorte", "Emil", "Frida"][seat as usize]
}

/// A saved game after `skipped` moves, and the forms of the moves that follow it.
fn rehearse<P: Position>(
    seed: u32,
    seats: u32,
    skipped: usize,
    bot: &impl Bot<P>,
    form: fn(Value) -> String,
) -> (String, Vec<(Seat, String)>) {
    let attempt = |seed| {
        let players = (0..seats).map(|seat| Player::person(name(seat)).unwrap()).collect();
        let setup = Setup { seed: Some(seed), ..Setup::new(P::Rules::default(), players) };
        let mut game = Match::<P>::new(setup).unwrap();
        let step = |game: &mut Match<P>| {
            let seat = game.waiting().seat()?;
            let action = game.suggest(seat, bot).unwrap();
            let fields = form(serde_json::to_value(&action).unwrap());
            game.act(seat, action).unwrap();
            Some((seat, fields))
        };
        (0..skipped).try_for_each(|_| step(&mut game).map(drop))?;
        let saved = game.save().to_json();
        Some((saved, (0..MOVES).map(|_| step(&mut game)).collect::<Option<_>>()?))
    };
    (u64::from(seed) << 16..).find_map(attempt).expect("some game lasts long enough")
}

fn yatzy_form(action: Value) -> String {
    match (action["box"].as_str(), action["hold"].as_array()) {
        (Some(category), _) => format!("do=score&box={category}"),
        (None, hold) => hold
            .into_iter()
            .flatten()
            .fold("do=roll".into(), |form, place| format!("{form}&hold={place}")),
    }
}

pub fn matador_form(action: Value) -> String {
    form_urlencoded::Serializer::new(String::new())
        .append_pair("action", &action.to_string())
        .finish()
}
