//! Styles, scripts and pictures. A release build has them inside; a debug build reads the folder.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use spillebord_table::Kind;

use crate::screen::Problem;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// A file under `assets`. `NAME.css` joins a game's style sheets, and `site.css` all the others.
pub async fn asset(Path(path): Path<String>, headers: HeaderMap) -> Result<Response, Problem> {
    let (kind, bytes) = match path.strip_suffix(".css") {
        Some("site") => ("text/css".to_owned(), styles(None)),
        Some(game) => {
            ("text/css".to_owned(), styles(Some(game.parse().map_err(|_| Problem::not_found())?)))
        }
        None => {
            let file = Assets::get(&path).ok_or_else(Problem::not_found)?;
            (file.metadata.mimetype().to_owned(), file.data.into_owned())
        }
    };
    let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&bytes));
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == *tag) {
        return Ok(
            (StatusCode::NOT_MODIFIED, [(header::CACHE_CONTROL, "no-cache")]).into_response()
        );
    }
    let about = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    Ok((about, bytes).into_response())
}

fn styles(of: Option<Kind>) -> Vec<u8> {
    let game_of =
        |name: &str| Kind::ALL.into_iter().find(|kind| name.starts_with(<&str>::from(kind)));
    let belongs = |path: &str| path.strip_prefix("css/").is_some_and(|name| game_of(name) == of);
    let sheets = Assets::iter().filter(|path| belongs(path)).filter_map(|path| Assets::get(&path));
    sheets.map(|sheet| sheet.data).collect::<Vec<_>>().concat()
}
