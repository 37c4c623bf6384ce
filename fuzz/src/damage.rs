//! What an editor or a careless program might do to a document.

use arbitrary::Result;
use serde_json::{Value, json};

use crate::{Choices, one_in, values};

/// Changes one part of `document`, and leaves it JSON. A donor is a document of the same shape.
pub fn edit(choices: &mut Choices, document: &mut Value, donors: &[&Value]) -> Result<()> {
    let place = any_place(choices, document)?;
    let donated = choices.choose(donors).ok().and_then(|donor| donor.pointer(&place));
    let sibling = document.pointer(&any_place(choices, document)?).cloned();
    let part = document.pointer_mut(&place).expect("the place was found in it");
    match (choices.int_in_range(0..=7)?, &mut *part) {
        (0..=2, _) if donated.is_some() => *part = donated.cloned().into(),
        (3, _) => *part = sibling.into(),
        (4, Value::Number(number)) => {
            let step = *choices.choose(&[-1, 1])?;
            *part = number.as_i64().and_then(|number| number.checked_add(step)).into();
        }
        (_, Value::Number(_) | Value::Null) => *part = json!(values::number(choices)?),
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::String(text)) => *text = values::typed(choices)?,
        (_, Value::Array(items)) => {
            let (one, other) = (choices.choose_index(items.len())?, items.len() - 1);
            match choices.int_in_range(0..=3)? {
                0 => drop(items.remove(one)),
                1 => items.push(items[one].clone()),
                2 => items.swap(one, other),
                _ => items.truncate(one),
            }
        }
        (_, Value::Object(members)) => members.retain(|_, _| !one_in(choices, 4)),
    }
    Ok(())
}

/// Replaces a few bytes by a few others.
pub fn garble(choices: &mut Choices, text: &mut Vec<u8>) -> Result<()> {
    let start = choices.int_in_range(0..=text.len())?;
    let end = text.len().min(start + choices.int_in_range(0..=8)?);
    let len = choices.int_in_range(0..=8)?;
    text.splice(start..end, choices.bytes(len)?.iter().copied());
    Ok(())
}

/// A JSON pointer to some part of a document, usually a leaf.
fn any_place(choices: &mut Choices, mut part: &Value) -> Result<String> {
    let mut place = String::new();
    loop {
        let (step, inner) = match part {
            Value::Array(items) if !items.is_empty() => {
                let index = choices.choose_index(items.len())?;
                (index.to_string(), &items[index])
            }
            Value::Object(members) if !members.is_empty() => {
                choices.choose_iter(members).map(|(key, member)| (key.clone(), member))?
            }
            _ => return Ok(place),
        };
        (place, part) = (format!("{place}/{step}"), inner);
        if one_in(choices, 5) {
            return Ok(place);
        }
    }
}
