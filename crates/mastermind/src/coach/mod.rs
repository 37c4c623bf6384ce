//! Help for the breaker on any board: the codes that remain, a hint, and a review.

mod climb;
mod outlook;
mod relabelling;
mod review;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::Serialize;
use spillebord_core::{Random, random_stream};

use self::outlook::{Choice, MAX_LISTED, Outlook};
use self::relabelling::{Relabelling, shape};
pub use self::review::{Judged, Review, Verdict};
use crate::clue::ruled_out_by;
use crate::fitting::{Fitter, any_fits, taking};
use crate::sample::Sample;
use crate::{Code, Error, Row, Rules, Stage, View};

/// The codes are counted one by one if that takes about this many steps, or fewer.
const MAX_COUNTING_STEPS: f64 = 4e6;
/// An estimate of how many remain rests on a sample of about this size.
const CODES_TO_ESTIMATE: usize = 4000;

/// Advises the breaker in one position. It knows the rows, and never the secret.
///
/// ```
/// use spillebord_mastermind::{Clue, Coach, Method, Remaining, Row, Rules};
///
/// let rows = [Row { guess: "1122".parse()?, clue: Clue::new(1, 0) }];
/// let hint = Coach::new(Rules::default(), &rows)?.advice();
/// assert_eq!((hint.remaining, hint.method), (Remaining::Exactly(256), Method::Optimal));
/// # Ok::<(), spillebord_mastermind::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coach {
    rules: Rules,
    rows: Vec<Row>,
}

/// How many codes fit the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remaining {
    /// They were counted.
    Exactly(u64),
    /// There are too many to count, or they are too hard to find. Rounded to two digits.
    About(u64),
}

/// How a guess was chosen, from the weakest way to the strongest.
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
pub enum Method {
    /// It splits the codes that fit, or a sample of them, best among the guesses that were tried.
    Sampled,
    /// It does best among the most promising guesses, each played out to the end.
    LookAhead,
    /// No guess leads to fewer guesses on average.
    Optimal,
}

/// What to guess next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// The guess.
    pub guess: Code,
    /// Whether earlier clues rule it out, so that it only gathers information.
    pub probe: bool,
    /// How many codes fit the clues so far.
    pub remaining: Remaining,
    /// How the guess was chosen.
    pub method: Method,
    /// What can be expected of it.
    pub rating: Rating,
}

/// What can be expected of a guess, with every code that fits equally likely to be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// The guess.
    pub guess: Code,
    /// How many codes fit after its clue, on average.
    pub expected_left: f64,
    /// The information in its clue, on average.
    pub bits: f64,
    /// The guesses to come with perfect play, this one included, where that is known.
    pub expected_guesses: Option<f64>,
}

impl Coach {
    /// The coach for a game with these rows. Fails if no code fits them: see
    /// [`diagnose`](crate::diagnose).
    pub fn new(rules: Rules, rows: &[Row]) -> Result<Self, Error> {
        rules.board().check_rows(rows)?;
        let coach = any_fits(rules.board(), rows).then(|| Self { rules, rows: rows.to_vec() });
        coach.ok_or(Error::NoCodeFits)
    }

    /// How many codes fit the clues. The same rows always give the same answer.
    pub fn remaining(&self) -> Remaining {
        let (board, random) = (self.rules.board(), &mut random_stream(0, 0));
        if self.rows.is_empty() {
            return Remaining::Exactly(board.size());
        }
        let sample = Sample::draw(board, &self.rows, CODES_TO_ESTIMATE, random);
        if sample.is_whole() {
            return Remaining::Exactly(sample.codes.len() as u64);
        }
        if let Some(count) = (sample.steps <= MAX_COUNTING_STEPS).then(|| self.count()).flatten() {
            return Remaining::Exactly(count);
        }
        let estimate = (sample.weight * sample.codes.len() as f64) as u64;
        let step = 10u64.pow(estimate.max(10).ilog10() - 1);
        Remaining::About((estimate + step / 2) / step * step)
    }

    /// Counts the codes one by one, unless that takes far more steps than the sample foretold.
    fn count(&self) -> Option<u64> {
        let fitter = Fitter::new(self.rules.board(), &self.rows);
        let (fitter, mut count) = (fitter.within(2 * MAX_COUNTING_STEPS as u64), 0);
        let _ = fitter.each_code(&mut taking(|_| count += 1));
        (!fitter.gave_up()).then_some(count)
    }

