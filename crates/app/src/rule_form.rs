//! Any game's rules in the set-up form. A control has its rule's name.

use std::collections::BTreeMap;

use maud::{Markup, html};
use spillebord_core::RuleSet;
use spillebord_core::rules::{Domain, Rule, Typed, Value};
use spillebord_text::{Language, Say, Words, rules as words, t};

use crate::screen::{Form, Problem};

/// The controls, showing `rules`. House rules are folded away while none is in force.
pub fn fields<P: Words>(lang: Language, rules: &P::Rules) -> Markup {
    let is_main = |rule: &Rule| rule.is_main || matches!(rule.domain, Domain::Choice(_));
    let (main, house): (Vec<_>, Vec<_>) = rules.list().into_iter().partition(is_main);
    html! {
        (controls::<P>(lang, &main))
        details.fold open[house.iter().any(Rule::differs)] {
            summary { (t!(lang, "web-house-rules")) }
            .stack { (controls::<P>(lang, &house)) }
        }
    }
}

/// Names the rules that differ from the standard, and resets them. Every rule has its item, so
/// that `setup.js` can follow the form.
pub fn differences<P: Words>(lang: Language, rules: &P::Rules) -> Markup {
    html! {
        #differences hidden[rules.differences().is_empty()] {
            b { (t!(lang, "rules-differ")) }
            ul {
                @for rule in rules.list() {
                    @let usual = if rule.may_be_open { String::new() } else { sent(rule.usual) };
                    @let (label, value) = (words::label::<P>(lang, &rule), words::value::<P>(lang, &rule, rule.value));
                    li data-rule=(rule.name) data-usual=(usual) hidden[!rule.differs()] {
                        @match rule.domain {
                            Domain::Switch => (label),
                            Domain::Choice(_) => span { (value) },
                            Domain::Number(_) => { (label) ": " span { (value) } }
                        }
                    }
                }
            }
            button.btn.small #reset-rules type="button" { (t!(lang, "web-reset-rules")) }
        }
    }
}

/// The rules in a posted form. What is left blank is as usual.
pub fn read<R: RuleSet<Fault: Say>>(form: &Form) -> Result<R, Problem> {
    let mut given = BTreeMap::new();
    for Rule { name, domain, .. } in R::default().list() {
        let value = match (domain, form.get(name)) {
            (Domain::Switch, ticked) => Value::Switch(ticked.is_some()),
            (_, None) => continue,
            (Domain::Number(_), Some(_)) => form.number::<u32>(name)?.value(),
            (Domain::Choice(choices), Some(sent)) => {
                let choice = choices.into_iter().find(|&choice| choice == sent);
                Value::Choice(choice.ok_or_else(Problem::malformed)?)
            }
        };
        given.insert(name, value);
    }
    Ok(R::from_values(|name| given.get(name).copied())?)
}

/// A value as its control sends it.
fn sent(value: Value) -> String {
    match value {
        Value::Switch(true) => "on".into(),
        Value::Choice(choice) => choice.into(),
        Value::Number(number) => number.to_string(),
        Value::Switch(false) | Value::Unlimited => String::new(),
    }
}

/// The numbers two abreast, and then the rest.
fn controls<P: Words>(lang: Language, rules: &[Rule]) -> Markup {
    let (numbers, others): (Vec<_>, Vec<_>) =
        rules.iter().partition(|rule| matches!(rule.domain, Domain::Number(_)));
    html! {
        @if !numbers.is_empty() { .pair { @for rule in numbers { (control::<P>(lang, rule)) } } }
        @if !others.is_empty() { .rule-list { @for rule in others { (control::<P>(lang, rule)) } } }
    }
}

fn control<P: Words>(lang: Language, rule: &Rule) -> Markup {
    let (name, label) = (rule.name, words::label::<P>(lang, rule));
    html! {
        @match &rule.domain {
            Domain::Switch => label.switch {
                input type="checkbox" name=(name) checked[rule.value == Value::Switch(true)];
                span { (label) }
            },
            Domain::Choice(choices) => fieldset.choices {
                legend { (label) }
                div { @for &choice in choices { (card::<P>(lang, rule, Value::Choice(choice))) } }
            },
            Domain::Number(range) if rule.is_main => label.field {
                span { (label) }
                select name=(name) {
                    @for count in range.clone() { option selected[rule.value == count.value()] { (count) } }
                }
            },
            // Text rather than `type=number`, which would refuse "2.000 kr" or read it as two.
            Domain::Number(_) => label.field {
                span { (label) }
                input name=(name) inputmode="numeric" autocomplete="off" data-belongs-to=[rule.belongs_to]
                    value=[rule.differs().then(|| words::value::<P>(lang, rule, rule.value))]
                    placeholder=(words::usual::<P>(lang, rule));
            },
        }
    }
}

fn card<P: Words>(lang: Language, rule: &Rule, choice: Value) -> Markup {
    html! {
        label {
            input type="radio" name=(rule.name) value=(sent(choice)) checked[choice == rule.value];
            span {
                b { (words::value::<P>(lang, rule, choice)) }
                @if let Some(note) = P::choice_note(lang, choice) { small { (note) } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_read_as_people_type_them_and_checked() {
        let key = |posted: &str| {
            let rules = read::<spillebord_matador::Rules>(&Form::parse(posted.as_bytes()));
            rules.map_or_else(|problem| problem.say(Language::English), |rules| rules.key())
        };
        let wanted = r#"{"max_rounds":30,"quick":true,"start_cash":20000}"#;
        assert_eq!(key("start_cash=20.000+kr&max_rounds=30&quick=on"), wanted);
        assert_eq!(key("start_cash=&max_rounds=+"), "{}");
        assert_eq!(key("max_rounds=0"), "The round limit is 1 to 1,000,000.");
    }
}
