//! What holds for every game's list of rules.

use spillebord_core::rules::{Domain, Rule, Value};
use spillebord_core::{Position, RuleSet};
use spillebord_host::{Kind, with_game};
use spillebord_text::{Language, Words, rules as words};
use {
    spillebord_mastermind as mastermind, spillebord_matador as matador, spillebord_yatzy as yatzy,
};

fn key<R: RuleSet>(json: &str) -> String {
    serde_json::from_str::<R>(json).unwrap().key()
}

/// Every choice, or both ends of the range.
fn extremes(rule: &Rule) -> Vec<Value> {
    match &rule.domain {
        Domain::Switch => [false, true].map(Value::Switch).into(),
        Domain::Choice(choices) => choices.iter().copied().map(Value::Choice).collect(),
        Domain::Number(range) => [*range.start(), *range.end()].map(Value::Number).into(),
    }
}

/// The rules that are one change away.
fn neighbours<R: RuleSet>(rules: &R) -> Vec<R> {
    let changed = |rule: Rule| {
        extremes(&rule).into_iter().filter_map(move |value| rules.with(rule.name, value).ok())
    };
    rules.list().into_iter().flat_map(changed).collect()
}

#[test]
fn a_key_holds_only_what_differs() {
    let maxi = r#"{"sheet": "maxi", "bonus_at": 84, "bonus": 50, "yatzy_is_house": false}"#;
    assert_eq!(key::<yatzy::Rules>(maxi), r#"{"bonus":50,"sheet":"maxi"}"#);
    let large = r#"{"pegs": 5, "colors": 8, "max_guesses": 13}"#;
    assert_eq!(key::<mastermind::Rules>(large), r#"{"colours":8,"pegs":5}"#);
    let short = r#"{"start_cash": 30000, "quick": true, "max_rounds": 9}"#;
    assert_eq!(key::<matador::Rules>(short), r#"{"max_rounds":9,"quick":true}"#);
}

#[test]
fn a_key_gives_its_rules_back() {
    fn check<R: RuleSet>() {
        assert_eq!(R::default().key(), "{}");
        for rules in neighbours(&R::default()).iter().flat_map(neighbours) {
            assert_eq!(serde_json::from_str::<R>(&rules.key()).unwrap(), rules);
        }
    }
    for kind in Kind::ALL {
        with_game!(kind, P => check::<<P as Position>::Rules>());
    }
}

#[test]
fn a_range_is_exactly_what_is_accepted() {
    fn check<R: RuleSet>() {
        let usual = R::default();
        for Rule { name, domain, .. } in usual.list() {
            let Domain::Number(range) = domain else { continue };
            let (&least, &most) = (range.start(), range.end());
            for number in [i64::MIN, least - 1, least, most, most + 1, most + (1 << 32)] {
                let is_accepted = usual.with(name, Value::Number(number)).is_ok();
                assert_eq!(is_accepted, range.contains(&number), "{name} = {number}");
            }
        }
    }
    for kind in Kind::ALL {
        with_game!(kind, P => check::<<P as Position>::Rules>());
    }
}

#[test]
fn a_bonus_stays_with_its_sheet() {
    let rules: yatzy::Rules = serde_json::from_str(r#"{"bonus_at":42,"order":"forced"}"#).unwrap();
    let on = |sheet| rules.with("sheet", Value::Choice(sheet)).unwrap();
    assert_eq!(on("nordic"), rules);
    assert_eq!(on("compact").key(), r#"{"order":"forced","sheet":"compact"}"#);
}

#[test]
fn every_rule_has_words_that_tell_it_from_the_others() {
    fn check<P: Words>(lang: Language) {
        let usual = P::Rules::default();
        for rule in usual.list() {
            let more = match rule.domain {
                Domain::Switch => None,
                Domain::Choice(_) => Some(words::question::<P>(lang, &rule)),
                Domain::Number(_) => Some(words::usual::<P>(lang, &rule)),
            };
            assert!(more.iter().chain([&words::label::<P>(lang, &rule)]).all(|it| !it.is_empty()));
        }
        let all = neighbours(&usual);
        let said = |rules| (P::rules_summary(lang, rules), words::differences::<P>(lang, rules));
        for (one, other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
            let (this, that) = (said(one), said(other));
            assert_eq!([this.0 == that.0, this.1 == that.1], [one == other; 2], "{this:?}");
        }
    }
    for (kind, lang) in Kind::ALL.into_iter().flat_map(|kind| Language::ALL.map(|it| (kind, it))) {
        with_game!(kind, P => check::<P>(lang));
    }
}
