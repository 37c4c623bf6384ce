//! A finished game, split into luck and mistakes.
//!
//! A player's outlook is the final score that perfect play would average from here on. The dice
//! move it up or down, which is luck; a decision can only lower it, which is a mistake. It begins
//! as the expected score and ends as the real one, so the changes add up to the difference.
//!
//! The outlook follows the pad as it is after any corrections. A decision is judged by the pad that
//! the player had in front of them, so a slip of the pen makes no mistakes of later turns.

use std::mem::take;

use serde::Serialize;
use spillebord_core::{Match, Position as _, Seat};

use super::advice::on_grid;
use crate::{
    Action, Amendment, Category, Choice, Error, Event, Pad, Play, Position, Solution, Verdict, View,
};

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
    /// Only what was written, or corrected to something that the dice don't explain.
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
        let mut diaries = vec![Diary::default(); position.pads.len()];
        for step in steps {
            let (before, mut events) = (position.clone(), Vec::new());
            step.apply(&mut position, &mut events)?;
            if let Some((by, &action)) = step.decision() {
                diaries[action.concerns(by)].follow(self, &before.view(None), action, &events)?;
            }
        }
        let review = |(seat, diary): (Seat, Diary)| diary.review(self, seat, position.pads[seat]);
        let players = diaries.into_iter().enumerate().map(review).collect::<Result<_, _>>()?;
        Ok(Review { from_start: game.replays_from_start(), players })
    }
}

/// One player's turns so far.
#[derive(Clone, Default)]
struct Diary {
    turns: Vec<Turn>,
    /// The decisions of the turn in progress.
    verdicts: Vec<Verdict>,
    recorded: Recorded,
}

#[derive(Clone)]
struct Turn {
    round: usize,
    verdicts: Vec<Verdict>,
    recorded: Recorded,
    /// What was written when the turn ended.
    written: Choice,
    /// The same, after any corrections.
    entry: Choice,
}

impl Diary {
    fn follow(
        &mut self,
        solution: &Solution,
        before: &View<'_>,
        action: Action,
        events: &[Event],
    ) -> Result<(), Error> {
        if let Some(situation) = before.situation()
            && let Some(play) = situation.play(action)
        {
            self.verdicts.push(solution.judge(&situation, play)?);
        }
        match action {
            Action::FinalDice { .. } => self.recorded = Recorded::FinalDice,
            Action::Write { .. } => self.recorded = Recorded::ScoreOnly,
            Action::Roll { .. } | Action::Score { .. } | Action::Correct(_) => {}
        }
        match events.first() {
            Some(&Event::Scored { category, score, .. }) => {
                let (verdicts, recorded) = (take(&mut self.verdicts), take(&mut self.recorded));
                let (round, entry) = (before.round(), Choice { category, score });
                self.turns.push(Turn { round, verdicts, recorded, written: entry, entry });
            }
            Some(Event::Corrected { amendments, .. }) => {
                for turn in &mut self.turns {
                    turn.entry = Amendment::follow(amendments, turn.entry);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Fills the final `pad` once more, turn by turn.
    fn review(self, solution: &Solution, seat: Seat, mut pad: Pad) -> Result<PlayerReview, Error> {
        let score = pad.total();
        self.turns.iter().for_each(|turn| pad.erase(turn.entry.category));
        let mut review = PlayerReview::new(seat, on_grid(solution.expected_total(&pad)?), score);
        for turn in self.turns {
            pad.fill(turn.entry.category, turn.entry.score)?;
            review.add(turn.corrected(solution), on_grid(solution.expected_total(&pad)?));
        }
        review.costliest.sort_by(|a, b| b.verdict.cost().total_cmp(&a.verdict.cost()));
        Ok(review)
    }
}

impl Turn {
    /// If the dice explain the corrected entry, its box is the one that the player chose. If they
    /// don't, they were mistyped, and nothing that was decided about them can be judged.
    fn corrected(mut self, solution: &Solution) -> Self {
        if self.entry == self.written {
            return self;
        }
        let slip = self.verdicts.pop().filter(|_| self.recorded != Recorded::ScoreOnly);
        let faced = slip.map(|slip| slip.situation).filter(|s| s.choices().contains(&self.entry));
        match faced.and_then(|faced| solution.judge(&faced, Play::Fill(self.entry.category)).ok()) {
            Some(meant) => self.verdicts.push(meant),
            None => (self.verdicts, self.recorded) = (Vec::new(), Recorded::ScoreOnly),
        }
        self
    }
}

impl PlayerReview {
    fn new(seat: Seat, expected: f64, score: u16) -> Self {
        Self {
            seat,
            expected,
            luck: 0.0,
            mistakes: 0.0,
            score,
            decisions: 0,
            unrecorded_turns: 0,
            turns: Vec::new(),
            costliest: Vec::new(),
        }
    }

    fn add(&mut self, Turn { round, verdicts, recorded, entry, .. }: Turn, outlook: f64) {
        let Choice { category, score } = entry;
        let mistakes = verdicts.iter().fold(0.0, |sum, verdict| sum + verdict.cost());
        let luck = outlook + mistakes - self.turns.last().map_or(self.expected, |t| t.outlook);
        self.turns.push(TurnReview { round, category, score, luck, mistakes, outlook, recorded });
        self.luck += luck;
        self.mistakes += mistakes;
        self.decisions += verdicts.len();
        self.unrecorded_turns += usize::from(recorded != Recorded::EveryRoll);
        let costly = verdicts.into_iter().filter(Verdict::is_mistake);
        self.costliest.extend(costly.map(|verdict| Mistake { round, verdict }));
    }
}
