//! Why a request was refused: a standard code, a stable reason and a translated message.

use serde::Serialize;
use spillebord_core::Reason;
use spillebord_text::{Id, Language, Say, excerpt, id, t};

use crate::{MAX_BATCH, MAX_LINE_BYTES, MAX_PARAMS_BYTES};

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
/// A well-formed request that the game doesn't allow.
const REFUSED: i32 = -32000;

pub struct Fault {
    code: i32,
    reason: &'static str,
    words: Box<dyn FnOnce(Language) -> String>,
}

#[derive(Serialize)]
pub struct ErrorObject {
    code: i32,
    message: String,
    data: ErrorData,
}

#[derive(Serialize)]
struct ErrorData {
    reason: &'static str,
}

impl Fault {
    pub fn not_utf8() -> Self {
        Self::own(PARSE_ERROR, id!("engine-not-utf8"), "")
    }

    pub fn not_json(error: serde_json::Error) -> Self {
        Self::own(PARSE_ERROR, id!("engine-not-json"), error)
    }

    pub fn invalid_request() -> Self {
        Self::own(INVALID_REQUEST, id!("engine-invalid-request"), "")
    }

    pub fn line_too_long() -> Self {
        Self::own(INVALID_REQUEST, id!("engine-line-too-long"), MAX_LINE_BYTES >> 20)
    }

    pub fn batch_too_long() -> Self {
        Self::own(INVALID_REQUEST, id!("engine-batch-too-long"), MAX_BATCH)
    }

    pub fn no_such_method(method: &str) -> Self {
        Self::own(METHOD_NOT_FOUND, id!("engine-no-such-method"), method)
    }

    pub fn invalid_params(error: serde_json::Error) -> Self {
        // Params are read piece by piece, so a column would be that of the piece.
        let (error, place) = (error.to_string(), format!(" at line 1 column {}", error.column()));
        Self::own(INVALID_PARAMS, id!("engine-invalid-params"), error.trim_end_matches(&place))
    }

    pub fn params_too_long() -> Self {
        Self::own(INVALID_PARAMS, id!("engine-params-too-long"), MAX_PARAMS_BYTES >> 10)
    }

    pub fn no_such_bot(name: &str) -> Self {
        let name = excerpt(name);
        let words = move |lang| t!(lang, "refusal-no-such-level", level = name);
        Self { code: REFUSED, reason: "no-such-level", words: Box::new(words) }
    }

    pub fn no_match() -> Self {
        Self::own(REFUSED, id!("engine-no-match"), "")
    }

    pub fn say(self, lang: Language) -> ErrorObject {
        let Self { code, reason, words } = self;
        ErrorObject { code, message: words(lang), data: ErrorData { reason } }
    }

    fn own(code: i32, id: Id, detail: impl ToString) -> Self {
        let detail = excerpt(&detail.to_string());
        let words = move |lang| t!(lang, id, detail = detail);
        Self { code, reason: id.as_str().trim_start_matches("engine-"), words: Box::new(words) }
    }
}

impl<E: Reason + Say + 'static> From<E> for Fault {
    fn from(error: E) -> Self {
        Self { code: REFUSED, reason: error.reason(), words: Box::new(move |lang| error.say(lang)) }
    }
}
