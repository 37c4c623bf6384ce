use std::ops::RangeInclusive;

use schemars::Schema;
use serde_json::{Value as Json, json};

use super::{Domain, RuleSet, Value};

/// Gives each number in the schema of `R` its range.
pub fn add_ranges<R: RuleSet>(schema: &mut Schema) {
    let usual = R::default();
    let mut conditions = Vec::new();
    for rule in usual.list() {
        let Domain::Number(mut widest) = rule.domain else { continue };
        let owner = usual.list().into_iter().find(|owner| Some(owner.name) == rule.belongs_to);
        if let Some(owner) = owner
            && let Domain::Choice(choices) = owner.domain
        {
            for choice in choices.into_iter().map(Value::Choice) {
                let rules = usual.with(owner.name, choice).ok();
                let Some(range) = rules.and_then(|rules| range(&rules, rule.name)) else {
                    continue;
                };
                let (&least, &most) = (range.start(), range.end());
                widest = least.min(*widest.start())..=most.max(*widest.end());
                // The usual choice also holds when none is given.
                let required = Vec::from_iter((choice != owner.usual).then_some(owner.name));
                let then = json!({"type": ["integer", "null"], "minimum": least, "maximum": most});
                conditions.push(json!({
                    "if": {"properties": {owner.name: {"const": choice}}, "required": required},
                    "then": {"properties": {rule.name: then}},
                }));
            }
        }
        if let Some(Json::Object(number)) =
            schema.pointer_mut(&format!("/properties/{}", rule.name))
        {
            number.insert("minimum".into(), json!(widest.start()));
            number.insert("maximum".into(), json!(widest.end()));
        }
    }
    if !conditions.is_empty() {
        schema.insert("allOf".into(), conditions.into());
    }
}

fn range(rules: &impl RuleSet, name: &str) -> Option<RangeInclusive<i64>> {
    let rule = rules.list().into_iter().find(|rule| rule.name == name)?;
    if let Domain::Number(range) = rule.domain { Some(range) } else { None }
}
