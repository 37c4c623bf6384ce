//! Values that have the right shape, and no regard for the rules.

use std::collections::HashMap;
use std::fs;
use std::sync::LazyLock;

use arbitrary::Result;
use serde_json::{Map, Value, json};

use crate::{Choices, one_in};

/// The published schemas, by names such as `yatzy-action`.
static SCHEMAS: LazyLock<HashMap<String, Value>> = LazyLock::new(|| {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/schemas")).unwrap();
    let read = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        (name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
    };
    files.map(|file| read(file.unwrap().path())).collect()
});

/// A game's `rules`, `action` or `save`.
pub fn any(choices: &mut Choices, game: &str, part: &str) -> Result<Value> {
    let root = &SCHEMAS[&format!("{game}-{part}")];
    fitting(choices, root, root)
}

/// Mostly what games use: seats, fields and prices. Sometimes the edge of a type or a limit.
pub fn number(choices: &mut Choices) -> Result<i64> {
    Ok(match choices.int_in_range(0..=9)? {
        0..=4 => choices.int_in_range(0..=7)?,
        5 | 6 => choices.int_in_range(-1..=64)?,
        7 => 50 * choices.int_in_range(0..=255)?,
        8 => 10_i64.pow(choices.int_in_range(3..=18)?) - choices.int_in_range(0..=1)?,
        _ => (i64::MAX >> choices.choose(&[55, 47, 32, 31, 0])?) - choices.int_in_range(0..=1)?,
    })
}

/// What a person might type: a number, a row of dice or pegs, or anything at all.
pub fn typed(choices: &mut Choices) -> Result<String> {
    match choices.int_in_range(0..=3)? {
        0 => Ok(number(choices)?.to_string()),
        1 | 2 => digits(choices),
        _ => {
            let len = choices.int_in_range(0..=12)?;
            Ok(String::from_utf8_lossy(choices.bytes(len)?).into_owned())
        }
    }
}

fn digits(choices: &mut Choices) -> Result<String> {
    let len = *choices.choose(&[4, 5, 2, 4, 5, 2, 1, 3, 6, 10])?;
    let known: &[u8] = if one_in(choices, 4) { b"1234567890AB ,." } else { b"123456" };
    (0..len).map(|_| choices.choose(known).map(|&digit| char::from(digit))).collect()
}

fn fitting(choices: &mut Choices, schema: &Value, root: &Value) -> Result<Value> {
    if let Some(target) = schema["$ref"].as_str() {
        return fitting(choices, root.pointer(&target[1..]).unwrap(), root);
    }
    if let Some(variants) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        let variant = choices.choose(variants)?;
        return fitting(choices, variant, root);
    }
    if let Some(constant) = schema.get("const") {
        return Ok(constant.clone());
    }
    if let Some(constants) = schema["enum"].as_array() {
        return choices.choose(constants).cloned();
    }
    let kind = schema["type"].as_array().map_or(Ok(&schema["type"]), |all| choices.choose(all))?;
    Ok(match kind.as_str() {
        Some("boolean") => json!(choices.arbitrary::<bool>()?),
        Some("integer") => json!(number(choices)?),
        Some("string") => json!(digits(choices)?),
        Some("array") => {
            let len =
                schema["minItems"].as_u64().map_or_else(|| choices.int_in_range(0..=6), Ok)?;
            (0..len).map(|_| fitting(choices, &schema["items"], root)).collect::<Result<_>>()?
        }
        Some("object") => Value::Object(members(choices, schema, root)?),
        _ => Value::Null,
    })
}

fn members(choices: &mut Choices, schema: &Value, root: &Value) -> Result<Map<String, Value>> {
    let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
    let mut members = Map::new();
    for (key, member) in schema["properties"].as_object().into_iter().flatten() {
        if required.iter().any(|wanted| wanted == key) || one_in(choices, 3) {
            members.insert(key.clone(), fitting(choices, member, root)?);
        }
    }
    Ok(members)
}
