use spillebord_yatzy::{Order, Rules, Sheet};

use super::{box_name, box_needs};
use crate::{Language, Say, id, t};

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

/// What sets a sheet apart, to show beside its name.
pub fn sheet_help(lang: Language, sheet: Sheet) -> String {
    t!(lang, "yatzy-sheet-size", dice = sheet.dice(), boxes = sheet.categories().len())
}

/// What an order means, to show beside its name.
pub fn order_help(lang: Language, order: Order) -> String {
    t!(lang, "yatzy-explain-" + order)
}

pub fn summary(lang: Language, rules: Rules) -> String {
    let house_rules = [
        (rules.yatzy_adds_pips(), id!("yatzy-rule-yatzy-adds-pips")),
        (rules.four_alike_is_two_pairs(), id!("yatzy-rule-four-alike-is-two-pairs")),
        (rules.yatzy_is_house(), id!("yatzy-rule-yatzy-is-house")),
    ];
    let mut parts = vec![
        rules.sheet().say(lang),
        rules.order().say(lang),
        t!(lang, "yatzy-rule-bonus", bonus = rules.bonus(), at = rules.bonus_at()),
    ];
    parts.extend(house_rules.into_iter().filter(|&(on, _)| on).map(|(_, id)| t!(lang, id)));
    parts.join(" · ")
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
