//! Who a request comes from.

use accept_language::parse_with_quality;
use axum::http::{HeaderMap, header};
use spillebord_app::Token;
use spillebord_text::Language;

/// The cookie that tells devices apart. It is the only key to a seat.
pub const DEVICE_COOKIE: &str = "spillebord-device";
/// The cookie that the language buttons set.
const LANGUAGE_COOKIE: &str = "spillebord-language";

/// The device that a request says it is from.
pub fn device(headers: &HeaderMap) -> Option<Token> {
    Token::parse(cookie(headers, DEVICE_COOKIE)?)
}

/// The language that was chosen, or else the one that the browser likes best of ours.
pub fn language(headers: &HeaderMap) -> Option<Language> {
    let accepted = values(headers, header::ACCEPT_LANGUAGE).flat_map(parse_with_quality);
    let mut wanted = accepted.filter(|&(_, weight)| weight > 0.0);
    let chosen = cookie(headers, LANGUAGE_COOKIE).and_then(Language::from_tag);
    chosen.or_else(|| wanted.find_map(|(tag, _)| Language::from_tag(&tag)))
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut cookies = values(headers, header::COOKIE).flat_map(|list| list.split(';'));
    cookies.find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}

/// Another program's cookie on the same host may hold any bytes, and mustn't hide ours.
fn values(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter();
    values.flat_map(|value| value.as_bytes().utf8_chunks()).map(|chunk| chunk.valid())
}
