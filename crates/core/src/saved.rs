//! The saved-game document.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};
use serde_json::error::Category;
use serde_json::value::{RawValue, to_raw_value};

use crate::{Entry, GameIdentity, Generator, LoadError, Match, Player, Position, Setup};

/// The version of the document that this release writes.
pub(crate) const FORMAT: u64 = 2;

/// The size of the largest saved game that is read.
pub const MAX_SAVE_BYTES: usize = 64 << 20;

/// The size of the largest part: the rules, the players, a position or a step of the history.
const MAX_PART_BYTES: usize = 256 << 10;

/// A match as one JSON document. It is unchecked until [`Match::restore`] opens it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        rename = "SavedGame",
        bound = "P::Rules: schemars::JsonSchema, P::Snapshot: schemars::JsonSchema, \
                 Entry<P>: schemars::JsonSchema"
    )
)]
pub struct SavedGame<P: Position> {
    /// The version of this document.
    pub format: u64,
    /// Which game it is.
    pub game: String,
    /// What tells this game from all others, in any file and on any device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameIdentity>,
    /// The variant being played.
    pub rules: P::Rules,
    /// The players, in seat order.
    pub players: Vec<Player>,
    /// Whether people throw their own dice.
    pub real_dice: bool,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// The chance to come. Without it, the game is reseeded when opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generator: Option<Generator>,
    /// Where play resumes.
    pub position: P::Snapshot,
    /// Where replay begins, if not at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restart: Option<Restart<P::Snapshot>>,
    /// Every step, oldest first.
    #[serde(serialize_with = "one_per_line")]
    pub history: Vec<Entry<P>>,
}

/// The point from which a history replays, when its beginning doesn't.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Restart<S> {
    /// How many steps come before it.
    pub after: usize,
    /// The position there.
    pub position: S,
}

/// A match that has just been opened.
#[derive(Debug)]
pub struct Loaded<P: Position> {
    /// The match, ready to go on.
    pub game: Match<P>,
    /// The history didn't lead to the saved position, so undo and review begin here.
    pub history_broken: bool,
}

impl<P: Position> SavedGame<P> {
    /// The document as readable JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a saved game is plain data") + "\n"
    }

    /// The same players and rules, for a new match with a fresh seed. People get their seats back.
    pub fn rematch(&self) -> Setup<P::Rules> {
        let afresh = |player: &Player| Player {
            bot: player.owner(),
            stand_in: false,
            hinted: false,
            ..player.clone()
        };
        let setup = Setup::new(self.rules.clone(), self.players.iter().map(afresh).collect());
        Setup { real_dice: self.real_dice, hints: self.hints, ..setup }
    }

    /// Format 1 doesn't say that a bot stands in, but a seat's first decision tells whose it is.
    pub fn find_stand_ins(&mut self) {
        let is_unsaid = |player: &&mut Player| self.format == 1 && player.bot.is_some();
        for (seat, player) in
            self.players.iter_mut().enumerate().filter(|(_, player)| is_unsaid(player))
        {
            let first =
                self.history.iter().find(|step| step.decision().is_some_and(|by| by.0 == seat));
            player.stand_in |= matches!(first, Some(Entry::Person { .. }));
        }
    }

    /// Reads a document of this game.
    pub fn from_json<E>(json: &str) -> Result<Self, LoadError<E>> {
        match saved_game_name(json)? {
            game if game == P::GAME => parse(json).and_then(|Parts { .. }| parse(json)),
            game => Err(LoadError::OtherGame(game)),
        }
    }
}

/// Which game a saved game is of, as in [`Position::GAME`].
pub fn saved_game_name<E>(json: &str) -> Result<String, LoadError<E>> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u64>,
        game: Option<String>,
    }

    if json.len() > MAX_SAVE_BYTES {
        return Err(LoadError::SaveTooLarge);
    }
    if unmarked(json).trim_start().starts_with(|first| first != '{') {
        return Err(LoadError::NotASave);
    }
    match parse(json)? {
        Header { format: Some(newer), .. } if newer > FORMAT => Err(LoadError::SaveTooNew(newer)),
        Header { format: Some(1..=FORMAT), game: Some(game) } => Ok(game),
        _ => Err(LoadError::NotASave),
    }
}

/// A first pass that only measures, because a part takes many times its size to read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Parts {
    rules: Small,
    players: Small,
    position: Small,
    restart: Small,
    history: Vec<Small>,
}

#[derive(Default)]
struct Small;

impl<'de> Deserialize<'de> for Small {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match <&RawValue>::deserialize(from)?.get().len() {
            ..=MAX_PART_BYTES => Ok(Self),
            _ => Err(de::Error::custom(format!("a part has at most {} kB", MAX_PART_BYTES >> 10))),
        }
    }
}

fn parse<T: DeserializeOwned, E>(json: &str) -> Result<T, LoadError<E>> {
    serde_json::from_str(unmarked(json)).map_err(|error| match error.classify() {
        Category::Eof => LoadError::SaveTruncated,
        _ => LoadError::SaveDamaged { line: error.line(), detail: error.to_string() },
    })
}

/// Windows editors begin a file with a byte-order mark, which JSON forbids.
fn unmarked(json: &str) -> &str {
    json.trim_start_matches('\u{feff}')
}

/// Indenting every step would make a long game many times as large, and no easier to read.
fn one_per_line<T: Serialize, S: Serializer>(steps: &[T], to: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = steps.iter().map(to_raw_value).collect();
    lines.map_err(S::Error::custom)?.serialize(to)
}
