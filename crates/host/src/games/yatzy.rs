use std::convert::Infallible;
use std::ops::RangeInclusive;

use spillebord_core::{
    Bot, Level, Match, MatchError, Player, Position as _, Random, Refusal, Seat,
};
use spillebord_text::Language;
use spillebord_yatzy::{
    Action, Advice, Easy, Error, MAX_PLAYERS, Medium, Perfect, Play, Position, Review, Rules,
    Situation, View, last_play,
};

use crate::{Coach, Help, Hosted, Kind, Refused, Score, Sight, Solvers};

/// Every way to play the dice, the best first.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the types say it")]
pub struct YatzyHint {
    pub situation: Situation,
    pub advice: Advice,
}

/// A decision that the coach may judge.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the types say it")]
pub struct Played {
    pub seat: Seat,
    pub situation: Situation,
    pub play: Play,
}

impl Hosted for Position {
    const KIND: Kind = Kind::Yatzy;
    const SEATS: RangeInclusive<usize> = 1..=MAX_PLAYERS;

    type Why = Infallible;
    type Hint = YatzyHint;
    type Review = Review;

    fn is_ready(level: Option<Level>, &rules: &Rules, solvers: &Solvers) -> bool {
        matches!(level, Some(Level::Easy | Level::Medium))
            || solvers.lacks_room(rules)
            || solvers.yatzy_if_ready(rules).is_ok()
    }

    fn decide(
        level: Level,
        view: &View,
        random: &mut Random,
        solvers: &Solvers,
    ) -> Option<(Action, Option<Infallible>)> {
        let action = match level {
            Level::Easy => Easy.choose(view, random),
            Level::Medium => Medium.choose(view, random),
            _ if solvers.lacks_room(view.rules()) => Medium.choose(view, random),
            _ => Perfect(&solvers.yatzy(view.rules())).choose(view, random),
        };
        Some((action?, None))
    }

    fn remark(_: Language, _: Seat, &why: &Infallible, _: &[Player]) -> String {
        match why {}
    }

    fn hint(view: &View, _: &mut Random, solvers: &Solvers) -> Result<YatzyHint, Refused<Self>> {
        let situation = situation(view)?;
        let advice = solvers.yatzy(view.rules()).advise(&situation).map_err(MatchError::Rule)?;
        Ok(YatzyHint { situation, advice })
    }

    fn review(game: &Match<Self>, solvers: &Solvers) -> Result<Review, Error> {
        if !game.is_over() {
            return Err(Error::GameNotOver);
        }
        solvers.yatzy(*game.rules()).review(game)
    }

    fn scores(&self, _: &[Player]) -> Vec<Score> {
        Score::of_standings(&self.view(None).standings())
    }

    fn points_lost(game: &Match<Self>, seat: Seat, solvers: &Solvers) -> Option<f64> {
        if solvers.lacks_room(*game.rules()) {
            return None;
        }
        let review = Self::review(game, solvers).ok()?;
        let player = review.players.get(seat)?;
        // With rolls missing, the sum would flatter the player.
        (review.from_start && player.unrecorded_turns == 0).then_some(player.mistakes)
    }
}

impl Sight<'_, Position> {
    /// The seat as which this screen may correct the pad of `seat`. With real dice the pad is the
    /// table's, as on paper: every person may correct all of it, and the log tells who did.
    pub fn corrector(&self, seat: Seat) -> Option<Seat> {
        let by = if self.holds(seat) { Some(seat) } else { self.seat() };
        by.filter(|_| self.real_dice())
    }
}

/// These wait for no solver, so that the caller can choose how to.
impl Coach<'_, Position> {
    /// The decision that `seat` faces, to give odds or advice on.
    pub fn situation(&self, seat: Seat) -> Result<Help<Situation>, Refused<Position>> {
        self.help(seat, situation)
    }

    /// The latest decision of the seats that the coach is switched on for, if it can be judged.
    pub fn last_play(&self, coached: &[Seat]) -> Result<Option<Help<Played>>, Refused<Position>> {
        coached.iter().try_for_each(|&seat| self.game.check_seat(seat))?;
        let decisions = self.game.history().iter().rev().filter_map(|step| step.decision());
        let seat = decisions.map(|(by, action)| action.concerns(by)).find(|s| coached.contains(s));
        let found = seat.and_then(|seat| Some((seat, last_play(self.game, seat)?)));
        let help =
            |(seat, (situation, play))| self.help(seat, |_| Ok(Played { seat, situation, play }));
        found.map(help).transpose()
    }
}

fn situation(view: &View) -> Result<Situation, Refused<Position>> {
    let why_not = match view.situation() {
        _ if view.is_over() => Error::GameOver,
        _ if !view.is_my_turn() => return Err(Refusal::NothingToDecide.into()),
        Some(situation) => return Ok(situation),
        None if view.dice_wanted().is_some() => Error::AwaitingDice,
        None => Error::NotRolled,
    };
    Err(MatchError::Rule(why_not))
}
