//! Choosing any game's rules.

use spillebord_core::rules::{Domain, Rule, Typed, Value};
use spillebord_core::{RuleSet, Setup};
use spillebord_text::{Language, Words, input, rules as words, t};

use crate::dialogue::{Console, Flow, Menu, Question, yes_no};
use crate::{RuleFlags, draw};

/// Asks for each choice, such as the sheet, that the flags leave open.
pub fn ask_choices<P: Words>(
    console: &mut Console,
    flags: &RuleFlags<P::Rules>,
    mut rules: P::Rules,
) -> Flow<P::Rules> {
    let lang = console.lang;
    for rule in rules.list().iter().filter(|rule| !flags.given.contains_key(rule.name)) {
        let Domain::Choice(choices) = &rule.domain else { continue };
        let item = |choice| {
            let note = P::choice_note(lang, choice).unwrap_or_default();
            (choice, words::value::<P>(lang, rule, choice), note)
        };
        let menu = Menu::with_notes(choices.iter().copied().map(Value::Choice).map(item));
        let chosen = console.choose(words::question::<P>(lang, rule), &menu, rule.value)?;
        rules = rules.with(rule.name, chosen)?;
    }
    // Last time's bonus was meant for last time's sheet, but a flag is meant for this game.
    Ok(flags.given.iter().try_fold(rules, |rules, (name, &value)| rules.with(name, value))?)
}

#[derive(Clone, Copy, PartialEq)]
enum Item<'a> {
    Rule(&'a Rule),
    Hints,
    Reset,
}

/// Offers the other rules and the hints in a list, until nothing more is to be changed.
pub fn ask_changes<P: Words>(console: &mut Console, setup: &mut Setup<P::Rules>) -> Flow {
    let (lang, done) = (console.lang, t!(console.lang, "term-done"));
    loop {
        let (rules, list) = (&setup.rules, setup.rules.list());
        let differences = words::differences::<P>(lang, rules);
        let hints = (Item::Hints, t!(lang, "term-hints"), yes_no(lang, setup.hints));
        let reset = (Item::Reset, t!(lang, "term-reset-rules"), String::new());
        let items = list.iter().filter_map(|rule| item::<P>(lang, rule)).chain([hints]);
        let menu = Menu::with_notes(items.chain(differences.is_some().then_some(reset)));
        console.show(menu.list());
        if let Some(line) = differences {
            console.show(format!("{}\n{line}", draw::bold(t!(lang, "rules-differ"))));
        }
        let question = menu.question(lang, t!(lang, "term-change-rule"), None).or(&done);
        let read = |typed: &str| {
            let is_done = typed.to_lowercase() == done || input::yes_or_no(typed) == Ok(false);
            Ok(if is_done { None } else { Some(menu.read(typed)?) })
        };
        match console.ask(&question, read)? {
            None => return Ok(()),
            Some(Item::Hints) => setup.hints = !setup.hints,
            Some(Item::Reset) => setup.rules = P::Rules::default(),
            Some(Item::Rule(rule)) => setup.rules = change::<P>(console, rules, rule)?,
        }
    }
}

fn item<'a, P: Words>(lang: Language, rule: &'a Rule) -> Option<(Item<'a>, String, String)> {
    let shown = match rule.value {
        Value::Choice(_) => return None,
        Value::Switch(on) => yes_no(lang, on),
        Value::Number(_) => words::value::<P>(lang, rule, rule.value),
        Value::Unlimited => "0".into(),
    };
    let label = match (words::label::<P>(lang, rule), rule.usual) {
        (label, Value::Unlimited) => t!(lang, "term-zero-for-none", rule = label),
        (label, _) => label,
    };
    Some((Item::Rule(rule), label, shown))
}

/// Flips a switch, or asks for a number.
fn change<P: Words>(console: &mut Console, rules: &P::Rules, rule: &Rule) -> Flow<P::Rules> {
    if let Value::Switch(on) = rule.value {
        let flipped = rules.with(rule.name, Value::Switch(!on));
        return Ok(flipped.inspect_err(|fault| console.complain(fault)).unwrap_or(rules.clone()));
    }
    let (_, label, shown) = item::<P>(console.lang, rule).expect("the rule is in the list");
    let question = Question::new(label, t!(console.lang, "input-not-a-number")).or(shown);
    console.ask(&question, |typed| match input::amount(typed)? {
        0 if rule.usual == Value::Unlimited => Ok(rules.with(rule.name, Value::Unlimited)?),
        number => Ok(rules.with(rule.name, number.value())?),
    })
}
