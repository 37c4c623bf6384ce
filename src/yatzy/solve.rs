//! `spillebord yatzy solve`.

use clap::Args;
use serde::Serialize;
use spillebord_terminal::draw::Progress;
use spillebord_terminal::yatzy::RuleFlags;
use spillebord_text::{Language, Words, t};
use spillebord_yatzy::{Position, Rules, Solution};

use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Solve {
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Answer {
    expected_score: f64,
    rules: Rules,
}

impl Solve {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let expected_score = solve(lang, rules).expected_score();
        context.print(&Answer { expected_score, rules }, || {
            let solved = t!(lang, "yatzy-cli-solved", expected = lang.decimal(expected_score, 3));
            format!("{}\n{solved}", Position::rules_summary(lang, &rules))
        })
    }
}

/// Solves afresh, behind a progress bar.
pub fn solve(lang: Language, rules: Rules) -> Solution {
    let progress = Progress::new(t!(lang, "yatzy-cli-solving"));
    Solution::solve_with(rules, |share| progress.set(share))
}
