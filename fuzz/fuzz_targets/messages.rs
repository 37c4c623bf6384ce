//! Protocol messages. Each gets a well-formed answer, and one that is refused changes nothing.

#![no_main]

use arbitrary::Result;
use serde_json::{Value, json};
use spillebord_engine::Engine;
use spillebord_fuzz::{Choices, damage, games, one_in, values};
use spillebord_host::{Hosted, Solvers};
use spillebord_text::Language;

spillebord_fuzz::target!(talk);

fn talk<P: Hosted>(lang: Language, choices: &mut Choices) -> Result<()> {
    let engine = &mut Engine::new(lang, Some(0), Solvers::default());
    call(engine, "load", json!({ "save": games::playable::<P>(choices)? }));

    let mut last = Value::Null;
    let mut saved = call(engine, "save", json!({}));
    while !choices.is_empty() {
        last = exchange(engine, &any_line::<P>(choices, &last)?);
        let before = std::mem::replace(&mut saved, call(engine, "save", json!({})));
        assert!(last.get("error").is_none() || saved == before, "changed by: {last}");
    }
    if saved["result"]["save"]["game"] == P::GAME {
        games::reopened::<P>(&saved["result"]["save"].to_string());
    }
    Ok(())
}

fn any_line<P: Hosted>(choices: &mut Choices, last: &Value) -> Result<Vec<u8>> {
    let mut message = any_request::<P>(choices, &last["result"])?;
    if one_in(choices, 16) {
        message = json!([message, any_request::<P>(choices, &last["result"])?]);
    }
    if one_in(choices, 6) {
        damage::edit(choices, &mut message, &[])?;
    }
    let mut line = message.to_string().into_bytes();
    while one_in(choices, 8) {
        damage::garble(choices, &mut line)?;
    }
    Ok(line)
}

/// A request that may build on the last result, as a client's would.
fn any_request<P: Hosted>(choices: &mut Choices, last: &Value) -> Result<Value> {
    let seat = match last["to_act"][0].as_i64() {
        Some(seat) if !one_in(choices, 8) => seat,
        _ => values::number(choices)?,
    };
    let act = |action| request("act", json!({"seat": seat, "action": action, "narrate": true}));
    Ok(match choices.int_in_range(0..=31)? {
        0..=7 if last["action"].is_object() => act(last["action"].clone()),
        0..=15 => act(values::any(choices, P::GAME, "action")?),
        16..=18 => {
            let dice =
                (0..last["dice_wanted"].as_u64().unwrap_or(2)).map(|_| values::number(choices));
            act(json!({"type": "dice", "dice": dice.collect::<Result<Vec<_>>>()?}))
        }
        19..=22 => request("suggest", json!({"seat": seat, "bot": choices.choose(P::LEVELS)?})),
        23..=29 => request(choices.choose(&["view", "undo", "hint"])?, json!({ "seat": seat })),
        30 => request("review", json!({})),
        _ => {
            let names = (0..choices.int_in_range(0..=9)?).map(|_| values::typed(choices));
            let players = names.collect::<Result<Vec<_>>>()?;
            let rules = games::quick_rules(choices, P::KIND)?;
            request("new", json!({"game": P::GAME, "players": players, "rules": rules}))
        }
    })
}

fn request(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

fn call(engine: &mut Engine, method: &str, params: Value) -> Value {
    exchange(engine, request(method, params).to_string().as_bytes())
}

/// The answer to a line; null if it needs none.
fn exchange(engine: &mut Engine, line: &[u8]) -> Value {
    let mut answer = Vec::new();
    engine.answer(line, &mut answer).unwrap();
    let Some(answer) = answer.strip_suffix(b"\n") else {
        assert!(answer.is_empty());
        return Value::Null;
    };
    assert!(!answer.contains(&b'\n'));
    // An id is sent back as it came, and may be a number or a string that no `Value` can hold.
    serde_json::from_slice::<serde::de::IgnoredAny>(answer).unwrap();
    let answer: Value = serde_json::from_slice(answer).unwrap_or(json!([]));
    for response in answer.as_array().map_or(std::slice::from_ref(&answer), Vec::as_slice) {
        assert!(response["result"].is_object() != response["error"]["data"]["reason"].is_string());
    }
    answer
}
