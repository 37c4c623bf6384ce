//! Choosing Yatzy's rules.

use spillebord_text::yatzy::{order_help, sheet_help};
use spillebord_text::{Language, Say, id, t};
use spillebord_yatzy::{Order, RuleOptions, Rules, Sheet};

use super::RuleFlags;
use crate::dialogue::{Console, Flow, Menu};
use crate::play::Setting;

pub fn ask_sheet_and_order(console: &mut Console, flags: &RuleFlags, rules: Rules) -> Flow<Rules> {
    let (lang, mut options) = (console.lang, rules.options());
    if flags.sheet.is_none() {
        let sheets =
            Sheet::ALL.iter().map(|&sheet| (sheet, sheet.say(lang), sheet_help(lang, sheet)));
        options.sheet = console.choose(
            t!(lang, "term-yatzy-sheet"),
            &Menu::with_notes(sheets),
            rules.sheet(),
        )?;
    }
    if flags.order.is_none() {
        let orders =
            Order::ALL.iter().map(|&order| (order, order.say(lang), order_help(lang, order)));
        options.order = console.choose(
            t!(lang, "term-yatzy-order"),
            &Menu::with_notes(orders),
            rules.order(),
        )?;
    }
    if options.sheet != rules.sheet() {
        // Last time's bonus was meant for another sheet.
        (options.bonus_at, options.bonus) = (flags.bonus_at, flags.bonus);
    }
    Ok(Rules::new(options)?)
}

pub fn settings(lang: Language, rules: Rules) -> Vec<Setting<Rules>> {
    let options = rules.options();
    let number = |id, now: u16, slot: fn(&mut RuleOptions) -> &mut Option<u16>| {
        Setting::number(t!(lang, id), now.to_string(), move |number| {
            let mut options = options;
            *slot(&mut options) = Some(number.try_into().unwrap_or(u16::MAX));
            Ok(Rules::new(options)?)
        })
    };
    let switch = |id, slot: fn(&mut RuleOptions) -> &mut bool| {
        Setting::switch(t!(lang, id), *slot(&mut rules.options()), move |on| {
            let mut options = options;
            *slot(&mut options) = on;
            Ok(Rules::new(options)?)
        })
    };
    vec![
        number(id!("term-yatzy-bonus-at"), rules.bonus_at(), |rules| &mut rules.bonus_at),
        number(id!("yatzy-label-bonus"), rules.bonus(), |rules| &mut rules.bonus),
        switch(id!("yatzy-rule-yatzy-adds-pips"), |rules| &mut rules.yatzy_adds_pips),
        switch(id!("yatzy-rule-four-alike-is-two-pairs"), |rules| {
            &mut rules.four_alike_is_two_pairs
        }),
        switch(id!("yatzy-rule-yatzy-is-house"), |rules| &mut rules.yatzy_is_house),
    ]
}
