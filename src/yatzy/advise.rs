//! `spillebord yatzy advise`.

use std::sync::Arc;

use clap::Args;
use serde::Serialize;
use spillebord_store::solvers;
use spillebord_terminal::draw;
use spillebord_terminal::yatzy::{RuleFlags, await_solution, draw_odds, draw_plays};
use spillebord_text::yatzy::{coach, read_box};
use spillebord_text::{Language, input::InputError, t};
use spillebord_yatzy::{Advice, Categories, Odds, Rules, Sheet, Situation, Solution};

use super::score::DiceWords;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// How many plays a person is shown without `--all`.
const SHOWN: usize = 10;

#[derive(Args, Debug)]
pub struct Advise {
    #[command(flatten)]
    dice: DiceWords,
    #[arg(long, value_name = "N", default_value_t = 2)]
    rolls_left: u8,
    #[arg(long, value_name = "BOXES")]
    used: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    upper: u16,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    advice: Advice,
    odds: Vec<Odds>,
}

impl Advise {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let used = read_boxes(lang, rules.sheet(), &self.used.join(",")).map_err(Failure::usage)?;
        let situation = Situation::new(rules, self.dice.read()?, self.rolls_left, used, self.upper);
        let situation = situation.map_err(Failure::usage)?;
        let advice = solution(context, rules)?.advise(&situation)?;
        let answer = Answer { advice, odds: situation.odds() };
        context.print(&answer, || {
            let shown = if self.all { usize::MAX } else { SHOWN };
            let mut parts = vec![
                draw::bold(coach::situation(lang, &situation)),
                draw_plays(lang, &situation, &answer.advice, shown),
            ];
            if let count @ 1.. = answer.advice.options.len().saturating_sub(shown) {
                parts.push(draw::dim(t!(lang, "yatzy-cli-more-plays", count = count)));
            }
            if situation.rolls_left() > 0 {
                parts.push(draw_odds(lang, rules, &answer.odds));
            }
            parts.join("\n\n")
        })
    }
}

/// Boxes between commas; or between spaces, where that is the only way to read them.
fn read_boxes(lang: Language, sheet: Sheet, typed: &str) -> Result<Categories, InputError> {
    let read = |name| read_box(lang, sheet, name);
    let mut names = typed.split([',', ';']).filter(|name| !name.trim().is_empty());
    names.try_fold(Categories::NONE, |boxes, name| {
        let each_word =
            |error| name.split_whitespace().map(read).collect::<Result<_, _>>().or(Err(error));
        Ok(boxes.union(read(name).map(|one| Categories::NONE.with(one)).or_else(each_word)?))
    })
}

/// A slow table comes from the cache in the data folder, or goes into it.
fn solution(context: &Context, rules: Rules) -> Outcome<Arc<Solution>> {
    if !Solution::is_slow(rules) {
        return Ok(Arc::new(Solution::solve(rules)));
    }
    Ok(await_solution(context.lang, rules, &solvers(&context.data_dir()?)))
}
