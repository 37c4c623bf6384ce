//! JSON-RPC 2.0: requests, notifications, batches and responses.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use spillebord_text::Language;

use crate::fault::{ErrorObject, Fault};
use crate::{MAX_BATCH, MAX_LINE_BYTES};

/// A method's result, already written as JSON.
pub type Reply = Result<Box<RawValue>, Fault>;

/// A request whose members are still text, so that a faulty one can be answered under its id.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Request<'a> {
    #[serde(borrow)]
    jsonrpc: Option<&'a RawValue>,
    /// A null id is an id: only a request without any is a notification.
    #[serde(deserialize_with = "present")]
    id: Option<&'a RawValue>,
    method: Option<&'a RawValue>,
    params: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Response<'a> {
    jsonrpc: &'static str,
    id: &'a RawValue,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Result(Box<RawValue>),
    Error(ErrorObject),
}

enum Message<'a> {
    Blank,
    Single(&'a RawValue),
    Batch(Vec<&'a RawValue>),
}

const VERSION: &str = "2.0";

/// Reads params, or a part of them.
pub fn read<'a, T: Deserialize<'a>>(params: &'a str) -> Result<T, Fault> {
    serde_json::from_str(params).map_err(Fault::invalid_params)
}

pub fn reply(result: impl Serialize) -> Reply {
    Ok(to_raw_value(&result).expect("a result is plain data"))
}

/// An object with one member.
pub fn under<T>(key: &str, value: T) -> BTreeMap<&str, T> {
    BTreeMap::from([(key, value)])
}

/// Answers a line, with `call` given each request's method and params.
pub fn answer(
    line: &[u8],
    lang: Language,
    mut call: impl FnMut(&str, &str) -> Reply,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut respond = |request| {
        let (id, reply) = carry_out(request, &mut call)?;
        Some(Response::new(id, reply, lang))
    };
    match parse(line) {
        Ok(Message::Blank) => Ok(()),
        Ok(Message::Single(request)) => write(["", "\n"], respond(request), output),
        Ok(Message::Batch(all)) => write(["[", "]\n"], all.into_iter().filter_map(respond), output),
        Err(fault) => write(["", "\n"], [Response::new(RawValue::NULL, Err(fault), lang)], output),
    }
}

fn parse(line: &[u8]) -> Result<Message<'_>, Fault> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Fault::line_too_long());
    }
    let text = str::from_utf8(line).map_err(|_| Fault::not_utf8())?;
    // PowerShell begins its output with a byte-order mark.
    let text = text.trim_start_matches('\u{feff}').trim_ascii();
    match text.bytes().next() {
        None => Ok(Message::Blank),
        // Counting takes no memory, however long the batch.
        Some(b'[') => match json::<Vec<IgnoredAny>>(text)?.len() {
            0 => Err(Fault::invalid_request()),
            1..=MAX_BATCH => json(text).map(Message::Batch),
            _ => Err(Fault::batch_too_long()),
        },
        Some(_) => json(text).map(Message::Single),
    }
}

fn json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(Fault::not_json)
}

/// The id to answer under, and the answer; `None` for a notification.
fn carry_out(
    request: &RawValue,
    call: impl FnOnce(&str, &str) -> Reply,
) -> Option<(&RawValue, Reply)> {
    let object = Some(request.get()).filter(|text| text.starts_with('{'));
    let request: Request = object.and_then(|text| json(text).ok()).unwrap_or_default();
    if request.id.is_some_and(|id| id.get().starts_with(['{', '[', 't', 'f'])) {
        return Some((RawValue::NULL, Err(Fault::invalid_request())));
    }
    let params = request.params.map_or("{}", RawValue::get);
    match (string(request.jsonrpc).as_deref(), string(request.method)) {
        (Some(VERSION), Some(method)) if params.starts_with(['{', '[']) => {
            let reply = call(&method, params);
            Some((request.id?, reply))
        }
        _ => Some((request.id.unwrap_or(RawValue::NULL), Err(Fault::invalid_request()))),
    }
}

fn string(member: Option<&RawValue>) -> Option<String> {
    json(member?.get()).ok()
}

fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

/// Writes each response as it is made, between the brackets; nothing at all if there is none.
fn write<'a>(
    [open, close]: [&str; 2],
    responses: impl IntoIterator<Item = Response<'a>>,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut any = false;
    for response in responses {
        output.write_all(if any { "," } else { open }.as_bytes())?;
        serde_json::to_writer(&mut *output, &response)?;
        any = true;
    }
    output.write_all(if any { close } else { "" }.as_bytes())
}

impl<'a> Response<'a> {
    fn new(id: &'a RawValue, reply: Reply, lang: Language) -> Self {
        let outcome = reply.map_or_else(|fault| Outcome::Error(fault.say(lang)), Outcome::Result);
        Self { jsonrpc: VERSION, id, outcome }
    }
}
