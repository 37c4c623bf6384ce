use std::ops::RangeInclusive;

use spillebord_core::{Bot, Level, Position as _};
use spillebord_mastermind::{BREAKER, Computer, Position, Rules};

use crate::{Hosted, Kind, Score, Solvers};

impl Hosted for Position {
    const KIND: Kind = Kind::Mastermind;
    const SEATS: RangeInclusive<usize> = 1..=2;
    const LOWER_IS_BETTER: bool = true;

    fn bot(level: Level, _: &Rules, _: &Solvers) -> Box<dyn Bot<Self>> {
        Box::new(Computer(level))
    }

    fn scores(&self) -> Vec<Score> {
        let score = |guesses| Score { seat: BREAKER, place: None, score: guesses as i64 };
        self.view(None).score().map(score).into_iter().collect()
    }
}
