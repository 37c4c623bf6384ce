//! `spillebord yatzy score`.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;
use spillebord_terminal::draw::{self, Grid};
use spillebord_terminal::yatzy::RuleFlags;
use spillebord_text::{input, t, yatzy::box_name};
use spillebord_yatzy::{Category, Choice, Dice};

use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Score {
    #[command(flatten)]
    dice: DiceWords,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Dice on the command line.
#[derive(Args, Debug)]
pub struct DiceWords {
    #[arg(required = true)]
    dice: Vec<String>,
}

impl DiceWords {
    pub fn read(&self) -> Outcome<Dice> {
        let dice = input::dice(&self.dice.join(" ")).map_err(Failure::usage)?;
        Dice::new(&dice).map_err(Failure::usage)
    }
}

#[derive(Serialize)]
struct Answer {
    scores: BTreeMap<Category, u16>,
}

impl Score {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let choices = rules.scores(self.dice.read()?).map_err(Failure::usage)?;
        let scores = choices.iter().map(|choice| (choice.category, choice.score)).collect();
        context.print(&Answer { scores }, || {
            let mut grid = Grid::new([t!(lang, "yatzy-label-box"), t!(lang, "yatzy-label-points")]);
            for Choice { category, score } in choices {
                let row = [box_name(lang, rules.sheet(), category), score.to_string()];
                grid.row(row.map(|cell| if score == 0 { draw::dim(cell) } else { cell }));
            }
            grid.to_string()
        })
    }
}
