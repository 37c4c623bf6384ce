use schemars::Schema;
use serde_json::{Value as Json, json};

use super::{Domain, Rule, RuleSet, Value};

/// Gives each number in the schema of `R` its widest range, and then the narrower one that goes
/// with a choice, as Nordic's highest bonus sum is lower than Maxi's.
pub fn add_ranges<R: RuleSet>(schema: &mut Schema) {
    let usual = R::default();
    let mut conditions = Vec::new();
    for rule in usual.list() {
        let Domain::Number(range) = &rule.domain else { continue };
        let cases = cases(&usual, &rule);
        let least = cases.iter().map(|&(_, least, _)| least).fold(*range.start(), i64::min);
        let most = cases.iter().map(|&(_, _, most)| most).fold(*range.end(), i64::max);
        let place = format!("/properties/{}", rule.name);
        let Some(number) = schema.pointer_mut(&place) else { continue };
        (number["minimum"], number["maximum"]) = (least.into(), most.into());
        for (case, from, to) in cases.into_iter().filter(|case| (case.1, case.2) != (least, most)) {
            let narrower = json!({"type": number["type"], "minimum": from, "maximum": to});
            conditions.push(json!({"if": case, "then": {"properties": {rule.name: narrower}}}));
        }
    }
    if !conditions.is_empty() {
        schema.insert("allOf".into(), conditions.into());
    }
}

/// For each choice that `rule` can belong to: a schema that tells it, and the range's ends.
fn cases(usual: &impl RuleSet, rule: &Rule) -> Vec<(Json, i64, i64)> {
    let owner = usual.list().into_iter().find(|owner| Some(owner.name) == rule.belongs_to);
    let Some(Rule { name, value, domain: Domain::Choice(choices), .. }) = owner else {
        return Vec::new();
    };
    let case = |choice| {
        let list = usual.with(name, choice).ok()?.list();
        let domain = list.into_iter().find(|other| other.name == rule.name)?.domain;
        let Domain::Number(range) = domain else { return None };
        // The usual choice also holds when none is given.
        let required = Vec::from_iter((choice != value).then_some(name));
        let case = json!({"properties": {name: {"const": choice}}, "required": required});
        Some((case, *range.start(), *range.end()))
    };
    choices.into_iter().map(Value::Choice).filter_map(case).collect()
}
