use std::sync::OnceLock;

use rand::Rng;
use serde::{Deserialize, Serialize};
use spillebord_core::{Die, Level, Seat, Sink, Waiting};

use crate::clue::ruled_out_by;
use crate::fitting::{Inquiry, any_fits};
use crate::{
    Action, ActionKind, BREAKER, Chance, Clue, Code, Ending, Error, Event, MAKER, Row, Rules, View,
};

/// Once corrections have taken this much work, no event tells whether a further one has made a code
/// fit. That takes a search, and a saved game can hold any number of them.
const MAX_CORRECTION_WORK: u64 = 30_000_000;

/// One game of Mastermind, secret included. Show players a [`View`] of it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) has_maker: bool,
    pub(crate) facts: Snapshot,
    /// Whether some code fits the rows. It takes a search, so it waits until it is needed.
    fits: OnceLock<bool>,
    /// The work of the searches after corrections, since the position was started or restored.
    correction_work: u64,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.has_maker, &self.facts) == (other.rules, other.has_maker, &other.facts)
    }
}

impl Eq for Position {}

/// A position as it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot {
    pub(crate) secret: Secret,
    /// The guesses that have their clues.
    pub(crate) rows: Vec<Row>,
    /// The guess that waits for the maker's clue.
    pub(crate) unanswered: Option<Code>,
    pub(crate) gave_up: bool,
}

/// What the program knows of the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Secret {
    #[default]
    Unchosen,
    /// Drawn or typed, so that the program gives the clues.
    Known {
        code: Code,
    },
    InMind,
    /// It was in mind, and was shown at the end.
    Revealed {
        code: Code,
    },
    Abandoned,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Stage {
    /// The secret is yet to be made or drawn.
    Making,
    /// The breaker has to guess.
    Guessing,
    /// The maker has to give a clue.
    Answering,
    /// No code fits the clues, and the maker has to put that right.
    Contradiction,
    /// The code wasn't broken, and the maker has to show it.
    Revealing,
    /// The game has ended.
    Over {
        /// How it ended.
        ending: Ending,
    },
}

impl Position {
    /// Whether the stage allows this kind of action, by the seat that it belongs to.
    pub(crate) fn allows(&self, kind: ActionKind) -> bool {
        let Snapshot { secret, rows, .. } = &self.facts;
        let in_mind = *secret == Secret::InMind && !self.is_over();
        let making = *secret == Secret::Unchosen && self.has_maker;
        match kind {
            ActionKind::Guess | ActionKind::GiveUp => self.stage() == Stage::Guessing,
            ActionKind::TypeSecret => making || (in_mind && !self.breaker_is_done()),
            ActionKind::KeepInMind => making,
            ActionKind::GiveClue => self.stage() == Stage::Answering,
            ActionKind::Correct => in_mind && !rows.is_empty(),
            ActionKind::Reveal => matches!(self.stage(), Stage::Contradiction | Stage::Revealing),
            ActionKind::Abandon => in_mind,
        }
    }

