//! Words for any game's [`Rule`]s. A test shows that every rule has those that it needs.
//!
//! | Message | Needed for |
//! | --- | --- |
//! | `GAME-rule-NAME` | Every rule: its label |
//! | `GAME-rule-NAME-question`, `GAME-NAME-CHOICE` | A choice |
//! | `GAME-rule-NAME-open` | A number that may be left open: what then holds |
//! | `GAME-rule-NAME-set` | A number, if a phrase with `$value` is better than "label: value" |

use spillebord_core::RuleSet;
use spillebord_core::rules::{Rule, Value};

use crate::{Id, Language, Words, t};

/// What the rule is called.
pub fn label<P: Words>(lang: Language, rule: &Rule) -> String {
    required::<P>(lang, &format!("rule-{}", rule.id()))
}

/// How a choice is asked for.
pub fn question<P: Words>(lang: Language, rule: &Rule) -> String {
    required::<P>(lang, &format!("rule-{}-question", rule.id()))
}

/// What holds when no number is given.
pub fn usual<P: Words>(lang: Language, rule: &Rule) -> String {
    if rule.may_be_open {
        required::<P>(lang, &format!("rule-{}-open", rule.id()))
    } else {
        value::<P>(lang, rule, rule.usual)
    }
}

/// A choice or a number of this rule. Other values have no words of their own.
pub fn value<P: Words>(lang: Language, rule: &Rule, value: Value) -> String {
    match value {
        Value::Choice(choice) => required::<P>(lang, &format!("{}-{choice}", rule.id())),
        Value::Number(kroner) if rule.is_money => lang.money(kroner),
        Value::Number(number) => lang.number(number),
        Value::Switch(_) | Value::Unlimited => String::new(),
    }
}

/// Every rule that isn't as usual, on one line; `None` for the standard game.
pub fn differences<P: Words>(lang: Language, rules: &P::Rules) -> Option<String> {
    line(rules.differences().iter().map(|rule| in_force::<P>(lang, rule)))
}

pub(crate) fn summary<P: Words>(lang: Language, rules: &P::Rules) -> String {
    let differences = rules.differences();
    let others = differences.iter().filter(|rule| !P::IN_HEADLINE.contains(&rule.name));
    let others = others.map(|rule| in_force::<P>(lang, rule));
    line(P::headline(lang, rules).into_iter().chain(others))
        .unwrap_or_else(|| t!(lang, "rules-standard"))
}

fn in_force<P: Words>(lang: Language, rule: &Rule) -> String {
    let phrase = find::<P>(&format!("rule-{}-set", rule.id()));
    let shown = value::<P>(lang, rule, rule.value);
    match rule.value {
        Value::Number(number) if let Some(phrase) = phrase => t!(lang, phrase, value = number),
        Value::Number(_) => format!("{}: {shown}", label::<P>(lang, rule)),
        Value::Choice(_) => shown,
        Value::Switch(_) | Value::Unlimited => label::<P>(lang, rule),
    }
}

fn line(parts: impl Iterator<Item = String>) -> Option<String> {
    parts.reduce(|line, part| format!("{line} · {part}"))
}

fn find<P: Words>(name: &str) -> Option<Id> {
    Id::find(P::GAME, &format!("-{name}"))
}

fn required<P: Words>(lang: Language, name: &str) -> String {
    t!(lang, find::<P>(name).unwrap_or_else(|| panic!("there is no message {}-{name}", P::GAME)))
}
