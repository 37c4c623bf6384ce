//! Between a match and its saved game.

use super::{Match, State, check_players};
use crate::saved::FORMAT;
use crate::{
    Discard, Entry, Generator, LoadError, Loaded, MatchError, Position, Refusal, Restart, SavedGame,
};

impl<P: Position> Match<P> {
    /// The whole match as a document, secrets and generator included.
    pub fn save(&self) -> SavedGame<P> {
        SavedGame { history: self.history.clone(), ..self.head() }
    }

    /// The saved game without its history, at a cost that doesn't grow with the game.
    pub fn head(&self) -> SavedGame<P> {
        self.state.head()
    }

    /// A saved game that a player may read: it has no generator, so it is reseeded when opened.
    /// That goes for a finished game too, which an undo could reopen.
    pub fn share(&self) -> Result<SavedGame<P>, Refusal> {
        if self.position().has_secret() {
            return Err(Refusal::HoldsSecret);
        }
        Ok(SavedGame { generator: None, ..self.save() })
    }

    /// Opens a saved game from its JSON text.
    pub fn load(json: &str) -> Result<Loaded<P>, LoadError<MatchError<P::Error>>> {
        Self::restore(SavedGame::from_json(json)?).map_err(LoadError::SaveImpossible)
    }

    /// Opens a saved game, after checking its players and its position.
    pub fn restore(saved: SavedGame<P>) -> Result<Loaded<P>, MatchError<P::Error>> {
        let seats = saved.players.len();
        let position =
            P::restore(&saved.rules, seats, &saved.position).map_err(MatchError::Rule)?;
        check_players::<P>(&saved.players)?;
        let replayed = origin(&saved).and_then(|(origin, before)| {
            let steps = saved.history.get(before..)?;
            let sealed = sealed_steps(&origin, steps, &position, saved.real_dice)?;
            Some((origin, before, before + sealed))
        });
        let history_broken = replayed.is_none();
        let steps = saved.history.len();
        let (origin, before_origin, sealed) =
            replayed.unwrap_or_else(|| (position.clone(), steps, steps));
        let state = State {
            rules: saved.rules,
            players: saved.players,
            real_dice: saved.real_dice,
            hints: saved.hints,
            generator: saved.generator.unwrap_or_else(|| Generator::new(None)),
            position,
            origin,
            before_origin,
            sealed,
        };
        let game = Self { state, history: saved.history }.settled()?;
        Ok(Loaded { game, history_broken })
    }
}

impl<P: Position> State<P> {
    pub(super) fn head(&self) -> SavedGame<P> {
        let restart = || Restart { after: self.before_origin, position: self.origin.snapshot() };
        SavedGame {
            format: FORMAT,
            game: P::GAME.to_owned(),
            rules: self.rules.clone(),
            players: self.players.clone(),
            real_dice: self.real_dice,
            hints: self.hints,
            generator: Some(self.generator.clone()),
            position: self.position.snapshot(),
            restart: (!self.replays_from_start()).then(restart),
            history: Vec::new(),
        }
    }
}

/// Where the saved game says that replay begins, and after how many steps.
fn origin<P: Position>(saved: &SavedGame<P>) -> Option<(P, usize)> {
    let (rules, seats) = (&saved.rules, saved.players.len());
    Some(match &saved.restart {
        Some(restart) => (P::restore(rules, seats, &restart.position).ok()?, restart.after),
        None => (P::start(rules, seats).ok()?, 0),
    })
}

/// How many of `steps` can't be undone; `None` unless they lead from `origin` to `goal`.
fn sealed_steps<P: Position>(
    origin: &P,
    steps: &[Entry<P>],
    goal: &P,
    real_dice: bool,
) -> Option<usize> {
    let (mut position, mut sealed) = (origin.clone(), 0);
    for (index, step) in steps.iter().enumerate() {
        if step.reveals(&position, real_dice) {
            sealed = index + 1;
        }
        step.apply(&mut position, &mut Discard).ok()?;
    }
    (position == *goal).then_some(sealed)
}