    /// The best guess that a bounded amount of work finds. `random` picks among equals.
    pub fn hint(&self, random: &mut Random) -> Hint {
        self.explain(self.choose(random))
    }

    /// A hint that is the same every time, and opens with a code like 1123.
    pub fn advice(&self) -> Hint {
        self.explain(self.choose_plainly())
    }

    /// The hint's guess alone. It varies only in ways that a review can tell to be as good: the
    /// first two guesses by symmetry, and later ones among those that are proven best.
    pub(crate) fn choose(&self, random: &mut Random) -> Choice {
        let board = self.rules.board();
        let mut varied = || self.choose_as(&Relabelling::random(board, &self.rows, random), random);
        if self.is_opening() {
            return varied();
        }
        let (plain, is_proven) = (self.choose_plainly(), |c: &Choice| c.method == Method::Optimal);
        let may_vary = is_proven(&plain) && board.size() <= MAX_LISTED;
        may_vary.then(varied).filter(is_proven).unwrap_or(plain)
    }

    fn choose_plainly(&self) -> Choice {
        let relabelling = Relabelling::plain(self.rules.board(), &self.rows);
        self.choose_as(&relabelling, &mut random_stream(0, 0))
    }

    /// Whether a hint could have given `guess` where one gave `chosen`.
    fn might_give(&self, guess: Code, chosen: Code) -> bool {
        let shape = |code| shape(self.rows.first().map_or(code, |row| row.guess), code);
        guess == chosen || self.is_opening() && shape(guess) == shape(chosen)
    }

    fn is_opening(&self) -> bool {
        self.rows.len() <= 1
    }

    /// The guess whose largest part is smallest, on a board that can be listed.
    pub(crate) fn knuth(&self, random: &mut Random) -> Code {
        let relabelling = Relabelling::random(self.rules.board(), &self.rows, random);
        relabelling.unmask(Outlook::new(&self.disguised(&relabelling), random).knuth())
    }

    fn choose_as(&self, relabelling: &Relabelling, random: &mut Random) -> Choice {
        let disguised = self.disguised(relabelling);
        let choice = if self.is_opening() {
            disguised.opening()
        } else {
            Outlook::new(&disguised, random).choose()
        };
        Choice { guess: relabelling.unmask(choice.guess), ..choice }
    }

    fn disguised(&self, relabelling: &Relabelling) -> Self {
        Self {
            rules: self.rules,
            rows: self.rows.iter().map(|r| relabelling.disguise(r)).collect(),
        }
    }

    fn explain(&self, Choice { guess, method, total }: Choice) -> Hint {
        Hint {
            guess,
            probe: ruled_out_by(&self.rows, guess).is_some(),
            remaining: self.remaining(),
            method,
            // A sample of its own, since the guess flatters the one that it was chosen on.
            rating: Outlook::new(self, &mut random_stream(0, 1)).rate(guess, total),
        }
    }

    /// The first two guesses cost the most, and in disguise they have few forms. So each is worked
    /// out once in the life of the process.
    fn opening(self) -> Choice {
        static KNOWN: LazyLock<Mutex<HashMap<Coach, Choice>>> = LazyLock::new(Mutex::default);
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&choice) = known().get(&self) {
            return choice;
        }
        let choice = Outlook::new(&self, &mut random_stream(0, 0)).choose();
        *known().entry(self).or_insert(choice)
    }
}

impl Remaining {
    /// The number, exact or not.
    pub fn count(self) -> u64 {
        let (Self::Exactly(count) | Self::About(count)) = self;
        count
    }

    /// The number, if it is exact.
    pub fn exact(self) -> Option<u64> {
        matches!(self, Self::Exactly(_)).then_some(self.count())
    }
}

impl View<'_> {
    /// The coach for the rows so far, while the game goes on and some code fits them.
    pub fn coach(&self) -> Option<Coach> {
        let has_use = !matches!(self.stage(), Stage::Contradiction | Stage::Over { .. });
        has_use.then(|| Coach { rules: self.rules(), rows: self.rows().to_vec() })
    }

    /// How good each guess so far was. This takes a search for each.
    pub fn review(&self) -> Review {
        Review::of_checked(self.rules(), self.rows())
    }

    /// The same, unless it is abandoned: `is_wanted` is asked before each row is begun, or each
    /// few where there are threads to share them.
    pub fn review_while(&self, is_wanted: &dyn Fn() -> bool) -> Option<Review> {
        Review::while_wanted(self.rules(), self.rows(), is_wanted)
    }
}
