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
    /// In the order in which they were made, as far as some code fitted the clues before them.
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
        let coaches: Vec<_> =
            (0..=rows.len()).map_while(|len| Coach::new(rules, &rows[..len]).ok()).collect();
        let mut remaining: Vec<_> = coaches.par_iter().map(Coach::remaining).collect();
        remaining.push(Remaining::Exactly(0));
        let turns = coaches.par_iter().zip(rows).zip(remaining.par_windows(2));
        let judged = turns.map(|((coach, row), left)| judge(coach, row, left[0], left[1]));
        Self { guesses: judged.collect() }
    }

    /// The guesses that all the choices together cost, on average.
    pub fn loss(&self) -> f64 {
        self.guesses.iter().fold(0.0, |sum, judged| sum + judged.loss)
    }
}

fn judge(coach: &Coach, &Row { guess, clue }: &Row, before: Remaining, after: Remaining) -> Judged {
    let random = &mut random_stream(0, 0);
    let (choice, outlook) = (coach.choose(random), Outlook::new(coach, random));
    let contradicts = ruled_out_by(&coach.rows, guess);
    let best = outlook.rate(choice.guess, choice.total);
    let played = outlook.rate(guess, choice.total.and_then(|_| outlook.total_after(guess)));
    let loss = match (played.expected_guesses, best.expected_guesses) {
        (Some(played), Some(best)) => (played - best).max(0.0),
        _ if outlook.is_last_chance() => f64::from(contradicts.is_some()),
        _ => outlook.shortfall(guess, best.guess) / best.bits.max(MIN_BITS_PER_GUESS),
    };
    let verdict = match loss {
        ..=0.0 => Verdict::Best,
        ..=0.1 => Verdict::Good,
        _ if loss <= 1.0 / 3.0 => Verdict::Fair,
        _ => Verdict::Weak,
    };
    let best = if verdict == Verdict::Best { played } else { best };
    let (row, method) = (coach.rows.len() + 1, choice.method);
    Judged { row, guess, clue, before, after, contradicts, played, best, method, loss, verdict }
}
