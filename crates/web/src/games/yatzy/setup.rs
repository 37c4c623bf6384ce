//! The rules in the set-up form.

use maud::{Markup, html};
use spillebord_text::yatzy::{order_help, sheet_help};
use spillebord_text::{Language, Say, t};
use spillebord_yatzy::{Order, RuleOptions, Rules, Sheet};

use crate::screen::{Form, Problem, RuleFields};

pub fn fields(lang: Language, rules: Rules) -> RuleFields {
    let options = rules.options();
    let house_rules = [
        ("yatzy-adds-pips", options.yatzy_adds_pips),
        ("four-alike-is-two-pairs", options.four_alike_is_two_pairs),
        ("yatzy-is-house", options.yatzy_is_house),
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
            (cards(lang, "sheet", Sheet::ALL, options.sheet, sheet_help))
            (cards(lang, "order", Order::ALL, options.order, order_help))
        },
        house_rules: html! {
            .pair {
                (points("bonus", t!(lang, "yatzy-label-bonus"), options.bonus))
                (points("bonus-at", t!(lang, "web-yatzy-bonus-at"), options.bonus_at))
            }
            @for (name, on) in house_rules {
                label.switch {
                    input type="checkbox" name=(name) checked[on];
                    span { (t!(lang, &format!("yatzy-rule-{name}"))) }
                }
            }
        },
    }
}

fn cards<T: Copy + PartialEq + Say + ToString>(
    lang: Language,
    name: &str,
    all: &[T],
    chosen: T,
    help: fn(Language, T) -> String,
) -> Markup {
    html! {
        fieldset.choices {
            legend { (t!(lang, &format!("web-yatzy-choose-{name}"))) }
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
