use std::{ops::RangeInclusive, sync::Arc};

use spillebord_core::{Bot, Level, Match, Position as _, Random, Seat};
use spillebord_yatzy::{
    Action, Easy, MAX_PLAYERS, Medium, Perfect, Position, Rules, Solution, View,
};

use crate::{Hosted, Kind, Score, Solvers};

impl Hosted for Position {
    const KIND: Kind = Kind::Yatzy;
    const SEATS: RangeInclusive<usize> = 1..=MAX_PLAYERS;

    fn bot(level: Level, &rules: &Rules, solvers: &Solvers) -> Box<dyn Bot<Self>> {
        match level {
            Level::Easy => Box::new(Easy),
            Level::Medium => Box::new(Medium),
            Level::Expert | Level::Perfect => Box::new(Solved(solvers.yatzy(rules))),
        }
    }

    fn scores(&self) -> Vec<Score> {
        Score::of_standings(&self.view(None).standings())
    }

    fn points_lost(game: &Match<Self>, seat: Seat, solvers: &Solvers) -> Option<f64> {
        let review = solvers.review_yatzy(game).ok()?;
        let player = review.players.get(seat)?;
        // With rolls missing, the sum would flatter the player.
        (review.from_start && player.unrecorded_turns == 0).then_some(player.mistakes)
    }
}

/// The perfect bot, holding on to its solution.
struct Solved(Arc<Solution>);

impl Bot<Position> for Solved {
    fn choose(&self, view: &View<'_>, random: &mut Random) -> Option<Action> {
        Perfect(&self.0).choose(view, random)
    }
}
