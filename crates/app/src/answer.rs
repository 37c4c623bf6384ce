use maud::Markup;
use serde_json::{Value, json};

/// What a request gets.
#[derive(Debug)]
pub struct Answer {
    /// The media type of the body.
    pub kind: String,
    /// The name to save it under, if it is a download.
    pub file_name: Option<String>,
    /// The body. Text is in UTF-8.
    pub body: Vec<u8>,
}

impl Answer {
    pub(crate) fn new(kind: &str, body: impl Into<Vec<u8>>) -> Self {
        let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self { kind: format!("{kind}{charset}"), file_name: None, body: body.into() }
    }

    pub(crate) fn download(self, name: impl Into<String>) -> Self {
        Self { file_name: Some(name.into()), ..self }
    }

    pub(crate) fn json(value: Value) -> Self {
        Self::new("application/json", value.to_string())
    }

    /// Tells the page that posted that all is well.
    pub fn done() -> Self {
        Self::json(json!({}))
    }

    /// Tells the page that posted where to go next.
    pub(crate) fn go(address: impl ToString) -> Self {
        Self::json(json!({ "go": address.to_string() }))
    }
}

impl From<Markup> for Answer {
    fn from(html: Markup) -> Self {
        Self::new("text/html", html.0)
    }
}
