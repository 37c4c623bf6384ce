use std::convert::Infallible;
use std::ops::RangeInclusive;

use spillebord_core::{
    Bot, Level, Match, MatchError, Player, Position as _, Random, Refusal, Seat,
};
use spillebord_mastermind::{
    Action, ActionKind, BREAKER, Computer, Ending, Error, Event, Hint, Position, Review, View,
};
use spillebord_text::Language;

use crate::{Cut, Hosted, Kind, Refused, Score, Solvers};

impl Hosted for Position {
    const KIND: Kind = Kind::Mastermind;
    const SEATS: RangeInclusive<usize> = 1..=2;
    const HAS_DICE: bool = false;
    const HAS_ROLES: bool = true;
    const LOWER_IS_BETTER: bool = true;
    const SEEKER: Option<Seat> = Some(BREAKER);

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

    fn review_while(
        game: &Match<Self>,
        _: &Solvers,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Result<Review, Error>> {
        game.view(None).review_while(is_wanted).map(Ok)
    }

    /// The code has been shown, or a guess is taken back with its clue.
    fn gives_away(undone: &[Event]) -> bool {
        let has = |kind: fn(&Event) -> bool| undone.iter().any(kind);
        has(|event| match event {
            Event::Ended { ending, secret } => {
                secret.is_some() && !matches!(ending, Ending::Broken { .. })
            }
            _ => false,
        }) || has(|event| matches!(event, Event::Guessed { .. }))
            && has(|event| matches!(event, Event::Answered { .. }))
    }

    fn scores(&self, _: &[Player]) -> Vec<Score> {
        let view = self.view(None);
        let cut = match view.ending() {
            Some(Ending::GaveUp) => Some(Cut::GaveUp),
            Some(Ending::OutOfGuesses) => Some(Cut::OutOfGuesses),
            _ => None,
        };
        let score = |guesses| Score { seat: BREAKER, place: None, score: guesses as i64, cut };
        view.score().map(score).into_iter().collect()
    }
}
