//! Which device has which seat.

use serde::{Deserialize, Serialize};
use spillebord_core::{Level, Player, Seat};
use spillebord_host::Hosted;

use crate::{Network, Problem, Token};

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    /// A person at the screen that sets the table up.
    Here,
    /// A person on another device.
    Away,
    /// A bot.
    Bot(Level),
}

impl Sitter {
    /// Its value in a form.
    pub fn code(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::Away => "away",
            Self::Bot(level) => level.into(),
        }
    }

    /// Everyone who can take a seat in this game.
    pub fn all<P: Hosted>() -> impl Iterator<Item = Self> {
        [Self::Here, Self::Away].into_iter().chain(P::LEVELS.iter().copied().map(Self::Bot))
    }

    /// Those of them that there can be, with this network.
    pub fn offered<P: Hosted>(network: &dyn Network) -> impl Iterator<Item = Self> {
        Self::all::<P>().filter(|&sitter| sitter != Self::Away || !network.is_one_screen())
    }

    pub fn read<P: Hosted>(code: &str) -> Result<Self, Problem> {
        Self::all::<P>().find(|sitter| sitter.code() == code).ok_or_else(Problem::malformed)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}

/// What a room keeps besides its match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// The device that set the table up.
    pub host: Token,
    pub places: Vec<Place>,
    pub speed: Speed,
    /// The link of the rematch, once there is one.
    pub rematch: Option<Token>,
    /// Whether that has the roles swapped.
    #[serde(default)]
    pub is_swapped: bool,
}

/// A device's request for a seat that it has lost. It lasts while the room is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// What an answer names it by, since the device's token is its key.
    pub id: Token,
    pub device: Token,
    pub seat: Seat,
}

/// One seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The device whose seat it is. It stays while a bot stands in.
    pub holder: Option<Token>,
    /// Moves the seat to the device that shows it, once.
    pub pass: Token,
    /// Whether the coach is switched on for the seat.
    #[serde(default)]
    pub coached: bool,
}

/// How fast bots move and events are shown.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// What durations are multiplied by.
    pub fn pace(self) -> f64 {
        match self {
            Self::Slow => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.4,
            Self::Instant => 0.0,
        }
    }
}

impl Place {
    pub fn of(holder: Option<Token>) -> Self {
        Self { holder, pass: Token::fresh(), coached: false }
    }
}

impl Seating {
    pub fn new(host: Token, sitters: &[Sitter]) -> Self {
        let place = |&sitter| Place::of((sitter == Sitter::Here).then_some(host));
        let places = sitters.iter().map(place).collect();
        Self { host, places, speed: Speed::Normal, rematch: None, is_swapped: false }
    }

    /// Every person at the screen of the `host`.
    pub fn at_one_screen(host: Token, players: &[Player]) -> Self {
        let sitters = players.iter().map(|player| player.owner().map_or(Sitter::Here, Sitter::Bot));
        Self::new(host, &sitters.collect::<Vec<_>>())
    }

    /// The seating for a rematch: each of the `next` players keeps the device of the `last` game.
    pub fn again(&self, last: &[Player], next: &[Player]) -> Self {
        let seat = |player: &Player| last.iter().position(|other| other.name == player.name);
        let place = |player| Place::of(seat(player).and_then(|seat| self.places[seat].holder));
        Self { places: next.iter().map(place).collect(), rematch: None, is_swapped: false, ..*self }
    }

    /// The seats that people play at a device.
    pub fn seats_of(&self, device: Token, players: &[Player]) -> Vec<Seat> {
        self.people(Some(device), players)
    }

    /// Whether a device has a seat, even one that a bot minds.
    pub fn has_place(&self, device: Token) -> bool {
        self.places.iter().any(|place| place.holder == Some(device))
    }

    /// Whether any other device than the host's has a seat.
    pub fn has_guests(&self) -> bool {
        self.places.iter().any(|place| place.holder.is_some_and(|holder| holder != self.host))
    }

    /// The seats whose devices aren't connected.
    pub fn lost_seats(&self, is_connected: impl Fn(Token) -> bool) -> Vec<Seat> {
        let is_lost =
            |&seat: &Seat| self.places[seat].holder.is_some_and(|holder| !is_connected(holder));
        (0..self.places.len()).filter(is_lost).collect()
    }

    /// Gives a device everything that the `old` one had: its seats, and hosting.
    pub fn replace(&mut self, old: Token, new: Token) {
        for place in self.places.iter_mut().filter(|place| place.holder == Some(old)) {
            *place = Place::of(Some(new));
        }
        if self.host == old {
            self.host = new;
        }
    }

    /// The seats that wait for someone to join.
    pub fn open_seats(&self, players: &[Player]) -> Vec<Seat> {
        self.people(None, players)
    }

    /// Who takes a seat, as the host sees it.
    pub fn sitter(&self, seat: Seat, player: &Player) -> Sitter {
        match player.bot {
            Some(level) => Sitter::Bot(level),
            None if self.places[seat].holder == Some(self.host) => Sitter::Here,
            None => Sitter::Away,
        }
    }

    /// The seat that a pass is good for.
    pub fn seat_of_pass(&self, pass: Token) -> Option<Seat> {
        self.places.iter().position(|place| place.pass == pass)
    }

    /// Whether the device may give `seat` to another.
    pub fn may_move(&self, device: Token, seat: Seat) -> bool {
        self.places
            .get(seat)
            .is_some_and(|place| self.host == device || place.holder == Some(device))
    }

    /// The host, and every device that has a seat.
    pub fn devices(&self) -> Vec<String> {
        let holders = self.places.iter().filter_map(|place| place.holder);
        holders.chain([self.host]).map(String::from).collect()
    }

    fn people(&self, holder: Option<Token>, players: &[Player]) -> Vec<Seat> {
        let fits = |&seat: &Seat| self.places[seat].holder == holder && players[seat].bot.is_none();
        (0..players.len()).filter(fits).collect()
    }
}
