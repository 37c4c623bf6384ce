//! The rules in the set-up form.

use maud::{Markup, html};
use spillebord_text::yatzy::{order_help, sheet_help};
use spillebord_text::{Id, Language, Say, id, t};
use spillebord_yatzy::{Order, RuleOptions, Rules, Sheet};

use crate::screen::{Form, Problem, RuleFields};

pub fn fields(lang: Language, rules: Rules) -> RuleFields {
    let options = rules.options();
    let house_rules = [
        ("yatzy-adds-pips", id!("yatzy-rule-yatzy-adds-pips"), options.yatzy_adds_pips),
        (
            "four-alike-is-two-pairs",
            id!("yatzy-rule-four-alike-is-two-pairs"),
            options.four_alike_is_two_pairs,
        ),
        ("yatzy-is-house", id!("yatzy-rule-yatzy-is-house"), options.yatzy_is_house),
    ];
    let points = |name, label: String, value: Option<u16>| {
        html! {
            label.field {
                span { (label) }
                input name=(name) inputmode="numeric" value=[value]
                    placeholder=(t!(lang, "web-yatzy-as-printed"));
            }
        }
    };
    RuleFields {
        main: html! {
            (cards(lang, "sheet", id!("web-yatzy-choose-sheet"), Sheet::ALL, options.sheet, sheet_help))
            (cards(lang, "order", id!("web-yatzy-choose-order"), Order::ALL, options.order, order_help))
        },
        house_rules: html! {
            .pair {
                (points("bonus", t!(lang, "yatzy-label-bonus"), options.bonus))
                (points("bonus-at", t!(lang, "web-yatzy-bonus-at"), options.bonus_at))
            }
            @for (name, label, on) in house_rules {
                label.switch {
                    input type="checkbox" name=(name) checked[on];
                    span { (t!(lang, label)) }
                }
            }
        },
    }
}

fn cards<T: Copy + PartialEq + Say + ToString>(
    lang: Language,
    name: &str,
    legend: Id,
    all: &[T],
    chosen: T,
    help: fn(Language, T) -> String,
) -> Markup {
    html! {
        fieldset.choices {
            legend { (t!(lang, legend)) }
            div {
                @for &choice in all {
                    label {
                        input type="radio" name=(name) value=(choice.to_string())
                            checked[choice == chosen];
                        span { b { (choice.say(lang)) } small { (help(lang, choice)) } }
                    }
                }
            }
        }
    }
}

pub fn read(form: &Form) -> Result<Rules, Problem> {
    Ok(Rules::new(RuleOptions {
        sheet: form.choice("sheet")?,
        order: form.choice("order")?,
        bonus_at: form.optional_number("bonus-at")?,
        bonus: form.optional_number("bonus")?,
        yatzy_adds_pips: form.flag("yatzy-adds-pips"),
        four_alike_is_two_pairs: form.flag("four-alike-is-two-pairs"),
        yatzy_is_house: form.flag("yatzy-is-house"),
    })?)
}