    /// The secret, if it was drawn, typed, revealed or guessed.
    pub(crate) fn secret(&self) -> Option<Code> {
        match (self.facts.secret, self.ending()) {
            (Secret::Known { code } | Secret::Revealed { code }, _) => Some(code),
            (_, Some(Ending::Broken { guesses })) => Some(self.facts.rows[guesses - 1].guess),
            _ => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    fn breaker_is_done(&self) -> bool {
        self.facts.gave_up || self.facts.rows.len() >= self.rules.max_guesses()
    }

    /// How the game has ended. This takes no search, since a winning clue leaves one code to try.
    fn ending(&self) -> Option<Ending> {
        let Snapshot { secret, ref rows, gave_up, .. } = self.facts;
        let is_ruled_out = |code| ruled_out_by(rows, code).is_some();
        match (secret, rows.iter().position(Row::wins)) {
            (Secret::Unchosen, _) | (Secret::InMind, None) => None,
            (Secret::Abandoned, _) => Some(Ending::Abandoned),
            (Secret::Revealed { code }, _) if is_ruled_out(code) => Some(Ending::WrongClues),
            (Secret::InMind, Some(index)) if is_ruled_out(rows[index].guess) => None,
            (_, Some(index)) => Some(Ending::Broken { guesses: index + 1 }),
            _ if gave_up => Some(Ending::GaveUp),
            _ => self.breaker_is_done().then_some(Ending::OutOfGuesses),
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        let fits = || *self.fits.get_or_init(|| any_fits(self.rules.board(), &self.facts.rows));
        match (self.ending(), self.facts.secret) {
            (Some(ending), _) => Stage::Over { ending },
            (_, Secret::Unchosen) => Stage::Making,
            (_, Secret::InMind) if !fits() => Stage::Contradiction,
            _ if self.breaker_is_done() => Stage::Revealing,
            _ if self.facts.unanswered.is_some() => Stage::Answering,
            _ => Stage::Guessing,
        }
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Error> {
        let board = self.rules.board();
        match action.kind() {
            _ if self.is_over() => return Err(Error::GameOver),
            kind if kind.seat() != seat && kind.seat() == BREAKER => {
                return Err(Error::OnlyBreaker);
            }
            kind if kind.seat() != seat => return Err(Error::OnlyMaker),
            kind if !self.allows(kind) => return Err(Error::NotNow),
            _ => {}
        }
        match *action {
            Action::Guess { code } | Action::TypeSecret { code } | Action::Reveal { code } => {
                board.check_code(code).map(drop)
            }
            Action::Correct { row, .. } if !(1..=self.facts.rows.len()).contains(&row) => {
                Err(Error::NoSuchRow(row))
            }
            Action::GiveClue { clue } | Action::Correct { clue, .. } => {
                board.check_clue(clue).map(drop)
            }
            Action::GiveUp | Action::KeepInMind | Action::Abandon => Ok(()),
        }
    }

    fn guess(&mut self, guess: Code, events: &mut impl Sink<Event>) {
        let probe = ruled_out_by(&self.facts.rows, guess).is_some();
        events.emit(Event::Guessed { row: self.facts.rows.len() + 1, guess, probe });
        self.facts.unanswered = Some(guess);
    }

    fn answer(&mut self, clue: impl FnOnce(Code) -> Clue, events: &mut impl Sink<Event>) {
        if let Some(guess) = self.facts.unanswered.take() {
            let clue = clue(guess);
            self.facts.rows.push(Row { guess, clue });
            self.fits.take();
            events.emit(Event::Answered { row: self.facts.rows.len(), guess, clue });
        }
    }

    fn correct(&mut self, row: usize, clue: Clue, events: &mut impl Sink<Event>) {
        let Row { guess, clue: was } = self.facts.rows[row - 1];
        if clue != was {
            self.facts.rows[row - 1].clue = clue;
            self.fits.take();
            events.emit(Event::Corrected { row, guess, was, clue });
        }
    }

    /// Finds out whether a code fits, unless corrections have used up their work. Tells if it did.
    fn search_after_correction(&mut self) -> bool {
        let is_allowed = self.correction_work <= MAX_CORRECTION_WORK;
        if is_allowed {
            let mut inquiry = Inquiry::new(self.rules.board());
            self.fits.get_or_init(|| inquiry.any_fits(&self.facts.rows));
            self.correction_work += inquiry.work();
        }
        is_allowed
    }

    fn type_secret(&mut self, code: Code, events: &mut impl Sink<Event>) {
        self.facts.secret = Secret::Known { code };
        events.emit(Event::SecretTyped);
        for row in 1..=self.facts.rows.len() {
            self.correct(row, code.clue(self.facts.rows[row - 1].guess), events);
        }
    }

    fn reveal(&mut self, code: Code, events: &mut impl Sink<Event>) {
        self.facts.secret = Secret::Revealed { code };
        for (row, &Row { guess, clue: was }) in (1..).zip(&self.facts.rows) {
            let clue = code.clue(guess);
            if clue != was {
                events.emit(Event::WrongClue { row, guess, was, clue });
            }
        }
    }

    /// Gives the clue if the program can, and tells what stage the game has come to.
    fn move_on(&mut self, events: &mut impl Sink<Event>) {
        if let Secret::Known { code } = self.facts.secret {
            self.answer(|guess| code.clue(guess), events);
        }
        match self.stage() {
            Stage::Contradiction => events.emit(Event::Contradiction),
            Stage::Revealing => events.emit(Event::RevealWanted),
            Stage::Over { ending } => events.emit(Event::Ended { ending, secret: self.secret() }),
            Stage::Making | Stage::Guessing | Stage::Answering => {}
        }
    }

    /// Checks that play could have led to the facts.
    fn check_facts(&self) -> Result<(), Error> {
        let Snapshot { secret, ref rows, unanswered, gave_up } = self.facts;
        let board = self.rules.board();
        let used = rows.len() + usize::from(unanswered.is_some() || gave_up);
        if used > self.rules.max_guesses() || (gave_up && unanswered.is_some()) {
            return Err(Error::ImpossiblePosition);
        }
        board.check_rows(rows)?;
        for code in unanswered.into_iter().chain(self.secret()) {
            board.check_code(code)?;
        }
        let fits = |code| ruled_out_by(rows, code).is_none();
        let possible = match secret {
            Secret::Unchosen => used == 0,
            Secret::Known { code } => fits(code) && unanswered.is_none(),
            Secret::Revealed { code } => self.has_maker && (self.breaker_is_done() || !fits(code)),
            Secret::InMind | Secret::Abandoned => self.has_maker,
        };
        if possible { Ok(()) } else { Err(Error::ImpossiblePosition) }
    }
}

impl spillebord_core::Position for Position {
    const GAME: &'static str = "mastermind";
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Medium, Level::Perfect];

    type Rules = Rules;
    type Action = Action;
    type Chance = Chance;
    type Event = Event;
    type Error = Error;
    type Snapshot = Snapshot;
    type View<'a> = View<'a>;

    fn start(rules: &Rules, seats: usize) -> Result<Self, Error> {
        if !(1..=2).contains(&seats) {
            return Err(Error::WrongSeatCount);
        }
        let (facts, fits) = (Snapshot::default(), OnceLock::new());
        Ok(Self { rules: *rules, has_maker: seats > MAKER, facts, fits, correction_work: 0 })
    }

    fn restore(rules: &Rules, seats: usize, snapshot: &Snapshot) -> Result<Self, Error> {
        let position = Self { facts: snapshot.clone(), ..Self::start(rules, seats)? };
        position.check_facts()?;
        Ok(position)
    }

    fn snapshot(&self) -> Snapshot {
        self.facts.clone()
    }

    fn waiting(&self) -> Waiting {
        match self.stage() {
            Stage::Making if !self.has_maker => Waiting::Draw,
            Stage::Guessing => Waiting::Seat(BREAKER),
            Stage::Over { .. } => Waiting::Over,
            _ => Waiting::Seat(MAKER),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View<'_> {
        View::new(self, seat)
    }

    fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        self.check(seat, action)?;
        match *action {
            Action::Guess { code } => self.guess(code, events),
            Action::GiveUp => self.facts.gave_up = true,
            Action::TypeSecret { code } => self.type_secret(code, events),
            Action::KeepInMind => {
                self.facts.secret = Secret::InMind;
                events.emit(Event::SecretInMind);
            }
            Action::GiveClue { clue } => self.answer(|_| clue, events),
            Action::Correct { row, clue } => {
                self.correct(row, clue, events);
                if !self.is_over() && !self.search_after_correction() {
                    return Ok(());
                }
            }
            Action::Reveal { code } => self.reveal(code, events),
            Action::Abandon => self.facts.secret = Secret::Abandoned,
        }
        self.move_on(events);
        Ok(())
    }

    fn sample(&self, random: &mut impl Rng) -> Option<Chance> {
        let draw = || Chance { secret: self.rules.board().random_code(random) };
        (self.waiting() == Waiting::Draw).then(draw)
    }

    fn resolve(&mut self, chance: &Chance, events: &mut impl Sink<Event>) -> Result<(), Error> {
        if self.waiting() != Waiting::Draw {
            return Err(Error::NotNow);
        }
        self.facts.secret = Secret::Known { code: self.rules.board().check_code(chance.secret)? };
        events.emit(Event::SecretDrawn);
        self.move_on(events);
        Ok(())
    }

    fn thrown(_: &[Die]) -> Option<Chance> {
        None
    }

    fn has_secret(&self) -> bool {
        matches!(self.facts.secret, Secret::Known { .. }) && !self.is_over()
    }
}

#[cfg(test)]
mod tests {
    use spillebord_core::Position as _;

    use super::*;
    use crate::Suspect;
    use crate::fitting::tests::hard_rows;

    #[test]
    fn corrections_take_bounded_work_and_the_verdict_stays_right() {
        let (board, rows) = hard_rows();
        let facts = Snapshot { secret: Secret::InMind, rows, ..Snapshot::default() };
        let mut position = Position::restore(&Rules::new(board), 2, &facts).unwrap();
        let mut searches = 0;
        for black in (0..=6).cycle().take(7000).chain([2]) {
            let correction = Action::Correct { row: 1, clue: Clue::new(black, 6 - black) };
            position.act(MAKER, &correction, &mut Vec::new()).unwrap();
            searches += usize::from(position.fits.get().is_some());
        }
        assert!((10..100).contains(&searches), "{searches}");
        assert_eq!(position.stage(), Stage::Contradiction);
        let Suspect { row, could_be, .. } =
            position.view(None).diagnosis().unwrap().suspects.remove(0);
        position.act(MAKER, &Action::Correct { row, clue: could_be[0] }, &mut Vec::new()).unwrap();
        assert_eq!(position.stage(), Stage::Guessing);
    }
}
