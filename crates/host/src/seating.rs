//! Who sits at a table: the names that are made up, and what a rematch keeps.

use std::sync::LazyLock;

use spillebord_core::{Level, Name, Player, Seat, Setup};
use spillebord_text::{Language, t};

use crate::Hosted;

/// The bot that set-up offers first.
pub const USUAL_BOT: Level = Level::Medium;

/// One for each seat of the largest table.
const BOT_NAMES: [&str; 8] = ["Freja", "Odin", "Saga", "Loke", "Idun", "Tor", "Sif", "Balder"];

/// The players for seats that each have a name or none, and a bot or a person.
pub fn players(lang: Language, seats: Vec<(Option<Name>, Option<Level>)>) -> Vec<Player> {
    let mut taken: Vec<_> = seats.iter().filter_map(|(name, _)| name.clone()).collect();
    let player = |(seat, (name, bot)): (Seat, (Option<Name>, Option<Level>))| {
        let for_bots = BOT_NAMES.iter().filter(|_| bot.is_some()).map(|&name| name.into());
        let numbered = (seat..).map(|seat| numbered_name(lang, seat));
        let name = name.unwrap_or_else(|| unused(for_bots.chain(numbered), &taken));
        taken.push(name.clone());
        Player { name, bot, stand_in: false, hinted: false }
    };
    seats.into_iter().enumerate().map(player).collect()
}

/// A bot with a name that nobody at the table has.
pub fn bot(level: Level, seated: &[Player]) -> Player {
    let seats = seated.iter().map(|player| (Some(player.name.clone()), player.bot));
    let mut all = players(Language::default(), seats.chain([(None, Some(level))]).collect());
    all.remove(seated.len())
}

fn unused(candidates: impl Iterator<Item = String>, taken: &[Name]) -> Name {
    let is_free = |name: &Name| taken.iter().all(|other| other.key() != name.key());
    candidates.flat_map(|name| Name::new(&name)).find(is_free).expect("numbers never run out")
}

/// What a person who gives no name is called.
pub fn numbered_name(lang: Language, seat: Seat) -> String {
    t!(lang, "player-number", number = seat + 1)
}

/// Whether a player's name is one that was made up, in any language.
pub fn is_made_up(player: &Player) -> bool {
    is_unnamed(&player.name)
        || player.owner().is_some() && BOT_NAMES.contains(&player.name.as_str())
}

/// Whether a name tells nobody who it is.
pub fn is_unnamed(name: &Name) -> bool {
    static WORDS: LazyLock<[String; Language::ALL.len()]> = LazyLock::new(|| {
        Language::ALL.map(|lang| numbered_name(lang, 0).to_lowercase().replace('1', ""))
    });
    let is_numbered = |key: String| {
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        word != key && WORDS.iter().any(|known| known == word)
    };
    !name.is_visible()
        || name.as_str().ends_with(|c: char| c.is_ascii_digit()) && is_numbered(name.key())
}

/// A name for `seat` that tells nobody who it is, and that nobody at the table has.
pub fn anonymous(lang: Language, seat: Seat, seated: &[Player]) -> Name {
    let taken: Vec<_> = seated.iter().map(|player| player.name.clone()).collect();
    unused((seat..).map(|seat| numbered_name(lang, seat)), &taken)
}

/// The same players in each other's roles. Someone who played alone gets the strongest bot.
pub fn swapped<P: Hosted>(players: &[Player]) -> Vec<Player> {
    let strongest = P::LEVELS.last().filter(|_| players.len() == 1);
    let computer = strongest.map(|&level| bot(level, players));
    computer.into_iter().chain(players.iter().rev().cloned()).collect()
}

/// The next game of the same players, with the roles swapped if `swap` and the game has any.
pub fn rematch<P: Hosted>(last: Setup<P::Rules>, swap: bool, seed: Option<u64>) -> Setup<P::Rules> {
    let players = if swap && P::HAS_ROLES { swapped::<P>(&last.players) } else { last.players };
    Setup { players, seed, ..last }
}
