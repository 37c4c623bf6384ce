//! A finished game, split into luck and mistakes.
//!
//! A player's outlook is the final score that perfect play would average from here on. The dice
//! move it up or down, which is luck; a decision can only lower it, which is a mistake. It begins
//! as the expected score and ends as the real one, so the changes add up to the difference.

use std::mem::take;

use serde::Serialize;
use spillebord_core::{Discard, Match, Position as _, Seat};

use super::advice::on_grid;
use crate::{Action, Category, Error, Pad, Position, Solution, Verdict, View};

/// A finished game, as perfect play sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Review {
    /// Whether it covers the whole game. If not, `expected` counts from where the history begins.
    pub from_start: bool,
    /// In seat order.
    pub players: Vec<PlayerReview>,
}

/// One player's game: `expected + luck - mistakes` is exactly `score`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerReview {
    /// Whose game it is.
    pub seat: Seat,
    /// The mean score of perfect play.
    pub expected: f64,
    /// What the dice gave or took. It includes whatever happened in rolls that weren't recorded.
    pub luck: f64,
    /// What the decisions cost.
    pub mistakes: f64,
    /// The final score.
    pub score: u16,
    /// How many decisions could be judged.
    pub decisions: usize,
    /// How many turns have rolls that weren't recorded.
    pub unrecorded_turns: usize,
    /// The turns, in the order played.
    pub turns: Vec<TurnReview>,
    /// Every mistake, the costliest first.
    pub costliest: Vec<Mistake>,
}

/// One turn of a review.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TurnReview {
    /// From 1.
    pub round: usize,
    /// The box that was filled.
    #[serde(rename = "box")]
    pub category: Category,
    /// What was written in it.
    pub score: u16,
    /// What the turn's dice gave or took.
    pub luck: f64,
    /// What the turn's decisions cost.
    pub mistakes: f64,
    /// The final score that perfect play would average after this turn.
    pub outlook: f64,
    /// How much of the turn is known.
    pub recorded: Recorded,
}

/// How much of a turn is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Recorded {
    /// Every roll, so every decision is judged.
    #[default]
    EveryRoll,
    /// The final dice, so the choice of box is judged.
    FinalDice,
    /// Only what was written.
    ScoreOnly,
}

/// A decision that cost points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mistake {
    /// From 1.
    pub round: usize,
    /// What was played, and what was better.
    #[serde(flatten)]
    pub verdict: Verdict,
}

impl Solution {
    /// Reviews a finished game.
    pub fn review(&self, game: &Match<Position>) -> Result<Review, Error> {
        if !game.is_over() {
            return Err(Error::GameNotOver);
        }
        let (mut position, steps) = game.replay();
        let begin = |(seat, pad)| Reviewer::new(self, seat, pad);
        let mut reviewers: Vec<_> =
            position.pads.iter().enumerate().map(begin).collect::<Result<_, _>>()?;
        for step in steps {
            let before = position.clone();
            step.apply(&mut position, &mut Discard)?;
            if let Some((seat, &action)) = step.decision() {
                reviewers[seat].follow(&before.view(None), action, &position.pads[seat])?;
            }
        }
        let players = reviewers.into_iter().map(Reviewer::finish).collect();
        Ok(Review { from_start: game.replays_from_start(), players })
    }
}

/// Follows one player through the game.
struct Reviewer<'a> {
    solution: &'a Solution,
    review: PlayerReview,
    /// What the decisions have cost so far in this turn.
    mistakes: f64,
    recorded: Recorded,
}

impl<'a> Reviewer<'a> {
    fn new(solution: &'a Solution, seat: Seat, pad: &Pad) -> Result<Self, Error> {
        let review = PlayerReview {
            seat,
            expected: on_grid(solution.expected_total(pad)?),
            luck: 0.0,
            mistakes: 0.0,
            score: pad.total(),
            decisions: 0,
            unrecorded_turns: 0,
            turns: Vec::new(),
            costliest: Vec::new(),
        };
        Ok(Self { solution, review, mistakes: 0.0, recorded: Recorded::default() })
    }

    fn follow(&mut self, before: &View<'_>, action: Action, after: &Pad) -> Result<(), Error> {
        let round = before.round();
        if let Some(situation) = before.situation()
            && let Some(play) = situation.play(action)
        {
            let verdict = self.solution.judge(&situation, play)?;
            self.review.decisions += 1;
            self.mistakes += verdict.cost();
            self.review
                .costliest
                .extend(verdict.is_mistake().then_some(Mistake { round, verdict }));
        }
        match action {
            Action::Roll { .. } => {}
            Action::FinalDice { .. } => self.recorded = Recorded::FinalDice,
            Action::Score { category } => self.end_turn(round, category, after)?,
            Action::Write { category, .. } => {
                self.recorded = Recorded::ScoreOnly;
                self.end_turn(round, category, after)?;
            }
        }
        Ok(())
    }

    fn end_turn(&mut self, round: usize, category: Category, pad: &Pad) -> Result<(), Error> {
        let review = &mut self.review;
        let (mistakes, recorded) = (take(&mut self.mistakes), take(&mut self.recorded));
        let outlook = on_grid(self.solution.expected_total(pad)?);
        let luck = outlook + mistakes - review.turns.last().map_or(review.expected, |t| t.outlook);
        let score = pad.get(category).unwrap_or_default();
        review.turns.push(TurnReview { round, category, score, luck, mistakes, outlook, recorded });
        review.luck += luck;
        review.mistakes += mistakes;
        review.score = pad.total();
        review.unrecorded_turns += usize::from(recorded != Recorded::EveryRoll);
        Ok(())
    }

    fn finish(mut self) -> PlayerReview {
        self.review.costliest.sort_by(|a, b| b.verdict.cost().total_cmp(&a.verdict.cost()));
        self.review
    }
}
