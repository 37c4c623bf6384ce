//! `spillebord matador odds`.

use clap::Args;
use spillebord_matador::{GroupOdds, JailPolicy, odds};
use spillebord_terminal::draw::{self, Bar, Grid};
use spillebord_text::matador::{field_name, level_name, odds_note};
use spillebord_text::{Language, Say, t};

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Args, Debug)]
pub struct Odds {
    #[arg(long)]
    stay_in_jail: bool,
}

impl Odds {
    pub fn run(self, context: &Context) -> Outcome {
        let policy = if self.stay_in_jail { JailPolicy::Stay } else { JailPolicy::Leave };
        let (lang, odds) = (context.lang, odds(policy));
        context.print(&odds, || {
            let landings = odds.fields.iter().map(|odds| Bar {
                label: format!("{:>2} {}", odds.field.number(), field_name(lang, odds.field)),
                figure: lang.percent(odds.probability, 2),
                value: odds.probability,
            });
            let parts = [
                odds_note(lang, policy),
                draw::bars(landings),
                t!(lang, "matador-cli-payback-note"),
                returns(lang, &odds.groups),
            ];
            parts.join("\n\n")
        })
    }
}

fn returns(lang: Language, groups: &[GroupOdds]) -> String {
    let headings = t!(
        lang,
        [
            "matador-cli-group",
            "matador-cli-level",
            "matador-cli-invested",
            "matador-cli-rent-per-turn",
            "matador-cli-payback",
        ]
    );
    let mut grid = Grid::new(headings).left(&[1]);
    for GroupOdds { group, levels, .. } in groups {
        let mut name = group.say(lang);
        for level in levels {
            grid.row([
                std::mem::take(&mut name),
                level_name(lang, *group, level.level),
                lang.money(level.invested),
                lang.money(level.rent.round() as i64),
                lang.decimal(level.payback_turns, 1),
            ]);
        }
    }
    grid.to_string()
}
