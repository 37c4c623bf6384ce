//! Which device has which seat.

use serde::{Deserialize, Serialize};
use spillebord_core::{Player, Seat};

use crate::setup::Sitter;
use crate::token::Token;

/// What a room keeps besides its match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// The device that set the table up.
    pub host: Token,
    pub places: Vec<Place>,
    pub speed: Speed,
    /// The link of the rematch, once there is one.
    pub rematch: Option<Token>,
}

/// One seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The device whose seat it is. It stays while a bot stands in.
    pub holder: Option<Token>,
    /// Moves the seat to the device that shows it, once.
    pub pass: Token,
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
        Self { holder, pass: Token::fresh() }
    }
}

impl Seating {
    pub fn new(host: Token, sitters: &[Sitter]) -> Self {
        let place = |&sitter| Place::of((sitter == Sitter::Here).then_some(host));
        let places = sitters.iter().map(place).collect();
        Self { host, places, speed: Speed::Normal, rematch: None }
    }

    /// The same devices in the same seats, with new passes.
    pub fn again(&self) -> Self {
        let places = self.places.iter().map(|place| Place::of(place.holder)).collect();
        Self { places, rematch: None, ..*self }
    }

    /// The seats that people play at a device.
    pub fn seats_of(&self, device: Token, players: &[Player]) -> Vec<Seat> {
        self.people(Some(device), players)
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
