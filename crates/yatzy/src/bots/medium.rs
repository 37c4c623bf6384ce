use std::sync::OnceLock;

use spillebord_core::{Bot, Random};

use super::take_turn;
use crate::solver::{Outcome, Plan, Scalars};
use crate::{Action, BonusStatus, Categories, Category, Choice, Position, Rules, View};

/// A seasoned family player: knows the odds of this turn, what each box usually gives and that
/// the bonus matters, but doesn't look at how the boxes that are left fit together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Medium;

impl Bot<Position> for Medium {
    fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
        take_turn(view, || {
            let (situation, rules) = (view.situation()?, view.rules());
            let chases_bonus = view.pad_on_turn()?.bonus_status() == BonusStatus::Open;
            let (usual, par) = (usual_scores(rules), f64::from(rules.bonus_at()) / 21.0);
            // An upper point above or below par is felt as its share of the bonus.
            let share = f64::from(rules.bonus()) / f64::from(rules.bonus_at());
            let plays = situation.weigh(situation.fillable(), |Choice { category, score }| {
                let score = f64::from(score);
                let face = category.face().filter(|_| chases_bonus);
                let pace = face.map_or(0.0, |face| score - par * f64::from(face.pips()));
                score - usual[category as usize] + share * pace
            });
            let (best, _) = plays.into_iter().min_by(|a, b| b.1.total_cmp(&a.1))?;
            situation.action(best).ok()
        })
    }
}

/// Each box's mean score when a whole turn is played for it.
fn usual_scores(rules: Rules) -> &'static [f64] {
    static USUAL: [OnceLock<Vec<f64>>; Rules::SCORINGS] = [const { OnceLock::new() }; _];
    let usual = |&category| {
        let points = |outcome: &Outcome| outcome.score.into();
        Plan::fill(rules, Scalars::new(), Categories::NONE.with(category), points).whole_turn()
    };
    USUAL[rules.scoring()].get_or_init(|| Category::ALL.iter().map(usual).collect())
}
