//! Words for Mastermind's coach and solver.

use spillebord_mastermind::{Hint, Judged, Method, Remaining, Review, SolveError, Solver, Verdict};

use crate::{Language, Say, id, t};

/// The number alone, for a table or a chart: `256`, or `≈1,200,000`.
pub fn count(lang: Language, remaining: Remaining) -> String {
    let about = if remaining.exact().is_some() { "" } else { "≈" };
    format!("{about}{}", lang.number(remaining.count() as i64))
}

/// `256 codes fit the clues.`
impl Say for Remaining {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Exactly(count) => t!(lang, "mastermind-remaining", count = count),
            Self::About(count) => t!(lang, "mastermind-remaining-about", count = count),
        }
    }
}

impl Say for Method {
    fn say(&self, lang: Language) -> String {
        t!(lang, "mastermind-method-" + *self)
    }
}

/// The guess and what to expect of it, without how many codes remain.
impl Say for Hint {
    fn say(&self, lang: Language) -> String {
        let guess = self.guess.to_string();
        if self.remaining == Remaining::Exactly(1) {
            return t!(lang, "mastermind-hint-certain", guess = guess);
        }
        let id = if self.probe { id!("mastermind-hint-probe") } else { id!("mastermind-hint") };
        let outlook = match self.rating.expected_guesses {
            Some(guesses) => {
                t!(lang, "mastermind-hint-guesses", guesses = lang.decimal(guesses, 2))
            }
            None => t!(lang, "mastermind-hint-left", left = codes(lang, self.rating.expected_left)),
        };
        format!("{} {outlook}", t!(lang, id, guess = guess))
    }
}

/// One word: `best`, `good`, `fair` or `weak`.
impl Say for Verdict {
    fn say(&self, lang: Language) -> String {
        t!(lang, "mastermind-verdict-" + *self)
    }
}

/// How the guess compares with the best one, and which clue it went against.
impl Say for Judged {
    fn say(&self, lang: Language) -> String {
        let guess = self.guess.to_string();
        let (is_best, is_exact) = (self.verdict == Verdict::Best, self.method == Method::Optimal);
        let id = match (is_best, is_exact) {
            (true, _) if self.before == Remaining::Exactly(1) => id!("mastermind-judged-only-code"),
            (true, true) => id!("mastermind-judged-best"),
            (true, false) => id!("mastermind-judged-best-found"),
            (false, true) => id!("mastermind-judged-worse"),
            (false, false) => id!("mastermind-judged-worse-estimate"),
        };
        let (loss, best) = (lang.decimal(self.loss.max(0.01), 2), self.best.guess.to_string());
        let comparison = t!(lang, id, guess = guess, loss = loss, best = best);
        let id = if is_best {
            id!("mastermind-judged-probe")
        } else {
            id!("mastermind-judged-ruled-out")
        };
        match self.contradicts {
            Some(row) => comparison + " " + &t!(lang, id, row = row),
            None => comparison,
        }
    }
}

/// The whole game in a sentence or two.
impl Say for Review {
    fn say(&self, lang: Language) -> String {
        let costliest = self.guesses.iter().max_by(|a, b| a.loss.total_cmp(&b.loss));
        match costliest {
            None => t!(lang, "mastermind-review-empty"),
            Some(Judged { verdict: Verdict::Best, .. }) => t!(lang, "mastermind-review-flawless"),
            Some(costliest) => {
                let loss = lang.decimal(self.loss().max(0.01), 2);
                t!(lang, "mastermind-review-loss", loss = loss, row = costliest.row)
            }
        }
    }
}

impl Say for SolveError {
    fn say(&self, lang: Language) -> String {
        let id = id!("mastermind-solve-error-" + *self);
        match self {
            Self::BoardTooLarge(codes) => t!(lang, id, codes = codes, max = Solver::MAX_CODES),
            Self::BadFirstGuess(cause) => t!(lang, id, cause = cause.say(lang)),
            Self::LimitNotMet(guesses) => t!(lang, id, guesses = guesses),
        }
    }
}

/// An average number of codes, with a decimal only while that says something.
pub fn codes(lang: Language, average: f64) -> String {
    lang.decimal(average, usize::from(average < 100.0))
}
