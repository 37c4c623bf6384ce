use std::convert::Infallible;
use std::ops::RangeInclusive;

use spillebord_core::{
    Bot, Level, Match, MatchError, Player, Position as _, Random, Refusal, Seat,
};
use spillebord_mastermind::{
    Action, ActionKind, BREAKER, Computer, Error, Hint, Position, Review, View,
};
use spillebord_text::Language;

use crate::{Hosted, Kind, Refused, Score, Solvers};

impl Hosted for Position {
    const KIND: Kind = Kind::Mastermind;
    const SEATS: RangeInclusive<usize> = 1..=2;
    const HAS_DICE: bool = false;
    const HAS_ROLES: bool = true;
    const LOWER_IS_BETTER: bool = true;

    type Why = Infallible;
    type Hint = Hint;
    type Review = Review;

    fn decide(
        level: Level,
        view: &View,
        random: &mut Random,
        _: &Solvers,
    ) -> Option<(Action, Option<Infallible>)> {
        Some((Computer(level).choose(view, random)?, None))
    }

    fn remark(_: Language, _: Seat, &why: &Infallible, _: &[Player]) -> String {
        match why {}
    }

    fn hint(view: &View, random: &mut Random, _: &Solvers) -> Result<Hint, Refused<Self>> {
        if view.actions().is_empty() {
            return Err(Refusal::NothingToDecide.into());
        }
        let coach = view.coach().filter(|_| view.may(ActionKind::Guess));
        Ok(coach.ok_or(MatchError::Rule(Error::OnlyBreaker))?.hint(random))
    }

    fn review(game: &Match<Self>, _: &Solvers) -> Result<Review, Error> {
        Ok(game.view(None).review())
    }

    fn scores(&self) -> Vec<Score> {
        let score = |guesses| Score { seat: BREAKER, place: None, score: guesses as i64 };
        self.view(None).score().map(score).into_iter().collect()
    }
}
