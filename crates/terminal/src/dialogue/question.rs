use spillebord_text::{Language, t};

/// What is asked, and what Enter and `?` do.
#[derive(Clone, Debug)]
pub struct Question {
    text: String,
    pub(super) help: String,
    pub(super) default: Option<String>,
    pub(super) can_go_back: bool,
    pub(super) is_secret: bool,
}

impl Question {
    /// A question without a default: Enter shows the first line of the help.
    pub fn new(text: String, help: String) -> Self {
        Self { text, help, default: None, can_go_back: false, is_secret: false }
    }

    /// A question that is answered by yes or no.
    pub fn yes_or_no(lang: Language, text: String, default: bool) -> Self {
        Self::new(text, t!(lang, "input-not-yes-or-no")).or(super::yes_no(lang, default))
    }

    /// Enter gives this answer.
    pub fn or(self, default: impl ToString) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }

    /// Enter goes back.
    pub fn or_back(self) -> Self {
        Self { can_go_back: true, ..self }
    }

    /// The answer isn't echoed.
    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// `?` also says this.
    pub fn with_more_help(self, more: &str) -> Self {
        Self { help: format!("{}\n\n{more}", self.help), ..self }
    }

    /// `Text [default]:`, or `Text? [default]`.
    pub(super) fn prompt(&self, lang: Language) -> String {
        let back = self.can_go_back.then(|| t!(lang, "term-back"));
        let default = back.as_ref().or(self.default.as_ref());
        let default = default.map(|default| format!(" [{default}]")).unwrap_or_default();
        let end = if self.text.ends_with('?') { "" } else { ":" };
        format!("{}{default}{end}", self.text)
    }
}
