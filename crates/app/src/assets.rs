//! Styles, scripts and pictures. A release build has them inside; a debug build reads the folder.

use rust_embed::Embed;
use spillebord_host::Kind;

use crate::{Answer, Problem};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// A file under `assets`. `NAME.css` joins a game's style sheets, and `site.css` all the others.
pub fn asset(path: &str) -> Result<Answer, Problem> {
    // The offline app has them as files, and needn't carry them twice.
    if cfg!(target_family = "wasm") {
        return Err(Problem::not_found());
    }
    let game = match path.strip_suffix(".css") {
        Some("site") => None,
        Some(game) => Some(game.parse().map_err(|_| Problem::not_found())?),
        None => {
            let file = Assets::get(path).ok_or_else(Problem::not_found)?;
            return Ok(Answer::new(file.metadata.mimetype(), &*file.data));
        }
    };
    Ok(Answer::new("text/css", styles(game)))
}

/// Every asset by its path, for a shell that serves them as files.
pub fn assets() -> impl Iterator<Item = (String, Vec<u8>)> {
    let joined =
        Kind::ALL.map(<&str>::from).into_iter().chain(["site"]).map(|of| format!("{of}.css"));
    let others = Assets::iter().filter(|path| !path.starts_with("css/")).map(String::from);
    joined.chain(others).filter_map(|path| asset(&path).ok().map(|found| (path, found.body)))
}

fn styles(of: Option<Kind>) -> Vec<u8> {
    let game_of =
        |name: &str| Kind::ALL.into_iter().find(|kind| name.starts_with(<&str>::from(kind)));
    let belongs = |path: &str| path.strip_prefix("css/").is_some_and(|name| game_of(name) == of);
    let sheets = Assets::iter().filter(|path| belongs(path)).filter_map(|path| Assets::get(&path));
    sheets.map(|sheet| sheet.data).collect::<Vec<_>>().concat()
}
