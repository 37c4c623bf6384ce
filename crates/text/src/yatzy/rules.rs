use spillebord_core::rules::{Typed, Value};
use spillebord_yatzy::{Order, Rules, Sheet};

use super::{box_name, box_needs};
use crate::{Language, Say, t};

impl Say for Sheet {
    fn say(&self, lang: Language) -> String {
        t!(lang, "yatzy-sheet-" + *self)
    }
}

impl Say for Order {
    fn say(&self, lang: Language) -> String {
        t!(lang, "yatzy-order-" + *self)
    }
}

pub fn choice_note(lang: Language, choice: Value) -> Option<String> {
    let size = |sheet: Sheet| {
        t!(lang, "yatzy-sheet-size", dice = sheet.dice(), boxes = sheet.categories().len())
    };
    let order = Order::from_value(choice).map(|order| order_help(lang, order));
    order.or(Sheet::from_value(choice).map(size))
}

fn order_help(lang: Language, order: Order) -> String {
    t!(lang, "yatzy-explain-" + order)
}

pub fn headline(lang: Language, rules: Rules) -> String {
    let bonus = t!(lang, "yatzy-bonus-terms", bonus = rules.bonus(), at = rules.bonus_at());
    [rules.sheet().say(lang), rules.order().say(lang), bonus].join(" · ")
}

pub fn how_to_play(lang: Language, rules: Rules) -> Vec<String> {
    let (order, rounds) = (order_help(lang, rules.order()), rules.categories().len());
    let (at, bonus) = (rules.bonus_at(), rules.bonus());
    let lower_box = |category| {
        let name = box_name(lang, rules.sheet(), category);
        format!("{name} – {}.", box_needs(lang, rules, category))
    };
    let mut paragraphs = vec![
        t!(lang, "yatzy-how-turn", dice = rules.dice()),
        t!(lang, "yatzy-how-boxes", order = order, rounds = rounds),
        t!(lang, "yatzy-how-upper", at = at, bonus = bonus, par = rules.par()),
    ];
    paragraphs.extend(rules.categories().lower().iter().map(lower_box));
    paragraphs
}
