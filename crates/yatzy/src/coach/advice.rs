//! What perfect play would do, and what anything else costs.

use serde::Serialize;
use spillebord_core::{Discard, Match, Position as _, Seat};

use crate::{Action, Choice, Error, Play, Position, Situation, Solution};

/// A play, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rated {
    /// The dice to keep, lowest first, or the box to fill.
    #[serde(flatten)]
    pub play: Play,
    /// The mean of the points still to come if play is perfect from here on. It includes this
    /// turn's box, and the bonus unless that is earned already.
    pub expected: f64,
    /// How much less that is than for the best play.
    pub cost: f64,
}

/// Every play in a situation, best first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The plays. Keeping every die is not one of them.
    pub options: Vec<Rated>,
}

impl Advice {
    /// The play with the highest expected score.
    pub fn best(&self) -> Rated {
        self.options[0]
    }

    /// How a play is rated, if it is one of the options.
    pub fn rating(&self, play: Play) -> Option<Rated> {
        let play = if let Play::Keep(dice) = play { Play::Keep(dice.sorted()) } else { play };
        self.options.iter().copied().find(|rated| rated.play == play)
    }
}

/// A play beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verdict {
    /// The decision that was faced. Judge another play in it to try again.
    pub situation: Situation,
    /// What was played.
    pub chosen: Rated,
    /// What perfect play does.
    pub best: Rated,
}

impl Verdict {
    /// The least cost that is called a mistake: less than this rounds to 0.0 points.
    pub const MISTAKE: f64 = 0.05;

    /// The expected points that the play gave away.
    pub fn cost(&self) -> f64 {
        self.chosen.cost
    }

    /// Whether the cost is worth mentioning.
    pub fn is_mistake(&self) -> bool {
        self.cost() >= Self::MISTAKE
    }
}

impl Solution {
    /// Ranks every play by the score that it leads to on average. Opponents don't enter into it.
    pub fn advise(&self, situation: &Situation) -> Result<Advice, Error> {
        self.check_rules(situation.rules())?;
        let (rules, state) = (self.rules(), situation.state());
        let plays = situation.weigh(situation.fillable(), |Choice { category, score }| {
            let next = state.after(category, score);
            let bonus = rules.bonus_for(next.upper_sum) - rules.bonus_for(state.upper_sum);
            f64::from(score + bonus) + self.to_come(next)
        });
        let rated = |(play, expected)| Rated { play, expected: on_grid(expected), cost: 0.0 };
        let mut options: Vec<_> = plays.into_iter().map(rated).collect();
        options.sort_by(|a, b| b.expected.total_cmp(&a.expected));
        let best = options[0].expected;
        options.iter_mut().for_each(|option| option.cost = best - option.expected);
        Ok(Advice { options })
    }

    /// Compares a play with the best one, or says why it isn't allowed.
    pub fn judge(&self, situation: &Situation, play: Play) -> Result<Verdict, Error> {
        situation.action(play)?;
        let advice = self.advise(situation)?;
        let chosen = advice.rating(play).expect("every allowed play is rated");
        Ok(Verdict { situation: *situation, chosen, best: advice.best() })
    }

    /// Judges the seat's latest action, if that was to keep dice or to fill a box with them.
    pub fn judge_last(&self, game: &Match<Position>, seat: Seat) -> Option<Verdict> {
        let (situation, play) = last_play(game, seat)?;
        self.judge(&situation, play).ok()
    }
}

/// What a seat faced and played in its latest action, if that was to keep dice or to score them,
/// and its pad hasn't been corrected since.
pub fn last_play(game: &Match<Position>, seat: Seat) -> Option<(Situation, Play)> {
    let (mut position, steps) = game.replay();
    let is_own = |(by, action): (Seat, &Action)| action.concerns(by) == seat;
    let last = steps.iter().rposition(|step| step.decision().is_some_and(is_own))?;
    for step in &steps[..last] {
        step.apply(&mut position, &mut Discard).ok()?;
    }
    let situation = position.view(None).situation()?;
    Some((situation, situation.play(*steps[last].decision()?.1)?))
}

/// Rounds to a multiple of 2⁻²⁰, about a millionth of a point. Such numbers add up without
/// error, and plays that differ only by rounding come out equal.
pub(super) fn on_grid(points: f64) -> f64 {
    // Floats near 2³² are 2⁻²⁰ apart.
    const COARSE: f64 = (1_u64 << 32) as f64;
    points + COARSE - COARSE
}
