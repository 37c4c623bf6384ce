//! The questions before a game.

use spillebord_core::{Match, Setup};
use spillebord_table::{GameId, Store, Venue};
use spillebord_text::{Language, input, t};

use super::{PlayFlags, Screen, seating};
use crate::dialogue::{Console, Flow, Menu, Question, yes_no};

/// How many unfinished games are offered.
const RESUMABLE: u32 = 5;

/// A rule that can be changed at set-up, and what the rules would then be.
pub struct Setting<R> {
    label: String,
    value: Value<R>,
}

enum Value<R> {
    Switch(bool, Box<dyn Fn(bool) -> Flow<R>>),
    Number(String, Box<dyn Fn(u32) -> Flow<R>>),
}

impl<R: 'static> Setting<R> {
    /// A rule that is on or off.
    pub fn switch(label: String, on: bool, set: impl Fn(bool) -> Flow<R> + 'static) -> Self {
        Self { label, value: Value::Switch(on, Box::new(set)) }
    }

    /// A rule that is a number, which is `shown` as it would be typed.
    pub fn number(label: String, shown: String, set: impl Fn(u32) -> Flow<R> + 'static) -> Self {
        Self { label, value: Value::Number(shown, Box::new(set)) }
    }

    fn map<S>(self, then: impl Fn(R) -> S + 'static) -> Setting<S> {
        let value = match self.value {
            Value::Switch(on, set) => Value::Switch(on, Box::new(move |on| set(on).map(&then))),
            Value::Number(now, set) => Value::Number(now, Box::new(move |n| set(n).map(&then))),
        };
        Setting { label: self.label, value }
    }

    fn shown(&self, lang: Language) -> String {
        match &self.value {
            Value::Switch(on, _) => yes_no(lang, *on),
            Value::Number(shown, _) => shown.clone(),
        }
    }
}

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
            open.iter().try_for_each(|game| store.close(game.id))?;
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
    let rules = if P::sets_rules(&flags.own) { P::rules(&flags.own)? } else { last.rules };
    let rules = P::ask_rules(console, &flags.own, rules)?;
    let mut setup = flags.setup(rules, players, seed);
    setup.hints &= last.hints || flags.coach;
    let mut setup = ask_settings::<P>(console, setup)?;
    if P::HAS_DICE && !setup.real_dice {
        setup.real_dice = console.confirm(t!(console.lang, "term-real-dice"), last.real_dice)?;
    }
    Ok(Match::new(setup)?)
}

/// The game's own settings, and then whether hints are allowed.
fn settings<P: Screen>(lang: Language, setup: &Setup<P::Rules>) -> Vec<Setting<Setup<P::Rules>>> {
    let within = |setting: Setting<P::Rules>| {
        let setup = setup.clone();
        setting.map(move |rules| Setup { rules, ..setup.clone() })
    };
    let rest = setup.clone();
    let hints = Setting::switch(t!(lang, "term-hints"), setup.hints, move |hints| {
        Ok(Setup { hints, ..rest.clone() })
    });
    P::settings(lang, &setup.rules).into_iter().map(within).chain([hints]).collect()
}

fn ask_settings<P: Screen>(
    console: &mut Console,
    mut setup: Setup<P::Rules>,
) -> Flow<Setup<P::Rules>> {
    let (lang, done) = (console.lang, t!(console.lang, "term-done"));
    loop {
        let settings = settings::<P>(lang, &setup);
        let items = settings.iter().enumerate();
        let menu =
            Menu::with_notes(items.map(|(at, one)| (at, one.label.clone(), one.shown(lang))));
        console.show(menu.list());
        let question = menu.question(lang, t!(lang, "term-change-rule"), None).or(&done);
        let read = |typed: &str| {
            if typed.to_lowercase() == done || input::yes_or_no(typed) == Ok(false) {
                return Ok(None);
            }
            let setting = &settings[menu.read(typed)?];
            match &setting.value {
                Value::Switch(on, set) => set(!on).map(|_| Some(setting)),
                Value::Number(..) => Ok(Some(setting)),
            }
        };
        let Some(Setting { label, value }) = console.ask(&question, read)? else {
            return Ok(setup);
        };
        setup = match value {
            Value::Switch(on, set) => set(!on)?,
            Value::Number(shown, set) => {
                let question = Question::new(label.clone(), t!(lang, "input-not-a-number"));
                console.ask(&question.or(shown), |typed| set(input::amount(typed)?))?
            }
        };
    }
}

/// The players and the rules, as a game begins or is taken up again.
pub fn introduce<P: Screen>(lang: Language, game: &Match<P>) -> String {
    let players = seating::roll_call(lang, game.players());
    format!("{players}\n{}", P::rules_summary(lang, game.rules()))
}
