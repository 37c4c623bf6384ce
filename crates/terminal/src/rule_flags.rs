//! Any game's rules on the command line.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use clap::builder::{BoolValueParser, PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use spillebord_core::RuleSet;
use spillebord_core::rules::{Domain, Rule, Typed, Value};

/// A flag for each of the rules `R`, and what was given for them.
#[derive(Clone, Debug, Default)]
pub struct RuleFlags<R> {
    pub(crate) given: BTreeMap<&'static str, Value>,
    rules: PhantomData<R>,
}

impl<R: RuleSet> RuleFlags<R> {
    /// The checked rules, with the usual ones where no flag says otherwise.
    pub fn rules(&self) -> Result<R, R::Fault> {
        R::from_values(|name| self.given.get(name).copied())
    }

    /// What was given for a rule.
    pub fn get<T: Typed>(&self, name: &str) -> Option<T> {
        T::from_value(*self.given.get(name)?)
    }

    /// Gives a rule this value, unless its flag was given.
    pub fn suggest(&mut self, name: &'static str, value: impl Typed) {
        self.given.entry(name).or_insert(value.value());
    }
}

fn flag(rule: Rule) -> Arg {
    let flag = Arg::new(rule.name).long(rule.id()).aliases(rule.aliases);
    let flag = match rule.usual {
        Value::Choice(usual) => flag.default_value(usual),
        Value::Number(usual) if !rule.may_be_open => flag.default_value(usual.to_string()),
        _ => flag,
    };
    match rule.domain {
        Domain::Switch => {
            flag.action(ArgAction::SetTrue).value_parser(BoolValueParser::new().map(Value::Switch))
        }
        Domain::Choice(choices) => {
            let parser = PossibleValuesParser::new(&choices).try_map(move |typed| {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(&typed));
                choice.copied().map(Value::Choice).ok_or("not a choice")
            });
            flag.value_name(rule.name.to_uppercase()).ignore_case(true).value_parser(parser)
        }
        Domain::Number(range) => {
            let unit = if rule.is_money { "KR" } else { "N" };
            let range = format!("{}-{}", range.start(), range.end());
            flag.value_name(if rule.is_main { range } else { unit.into() })
                .value_parser(|typed: &str| crate::flags::amount(typed).map(u32::value))
        }
    }
}

impl<R: RuleSet> Args for RuleFlags<R> {
    fn augment_args(command: Command) -> Command {
        command.args(R::default().list().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<R: RuleSet> FromArgMatches for RuleFlags<R> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let names = R::default().list().into_iter().map(|rule| rule.name);
        let typed =
            names.filter(|name| matches.value_source(name) == Some(ValueSource::CommandLine));
        let given = typed.filter_map(|name| Some((name, *matches.get_one(name)?))).collect();
        Ok(Self { given, rules: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
