//! Where rolls end, laid over the board, and what that makes each group earn.

use std::sync::LazyLock;

use maud::{Markup, html};
use spillebord_matador::{Field, FieldOdds, GroupOdds, JailPolicy, LevelOdds, Odds, odds};
use spillebord_text::matador::{field_name, level_name, odds_note};
use spillebord_text::{Language, Say, t};

use super::Panel;
use super::board::{cell, side};
use crate::look::{Icon, icon};
use crate::screen::sheet;

/// The shares of rolls, as multiples of an even share, at which a field's colour grows warmer.
const HEAT: [f64; 4] = [0.7, 0.95, 1.05, 1.15];

fn odds_for(stays_in_jail: bool) -> &'static Odds {
    static ODDS: LazyLock<[Odds; 2]> =
        LazyLock::new(|| [JailPolicy::Leave, JailPolicy::Stay].map(odds));
    &ODDS[usize::from(stays_in_jail)]
}

/// The switch that shows the overlay. Styles do the rest, so it costs a move nothing.
pub fn switch(lang: Language) -> Markup {
    html! {
        label.btn.tool {
            input #odds-switch type="checkbox" aria-keyshortcuts="O";
            (icon(Icon::Eye)) (t!(lang, "web-matador-odds"))
        }
    }
}

/// A layer of the board with each field's share of the rolls, under both jail policies.
pub fn overlay(lang: Language) -> Markup {
    static OVERLAYS: LazyLock<[Markup; Language::ALL.len()]> =
        LazyLock::new(|| Language::ALL.map(draw_overlay));
    OVERLAYS[lang as usize].clone()
}

fn draw_overlay(lang: Language) -> Markup {
    html! {
        .board {
            .slip.odds-key {
                p { (t!(lang, "web-matador-odds-key")) }
                .heat-scale aria-hidden="true" {
                    (t!(lang, "web-matador-seldom"))
                    @for heat in 0..=HEAT.len() { i data-heat=(heat) {} }
                    (t!(lang, "web-matador-often"))
                }
                label.switch { input #odds-stay type="checkbox"; span { (t!(lang, "web-matador-odds-stay")) } }
                @for (policy, query) in [("leave", ""), ("stay", "?stay=on")] {
                    button.btn.small type="button" data-policy=(policy) data-sheet={ (Panel::Odds) (query) } {
                        (t!(lang, "web-matador-payback")) (icon(Icon::Next))
                    }
                }
            }
            @for (policy, stays) in [("leave", false), ("stay", true)] {
                .shares data-policy=(policy) { @for field in &odds_for(stays).fields { (share(lang, field)) } }
            }
        }
    }
}

fn share(lang: Language, &FieldOdds { field, probability, .. }: &FieldOdds) -> Markup {
    let (column, row) = cell(field);
    let heat = HEAT.partition_point(|&step| step <= probability * Field::COUNT as f64);
    html! {
        p data-col=(column) data-row=(row) data-side=(side(field)) data-heat=(heat) {
            span.sr-only { (field_name(lang, field)) " " } b { (lang.decimal(100.0 * probability, 1)) }
        }
    }
}

/// How often rolls end on a field, for its sheet.
pub fn of_field(lang: Language, field: Field) -> String {
    let share = lang.percent(odds_for(false).probability(field), 1);
    t!(lang, "web-matador-lands-here", share = share)
}

/// Each group's rent and payback time, at each level of building.
pub fn groups_sheet(lang: Language, stays_in_jail: bool) -> Markup {
    let odds = odds_for(stays_in_jail);
    let mut groups: Vec<_> = odds.groups.iter().collect();
    groups.sort_by(|a, b| quickest(a).payback_turns.total_cmp(&quickest(b).payback_turns));
    let body = html! {
        p.small.muted { (t!(lang, "web-matador-about-payback")) }
        .paybacks { @for group in groups { (payback(lang, group)) } }
        p.small.muted { (odds_note(lang, odds.jail_policy)) }
    };
    sheet(lang, &t!(lang, "web-matador-payback"), body)
}

fn quickest(group: &GroupOdds) -> &LevelOdds {
    let levels = group.levels.iter();
    levels.min_by(|a, b| a.payback_turns.total_cmp(&b.payback_turns)).expect("a group has levels")
}

fn payback(lang: Language, odds: &GroupOdds) -> Markup {
    let (group, best) = (odds.group, quickest(odds));
    let turns = |level: &LevelOdds| lang.decimal(level.payback_turns, 0);
    html! {
        details.fold data-group=(<&str>::from(group)) {
            summary {
                span.deed-label { (group.say(lang)) }
                span.small.muted { (level_name(lang, group, best.level)) }
                b.num { (t!(lang, "web-matador-turns", turns = turns(best))) }
            }
            table.data.small {
                thead { tr {
                    td {}
                    @for column in t!(lang, [
                        "web-matador-invested", "web-matador-rent-a-turn", "web-matador-paid-back",
                    ]) {
                        th scope="col" { (column) }
                    }
                } }
                tbody {
                    @for level in &odds.levels {
                        tr.best[level == best] {
                            th scope="row" { (level_name(lang, group, level.level)) }
                            td { (lang.number(level.invested)) }
                            td { (lang.decimal(level.rent, 0)) }
                            td { (turns(level)) }
                        }
                    }
                }
            }
        }
    }
}
