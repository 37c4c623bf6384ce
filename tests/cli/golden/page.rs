//! Markup as the text that it shows and the controls that it offers.

use crate::serve::client::between;

const BLOCKS: [&str; 12] =
    ["div", "p", "h1", "h2", "h3", "li", "tr", "form", "section", "header", "summary", "fieldset"];

/// A line for each block, with controls as `[name=value]` and pictures as `(label)`. It reads only
/// what maud writes, where `<`, `>` and `"` in text are always escaped.
pub fn readable(html: &str) -> String {
    let mut text = String::new();
    for piece in format!("<>{html}").split('<').skip(1) {
        let (tag, content) = piece.split_once('>').unwrap();
        match tag.trim_start_matches('/').split(' ').next().unwrap() {
            name if BLOCKS.contains(&name) => text += "\n",
            "button" | "input" | "select" => text += &control(tag).unwrap_or_default(),
            _ => {}
        }
        if let (Some("img"), Some(label)) = (attribute(tag, "role"), attribute(tag, "aria-label")) {
            text += &format!("({label})");
        }
        text += &format!(" {content} ");
    }
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let text: String = lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect();
    text.replace("&quot;", "\"").replace("&amp;", "&")
}

fn control(tag: &str) -> Option<String> {
    let (name, value) = (attribute(tag, "name")?, attribute(tag, "value").unwrap_or_default());
    let states = [" checked", " disabled"].into_iter().filter(|state| tag.contains(state));
    Some(format!("[{name}={value}{}]", states.collect::<String>()))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let start = format!(" {name}=\"");
    tag.contains(&start).then(|| between(tag, &start, "\""))
}
