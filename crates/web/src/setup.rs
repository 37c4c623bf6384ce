//! Reads the set-up form.

use spillebord_core::{Level, Match, Name, Player, Seat, Setup};
use spillebord_text::{Language, t};

use crate::screen::{Form, Problem, Screen};

const BOT_NAMES: [&str; 8] = ["Freja", "Loke", "Saga", "Odin", "Idun", "Tor", "Sif", "Balder"];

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
    pub fn all<P: Screen>() -> impl Iterator<Item = Self> {
        [Self::Here, Self::Away].into_iter().chain(P::LEVELS.iter().copied().map(Self::Bot))
    }

    pub(crate) fn read<P: Screen>(code: &str) -> Result<Self, Problem> {
        Self::all::<P>().find(|sitter| sitter.code() == code).ok_or_else(Problem::malformed)
    }

    pub(crate) fn level(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}

/// The match that a set-up form asks for, and who takes each seat. Blank names are made up.
pub fn read<P: Screen>(
    form: &Form,
    lang: Language,
    seed: Option<u64>,
) -> Result<(Match<P>, Vec<Sitter>), Problem> {
    let sitters = form.all("seat_sitter").take(P::SEATS.end() + 1).map(Sitter::read::<P>);
    let sitters = sitters.collect::<Result<Vec<_>, _>>()?;
    let typed = form.all("seat_name").chain(std::iter::repeat("")).take(sitters.len());
    let typed = typed.map(|name| (!name.trim().is_empty()).then(|| Name::new(name)).transpose());
    let typed = typed.collect::<Result<Vec<_>, _>>()?;

    let mut taken: Vec<_> = typed.iter().flatten().map(Name::key).collect();
    let mut players = Vec::new();
    for (seat, (name, sitter)) in typed.into_iter().zip(&sitters).enumerate() {
        let name = name.unwrap_or_else(|| unused_name(lang, seat, *sitter, &taken));
        taken.push(name.key());
        players.push(Player { name, bot: sitter.level(), hinted: false });
    }
    let real_dice = P::HAS_DICE && form.flag("real_dice");
    let (rules, hints) = (crate::rule_form::read(form)?, form.flag("hints"));
    Ok((Match::new(Setup { rules, players, seed, real_dice, hints })?, sitters))
}

/// What a person who gives no name is called.
pub(crate) fn numbered_name(lang: Language, seat: Seat) -> String {
    t!(lang, "web-player-number", number = seat + 1)
}

/// Whether a name is one that set-up made up for this seat, in any language.
pub(crate) fn is_made_up(player: &Player, seat: Seat) -> bool {
    let name = player.name.as_str();
    match player.bot {
        Some(_) => BOT_NAMES.contains(&name),
        None => Language::ALL.iter().any(|&lang| numbered_name(lang, seat) == name),
    }
}

fn unused_name(lang: Language, seat: Seat, sitter: Sitter, taken: &[String]) -> Name {
    let for_bots = BOT_NAMES.iter().filter(|_| sitter.level().is_some()).map(|&name| name.into());
    let candidates = for_bots.chain((seat..).map(|seat| numbered_name(lang, seat)));
    let mut names = candidates.filter_map(|name| Name::new(&name).ok());
    names.find(|name| !taken.contains(&name.key())).expect("the numbers never run out")
}
