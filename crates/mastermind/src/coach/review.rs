//! Judges each guess by what could be known when it was made, so that luck doesn't count.

use rayon::prelude::*;
use serde::Serialize;
use spillebord_core::random_stream;

use super::outlook::Outlook;
use super::{Coach, Method, Rating, Remaining};
use crate::clue::ruled_out_by;
use crate::{Clue, Code, Error, Row, Rules};

/// A guess is taken to be worth at least this many bits, when bits lost become guesses lost.
const MIN_BITS_PER_GUESS: f64 = 3.0;

/// How good the guesses of one game were.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// In the order in which they were made, up to the winning one, and as far as some code
    /// fitted the clues before them.
    pub guesses: Vec<Judged>,
}

/// One guess, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Judged {
    /// Its number, from 1.
    pub row: usize,
    /// What was guessed.
    pub guess: Code,
    /// What was answered.
    pub clue: Clue,
    /// The codes that fitted before it.
    pub before: Remaining,
    /// The codes that fitted after its clue.
    pub after: Remaining,
    /// The first earlier row whose clue ruled the guess out. A good probe does that too.
    pub contradicts: Option<usize>,
    /// What could be expected of the guess.
    pub played: Rating,
    /// The same for the best guess, which is the one played if none is better.
    pub best: Rating,
    /// How the best guess was found.
    pub method: Method,
    /// The guesses that it cost on average: exact where both ratings have their expected
    /// guesses, and else estimated from the information.
    pub loss: f64,
    /// The loss in a word.
    pub verdict: Verdict,
}

/// A guess's loss in a word.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// No guess that the coach knows is better.
    Best,
    /// It cost at most a tenth of a guess.
    Good,
    /// It cost at most a third of a guess.
    Fair,
    /// It cost more.
    Weak,
}

impl Review {
    /// Reviews the rows of a game. [`View::review`](crate::View::review) does so for one in hand.
    pub fn new(rules: Rules, rows: &[Row]) -> Result<Self, Error> {
        rules.board().check_rows(rows)?;
        Ok(Self::of_checked(rules, rows))
    }

    pub(super) fn of_checked(rules: Rules, rows: &[Row]) -> Self {
        Self::while_wanted(rules, rows, &|| true).expect("it is always wanted")
    }

    pub(super) fn while_wanted(
        rules: Rules,
        rows: &[Row],
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let played = rows.iter().position(Row::wins).map_or(rows.len(), |index| index + 1);
        let coach = |len: usize| Coach::new(rules, &rows[..len]).ok();
        let study = |&index: &usize| {
            let judgement = judge(&coach(index)?, rows[index].guess);
            Some((judgement, coach(index + 1).map_or(Remaining::Exactly(0), |c| c.remaining())))
        };
        let (mut guesses, mut before) = (Vec::new(), Remaining::Exactly(rules.board().size()));
        for batch in Vec::from_iter(0..played).chunks(rayon::current_num_threads()) {
            if !is_wanted() {
                return None;
            }
            let studies: Vec<_> = batch.par_iter().filter_map(study).collect();
            for (Judgement { played, best, method, loss }, after) in studies {
                let (earlier, Row { guess, clue }) = (&rows[..guesses.len()], rows[guesses.len()]);
                let after = after.at_most(before);
                guesses.push(Judged {
                    row: earlier.len() + 1,
                    guess,
                    clue,
                    before: std::mem::replace(&mut before, after),
                    after,
                    contradicts: ruled_out_by(earlier, guess),
                    played,
                    best,
                    method,
                    loss,
                    verdict: Verdict::of(loss),
                });
            }
        }
        Some(Self { guesses })
    }

    /// The guesses that all the choices together cost, on average.
    pub fn loss(&self) -> f64 {
        self.guesses.iter().fold(0.0, |sum, judged| sum + judged.loss)
    }
}

impl Verdict {
    fn of(loss: f64) -> Self {
        match loss {
            ..=0.0 => Self::Best,
            ..=0.1 => Self::Good,
            _ if loss <= 1.0 / 3.0 => Self::Fair,
            _ => Self::Weak,
        }
    }
}

impl Remaining {
    /// A clue never adds codes, though one estimate may come out above another.
    fn at_most(self, before: Self) -> Self {
        match self {
            Self::About(count) => Self::About(count.min(before.count())),
            Self::Exactly(_) => self,
        }
    }
}

/// The part of [`Judged`] that takes a search.
struct Judgement {
    played: Rating,
    best: Rating,
    method: Method,
    loss: f64,
}

fn judge(coach: &Coach, guess: Code) -> Judgement {
    let random = &mut random_stream(0, 0);
    let (choice, outlook) = (coach.choose(random), Outlook::new(coach, random));
    let best = outlook.rate(choice.guess, choice.total);
    let played = outlook.rate(guess, choice.total.and_then(|_| outlook.total_after(guess)));
    let loss = match (played.expected_guesses, best.expected_guesses) {
        (Some(played), Some(best)) => (played - best).max(0.0),
        _ if outlook.is_last_chance() => f64::from(ruled_out_by(&coach.rows, guess).is_some()),
        _ if coach.might_give(guess, best.guess) => 0.0,
        // Whatever the method, a guess that can't win and tells nothing is one thrown away.
        _ if played.bits == 0.0 && ruled_out_by(&coach.rows, guess).is_some() => 1.0,
        _ => outlook.shortfall(guess, best.guess) / best.bits.max(MIN_BITS_PER_GUESS),
    };
    Judgement { played, best: if loss > 0.0 { best } else { played }, method: choice.method, loss }
}
