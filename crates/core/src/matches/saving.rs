//! Between a match and its saved game.

use super::{Match, State, check_players};
use crate::saved::FORMAT;
use crate::{
    Discard, Entry, Generator, LoadError, Loaded, MAX_SAVE_BYTES, MatchError, Position, Refusal,
    Restart, SavedGame,
};

impl<P: Position> Match<P> {
    /// The whole match as a document, secrets and generator included.
    ///
    /// Whatever is saved can be loaded: a history that would make the document larger than
    /// [`MAX_SAVE_BYTES`] loses its oldest steps, and replay begins after those.
    pub fn save(&self) -> SavedGame<P> {
        let dropped = self.history.len() - self.steps_that_fit();
        let mut saved = SavedGame { history: self.history[dropped..].to_vec(), ..self.head() };
        if dropped > 0 {
            let begin = dropped.max(self.state.before_origin);
            let position = self.position_after(begin).snapshot();
            saved.restart = Some(Restart { after: begin - dropped, position });
        }
        saved
    }

    /// How many of the latest steps there is room for in a saved game.
    fn steps_that_fit(&self) -> usize {
        // What is left holds the head, and each step's line may be indented and end in CRLF.
        const ROOM: usize = MAX_SAVE_BYTES - (1 << 20);
        const AROUND_STEP: usize = 8;
        const LONGEST_STEP: usize = 1 << 10;
        if self.history.len() <= ROOM / LONGEST_STEP {
            return self.history.len();
        }
        let mut used = 0;
        let fits = |step: &&Entry<P>| {
            used += AROUND_STEP + serde_json::to_vec(step).expect("a step is plain data").len();
            used <= ROOM
        };
        self.history.iter().rev().take_while(fits).count()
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
    pub fn restore(mut saved: SavedGame<P>) -> Result<Loaded<P>, MatchError<P::Error>> {
        saved.find_stand_ins();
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
            id: saved.id,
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
            id: self.id,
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
