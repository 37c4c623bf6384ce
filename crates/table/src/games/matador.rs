use std::ops::RangeInclusive;

use spillebord_core::{Bot, Level, Position as _};
use spillebord_matador::{Position, Rules, Strategy};

use crate::{Hosted, Kind, Score, Solvers};

impl Hosted for Position {
    const KIND: Kind = Kind::Matador;
    const SEATS: RangeInclusive<usize> = Rules::SEATS;

    fn bot(level: Level, _: &Rules, _: &Solvers) -> Box<dyn Bot<Self>> {
        Box::new(Strategy::of(level).unwrap_or(Strategy::Expert))
    }

    fn scores(&self) -> Vec<Score> {
        Score::of_standings(&self.view(None).standings())
    }
}
