//! Forms posted to a server on loopback, mostly with the fields of its own pages.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs, thread, time::Duration};

use arbitrary::Result;
use serde_json::Value;
use spillebord_fuzz::{Choices, damage, games, one_in, values};
use spillebord_host::{Hosted, Kind};
use spillebord_server::{Options, Server};
use spillebord_text::Language;
use ureq::{Agent, http::Request};

/// The host, and a guest.
const DEVICES: [&str; 2] = ["11111111111111111111111111111111", "22222222222222222222222222222222"];

static ADDRESS: LazyLock<String> = LazyLock::new(|| {
    let data_dir = env::temp_dir().join("spillebord-fuzz-forms");
    let _ = fs::remove_dir_all(&data_dir);
    let (lang, seed) = (Language::default(), Some(0));
    let server = Server::bind(Options { port: 0, lan: false, url: None, data_dir, lang, seed });
    let server = server.unwrap();
    let address = server.address();
    thread::spawn(|| server.run());
    address
});

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let hang = Some(Duration::from_secs(120));
    let config = Agent::config_builder().proxy(None).http_status_as_error(false);
    config.timeout_global(hang).build().into()
});

spillebord_fuzz::target!(visit);

fn visit<P: Hosted>(lang: Language, choices: &mut Choices) -> Result<()> {
    let [host, guest] = DEVICES.map(|id| Device { id, lang });
    let Some(table) = lay_table::<P>(choices, host)? else { return Ok(()) };
    let mut panel = String::new();
    while !choices.is_empty() {
        let device = if one_in(choices, 8) { guest } else { host };
        let page = device.get(&table).expect("a table can be seen");
        let shown = format!("{panel}{page}");
        let forms: Vec<_> = between(&shown, "<form", "</form>").collect();
        if forms.is_empty() || one_in(choices, 4) {
            let sheets = between(&shown, "data-sheet=\"", "\"");
            let panels: Vec<_> = sheets.chain(between(&shown, "data-panel=\"", "\"")).collect();
            let wanted = unescaped(choices.choose(&panels)?);
            let (name, query) = wanted.split_once('?').unwrap_or((&wanted, ""));
            let body = body(choices, form_urlencoded::parse(query.as_bytes()).into_owned())?;
            panel = device.post(&format!("{table}/panel/{name}"), &body).unwrap_or_default();
        } else {
            let revision = between(&page, "data-revision=\"", "\"").next().unwrap_or("0");
            let form = choices.choose(&forms)?;
            submit(choices, device, &table, form, revision)?;
        }
    }
    host.get(&format!("{table}/review"));
    if let Some(save) = host.get(&format!("{table}/download")) {
        games::reopened::<P>(&save);
    }
    Ok(())
}

/// Fills in the set-up form, or uploads a game in progress. Returns the table's path.
fn lay_table<P: Hosted>(choices: &mut Choices, host: Device) -> Result<Option<String>> {
    let answer = if one_in(choices, 4) {
        let path = format!("/new/{}", P::GAME);
        let page = host.get(&path).expect("set-up can be seen");
        let mut fields = filled_in(choices, &page)?;
        fields.retain(|(name, _)| name != "order");
        let order = format!("order={}&", games::QUICK_ORDER);
        let order = if P::KIND == Kind::Yatzy { order.as_bytes() } else { &[] };
        host.post(&path, &[order, &body(choices, fields)?].concat())
    } else {
        host.post("/open", games::playable::<P>(choices)?.to_string().as_bytes())
    };
    Ok(answer.map(|json| {
        let answer: Value = serde_json::from_str(&json).unwrap();
        until(answer["go"].as_str().unwrap(), "#").to_owned()
    }))
}

/// Posts a form to the table, and never to an address that it names.
fn submit(
    choices: &mut Choices,
    by: Device,
    table: &str,
    form: &str,
    revision: &str,
) -> Result<()> {
    let tag = until(form, ">");
    let route = match attribute(tag, "data-ask") {
        Some(name) => format!("panel/{name}"),
        None if tag.contains("data-act") => "act".to_owned(),
        None => "arrange".to_owned(),
    };
    let mut fields = filled_in(choices, form)?;
    fields.push(("revision".to_owned(), revision.to_owned()));
    by.post(&format!("{table}/{route}"), &body(choices, fields)?);
    Ok(())
}

/// A form's fields as a browser might send them: some boxes ticked, and one button pressed.
fn filled_in(choices: &mut Choices, form: &str) -> Result<Vec<(String, String)>> {
    let (mut fields, mut buttons) = (Vec::new(), Vec::new());
    for rest in form.match_indices('<').map(|(at, _)| &form[at + 1..]) {
        let tag = until(rest, ">");
        let Some(name) = attribute(tag, "name") else { continue };
        let value = attribute(tag, "value");
        if tag.starts_with("button") {
            buttons.push((name, value.unwrap_or_default()));
        } else if tag.starts_with("select") {
            let options: Vec<_> = between(until(rest, "</select>"), "value=\"", "\"").collect();
            fields.push((name, unescaped(choices.choose(&options)?)));
        } else if !matches!(attribute(tag, "type").as_deref(), Some("checkbox" | "radio")) {
            let kept = value.filter(|value| !value.is_empty());
            fields.push((name, kept.map_or_else(|| values::typed(choices), Ok)?));
        } else if tag.contains(" checked") != one_in(choices, 5) {
            fields.push((name, value.unwrap_or("on".to_owned())));
        }
    }
    fields.extend(choices.choose(&buttons).ok().cloned());
    Ok(fields)
}

/// The fields as they are posted, now and then with other values or stray bytes.
fn body(
    choices: &mut Choices,
    fields: impl IntoIterator<Item = (String, String)>,
) -> Result<Vec<u8>> {
    let mut fields = Vec::from_iter(fields);
    while !fields.is_empty() && one_in(choices, 4) {
        let index = choices.choose_index(fields.len())?;
        fields[index].1 = values::typed(choices)?;
    }
    let mut body =
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish().into();
    while one_in(choices, 10) {
        damage::garble(choices, &mut body)?;
    }
    Ok(body)
}

fn between<'a>(text: &'a str, before: &'a str, after: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0))
}

fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(start, _)| start)
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    between(tag, &format!(" {name}=\""), "\"").next().map(unescaped)
}

fn unescaped(html: &str) -> String {
    html.replace("&quot;", "\"").replace("&amp;", "&")
}

#[derive(Clone, Copy)]
struct Device {
    id: &'static str,
    lang: Language,
}

impl Device {
    fn get(self, path: &str) -> Option<String> {
        self.send("GET", path, &[])
    }

    fn post(self, path: &str, body: &[u8]) -> Option<String> {
        self.send("POST", path, body)
    }

    /// The answer, unless it is a refusal. That must be the sender's fault, and say why.
    fn send(self, method: &str, path: &str, body: &[u8]) -> Option<String> {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", *ADDRESS))
            .header("origin", &*ADDRESS)
            .header("cookie", format!("spillebord-device={}", self.id))
            .header("accept-language", self.lang.code());
        let mut answer = AGENT.run(request.body(body).unwrap()).unwrap();
        let (status, text) = (answer.status(), answer.body_mut().read_to_string().unwrap());
        assert!(
            status.is_success() || status.is_client_error() && !text.is_empty(),
            "{status} {text}"
        );
        status.is_success().then_some(text)
    }
}
