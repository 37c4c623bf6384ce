//! A game's rules as a list, from which flags, forms, schemas and the key of results are made.

mod declare;
#[cfg(feature = "schema")]
mod schema;
mod value;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[cfg(feature = "schema")]
pub use schema::add_ranges;
pub use value::{Choice, Typed, Value};

use crate::{Data, Reason};

/// A game's rules, checked. [`rules!`](crate::rules!) declares them.
pub trait RuleSet: Data + Default {
    /// The rules as they are chosen, not yet checked.
    type Options: Data + Default;
    /// Why there is no such game.
    type Fault: Reason + Send + Sync + 'static;

    /// The one door from options to rules.
    fn check(options: Self::Options) -> Result<Self, Self::Fault>;

    /// Checks the values that `given` has for the rules' names. A rule that is given nothing of
    /// its own type is as usual.
    fn from_values(given: impl Fn(&str) -> Option<Value>) -> Result<Self, Self::Fault>;

    /// Every rule as it stands here, in the order in which set-up offers them.
    fn list(&self) -> Vec<Rule>;

    /// Only the values, in the order of the JSON. This is quick enough for a solver.
    fn values(&self) -> impl Iterator<Item = Value>;

    /// The rules that aren't as usual.
    fn differences(&self) -> Vec<Rule> {
        self.list().into_iter().filter(Rule::differs).collect()
    }

    /// These rules with one changed. What was as usual stays so, and what
    /// [belonged to](Rule::belongs_to) the old value is dropped.
    fn with(&self, name: &str, value: Value) -> Result<Self, Self::Fault> {
        let list = self.list();
        let changes = list.iter().any(|rule| rule.name == name && rule.value != value);
        let is_kept = |rule: &&Rule| rule.differs() && !(changes && rule.belongs_to == Some(name));
        let kept = |wanted: &str| list.iter().filter(is_kept).find(|rule| rule.name == wanted);
        Self::from_values(|wanted| {
            if wanted == name { Some(value) } else { kept(wanted).map(|rule| rule.value) }
        })
    }

    /// The [differences](Self::differences) as compact JSON with sorted keys, which deserialises
    /// to these rules: `{}` for the standard game. A new rule changes no key.
    fn key(&self) -> String {
        let differences = self.differences().into_iter().map(|rule| (rule.name, rule.value));
        serde_json::to_string(&BTreeMap::from_iter(differences)).expect("values are plain data")
    }
}

/// One rule of a [`RuleSet`]. Its usual value and its range may follow from the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rule {
    /// Its key in JSON.
    pub name: &'static str,
    /// Other spellings of the name.
    pub aliases: &'static [&'static str],
    /// What it is here.
    pub value: Value,
    /// What it is unless someone chooses otherwise.
    pub usual: Value,
    /// What it may be.
    pub domain: Domain,
    /// Whether it may be left open, to follow the other rules or to set no limit.
    pub may_be_open: bool,
    /// Whether it is a number that shapes the game, rather than a house rule.
    pub is_main: bool,
    /// Whether it is an amount of kroner.
    pub is_money: bool,
    /// The choice that it is chosen for, as a bonus is for a sheet.
    pub belongs_to: Option<&'static str>,
}

/// What a rule may be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Domain {
    /// On or off.
    #[default]
    Switch,
    /// One of these identifiers.
    Choice(Vec<&'static str>),
    /// A whole number.
    Number(RangeInclusive<i64>),
}

impl Rule {
    /// The name with hyphens, as flags, forms and messages have it.
    pub fn id(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Whether it isn't as usual.
    pub fn differs(&self) -> bool {
        self.value != self.usual
    }
}
