//! The questions before a game.

use spillebord_core::{Match, Setup};
use spillebord_store::{GameId, Store, Venue};
use spillebord_text::{Language, t};

use super::{PlayFlags, Screen, rules, seating};
use crate::dialogue::{Console, Flow, Menu};

/// How many unfinished games are offered.
const RESUMABLE: u32 = 5;

/// Offers the unfinished games, and returns the one to resume.
pub fn offer_resuming<P: Screen>(console: &mut Console, store: &Store) -> Flow<Option<GameId>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Start {
        Resume(GameId),
        New,
        Forget,
    }

    let lang = console.lang;
    let open = store.open_games(Venue::Terminal, P::KIND, RESUMABLE)?;
    let Some(latest) = open.first() else { return Ok(None) };
    let resume = open.iter().map(|game| {
        let names = lang.list(game.players.iter().map(|player| player.name.as_str()));
        (Start::Resume(game.id), t!(lang, "term-resume", players = names), game.updated.clone())
    });
    let others = [
        (Start::New, t!(lang, "term-new-game"), String::new()),
        (Start::Forget, t!(lang, "term-forget", count = open.len()), String::new()),
    ];
    let menu = Menu::with_notes(resume.chain(others));
    match console.choose(t!(lang, "term-choice"), &menu, Start::Resume(latest.id))? {
        Start::Resume(id) => return Ok(Some(id)),
        Start::Forget if console.confirm(t!(lang, "term-sure"), false)? => {
            open.iter().try_for_each(|game| store.put_aside(game.id))?;
        }
        Start::Forget | Start::New => {}
    }
    Ok(None)
}

/// Asks for whatever the flags leave open, with last time's answers as the defaults.
pub fn ask_game<P: Screen>(
    console: &mut Console,
    store: &Store,
    flags: &PlayFlags<P>,
    seed: Option<u64>,
) -> Flow<Match<P>> {
    // A stored game that can't be read is no reason to refuse a new one.
    let last = store.last_setup::<P>(Venue::Terminal).ok().flatten();
    let last = last.unwrap_or_else(|| Setup::new(P::Rules::default(), Vec::new()));
    let players = P::ask_players(console, &flags.own, &last.players)?;
    let offered = if flags.rules.given.is_empty() { last.rules } else { flags.rules.rules()? };
    let rules = rules::ask_choices::<P>(console, &flags.rules, offered)?;
    let mut setup = flags.setup(rules, players, seed);
    setup.hints &= last.hints || flags.coach;
    rules::ask_changes::<P>(console, &mut setup)?;
    if P::HAS_DICE && !setup.real_dice {
        setup.real_dice = console.confirm(t!(console.lang, "term-real-dice"), last.real_dice)?;
    }
    Ok(Match::new(setup)?)
}

/// The players and the rules, as a game begins or is taken up again.
pub fn introduce<P: Screen>(lang: Language, game: &Match<P>) -> String {
    let players = seating::roll_call(lang, game.players());
    format!("{players}\n{}", P::rules_summary(lang, game.rules()))
}
