//! The chance of making a box this turn.

use serde::Serialize;

use crate::{Categories, Category, Choice, Rules, Situation};

/// The chance of making a box this turn, for a player who tries for nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Odds {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// From 0 to 1.
    pub probability: f64,
}

impl Situation {
    /// The odds of each fillable box, top to bottom.
    ///
    /// A lower box is made by dice that fit it, and an upper box by at least
    /// [par](Rules::par): three of its face, on the Nordic pad.
    pub fn odds(&self) -> Vec<Odds> {
        let made = |choice| f64::from(is_made(self.rules(), choice));
        let odds = |category| {
            let plays = self.weigh(Categories::NONE.with(category), made);
            let best = plays.into_iter().map(|(_, probability)| probability).fold(0.0, f64::max);
            Odds { category, probability: best.min(1.0) }
        };
        self.fillable().iter().map(odds).collect()
    }
}

fn is_made(rules: Rules, Choice { category, score }: Choice) -> bool {
    score >= category.face().map_or(1, |face| u16::from(face.pips() * rules.par()))
}
