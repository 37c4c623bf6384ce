use serde::Serialize;
use spillebord_core::{Position as _, Seat};
use strum::VariantArray;

use crate::clue::ruled_out_by;
use crate::diagnosis::suspects;
use crate::{
    ActionKind, Board, Clue, Code, Diagnosis, Ending, MAKER, Position, Remark, Row, Rules, Stage,
};

/// What one seat may know and do.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Seen"))]
#[serde(into = "Seen")]
pub struct View<'a> {
    position: &'a Position,
    seat: Option<Seat>,
}

/// A row as it is shown on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Line {
    /// Its number, from 1.
    pub row: usize,
    /// What was guessed.
    pub guess: Code,
    /// What was answered; `None` while the maker has yet to.
    pub clue: Option<Clue>,
    /// Whether earlier clues rule the guess out, so that it can only gather information.
    pub probe: bool,
    /// The right clue, if the secret that was revealed shows that another was given.
    pub true_clue: Option<Clue>,
}

impl<'a> View<'a> {
    pub(crate) fn new(position: &'a Position, seat: Option<Seat>) -> Self {
        Self { position, seat }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.position.rules
    }

    /// Which codes there are.
    pub fn board(&self) -> Board {
        self.rules().board()
    }

    /// Whether a seat makes the code. If not, it is random.
    pub fn has_maker(&self) -> bool {
        self.position.has_maker
    }

    /// How far the game has come.
    pub fn stage(&self) -> Stage {
        self.position.stage()
    }

    /// The seat that play waits for.
    pub fn to_act(&self) -> Option<Seat> {
        self.position.waiting().seat()
    }

    /// The guesses that have their clues, oldest first.
    pub fn rows(&self) -> &'a [Row] {
        &self.position.facts.rows
    }

    /// The guess that waits for the maker's clue.
    pub fn unanswered(&self) -> Option<Code> {
        self.position.facts.unanswered
    }

    /// Every guess as the board shows it, the unanswered one included.
    pub fn lines(&self) -> Vec<Line> {
        let answered = self.rows().iter().map(|row| (row.guess, Some(row.clue)));
        let guesses = answered.chain(self.unanswered().map(|guess| (guess, None)));
        let line = |(index, (guess, clue)): (usize, (Code, Option<Clue>))| {
            let truth = self.secret().map(|secret| secret.clue(guess));
            Line {
                row: index + 1,
                guess,
                clue,
                probe: ruled_out_by(&self.rows()[..index], guess).is_some(),
                true_clue: truth.filter(|&truth| clue.is_some_and(|clue| clue != truth)),
            }
        };
        guesses.enumerate().map(line).collect()
    }

    /// How many more guesses the limit allows.
    pub fn guesses_left(&self) -> usize {
        self.rules().max_guesses() - self.rows().len() - usize::from(self.unanswered().is_some())
    }

    /// The first row, from 1, whose clue shows that `code` isn't the secret.
    pub fn ruled_out_by(&self, code: Code) -> Option<usize> {
        ruled_out_by(self.rows(), code)
    }

    /// Whether this seat may take such an action now.
    pub fn may(&self, kind: ActionKind) -> bool {
        self.seat == Some(kind.seat()) && self.position.allows(kind)
    }

    /// The kinds of action that this seat may take now, with any code or clue of the board.
    pub fn actions(&self) -> Vec<ActionKind> {
        ActionKind::VARIANTS.iter().copied().filter(|&kind| self.may(kind)).collect()
    }

    /// Which clue could be the wrong one, while no code fits them all. This takes a bounded search.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        (self.stage() == Stage::Contradiction).then(|| suspects(self.board(), self.rows()))
    }

    /// What to say of the guess in `row`, from 1, if earlier clues ruled it out. That is help, so
    /// without `hints` nothing is said until the game is over.
    pub fn remark(&self, row: usize, hints: bool) -> Option<Remark> {
        let earlier = self.rows().get(..row.checked_sub(1)?)?;
        let guess = self.rows().get(earlier.len()).map(|row| row.guess).or(self.unanswered())?;
        (hints || self.position.is_over()).then(|| Remark::on(guess, self.rules(), earlier))?
    }

    /// The secret: for the maker who typed it, and for everyone at the end.
    pub fn secret(&self) -> Option<Code> {
        self.position.secret().filter(|_| self.seat == Some(MAKER) || self.position.is_over())
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.stage() {
            Stage::Over { ending } => Some(ending),
            _ => None,
        }
    }

    /// What the game adds to the breaker's average: the guesses that it took, or the limit plus
    /// one for a code that wasn't broken. `None` before the end, and for a game that doesn't count.
    pub fn score(&self) -> Option<usize> {
        match self.ending()? {
            Ending::Broken { guesses } => Some(guesses),
            Ending::OutOfGuesses | Ending::GaveUp => Some(self.rules().max_guesses() + 1),
            Ending::WrongClues | Ending::Abandoned => None,
        }
    }
}

/// What one seat may know and do.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Seen {
    /// Whose view this is; null for an onlooker.
    seat: Option<Seat>,
    rules: Rules,
    stage: Stage,
    rows: Vec<Line>,
    guesses_left: usize,
    /// The kinds of action that this seat may take now.
    actions: Vec<ActionKind>,
    /// Which clue could be the wrong one, while no code fits them all.
    diagnosis: Option<Diagnosis>,
    /// For the maker who typed it, and for everyone at the end.
    secret: Option<Code>,
    /// What the game adds to the breaker's average, if it is over and counts.
    score: Option<usize>,
}

impl From<View<'_>> for Seen {
    fn from(view: View<'_>) -> Self {
        Self {
            seat: view.seat,
            rules: view.rules(),
            stage: view.stage(),
            rows: view.lines(),
            guesses_left: view.guesses_left(),
            actions: view.actions(),
            diagnosis: view.diagnosis(),
            secret: view.secret(),
            score: view.score(),
        }
    }
}
