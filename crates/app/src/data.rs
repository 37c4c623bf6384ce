//! What people do with their own data: rename, merge, forget, delete, back up and restore.

use serde::Deserialize;
use spillebord_core::Name;
use spillebord_store::{GameId, ListedGame, StoreError, StoredRoom};
use spillebord_text::t;

use crate::form::Form;
use crate::seating::Seating;
use crate::{Answer, At, Problem, Route, Surroundings, Token, Visitor};

/// How many of a backup's latest games are put on the start page of a lone screen.
const RESTORED_SHOWN: usize = 50;

/// A form's field `do`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Edit {
    Rename,
    Forget,
    Delete,
    Open,
}

pub fn edit(around: &Surroundings, who: Visitor, form: &Form) -> Result<Answer, Problem> {
    let (store, scope) = (&around.store, &who.owns());
    let person = || Ok::<_, Problem>(Name::new(form.text("person")?)?);
    // Since the page was drawn, its game may have been deleted and the number given to another.
    let is_meant = |game: &ListedGame| form.get("identity") == Some(&game.identity);
    let game = || {
        Some(store.game(scope, form.number("game")?)?)
            .filter(is_meant)
            .ok_or_else(|| Problem::from(StoreError::NoSuchGame))
    };
    match form.choice("do")? {
        Edit::Rename => {
            let (old, new) = (person()?, Name::new(form.get("name").unwrap_or_default())?);
            let is_other = |name: &str| name.to_lowercase() == new.key() && new.key() != old.key();
            if store.people(scope)?.iter().any(|other| is_other(&other.name)) {
                let (old, new) = (old.clone(), new.clone());
                form.confirmed(move |lang| t!(lang, "data-merge-sure", old = old, new = new))?;
            }
            store.rename(scope, &old, &new)?;
        }
        Edit::Forget => drop(store.forget(scope, who.lang, &person()?)?),
        Edit::Delete => store.delete_game(scope, game()?.id)?,
        Edit::Open => return Ok(Answer::go(Route::Table(link(around, who, &game()?)?, At::Page))),
    }
    Ok(Answer::go(Route::Data))
}

/// A backup holds every seat's key and every game's dice, so it stays on the machine.
pub fn backup(around: &Surroundings, who: Visitor) -> Result<Answer, Problem> {
    who.check_local()?;
    Ok(Answer::new("application/vnd.sqlite3", around.store.backup()?)
        .download("spillebord-backup.sqlite"))
}

pub fn restore(around: &Surroundings, who: Visitor, backup: &[u8]) -> Result<Answer, Problem> {
    who.check_local()?;
    let restored = around.store.restore(backup)?;
    let shown = if around.network.is_one_screen() { RESTORED_SHOWN } else { 0 };
    for &game in restored.games.iter().rev().take(shown) {
        link(around, who, &around.store.game(&who.owns(), game)?)?;
    }
    Ok(Answer::go(format!(
        "{}?games={}&results={}",
        Route::Data,
        restored.games.len(),
        restored.results
    )))
}

/// The link to a stored game. One from the terminal gets one, with everybody at this screen; and
/// so does every game where there is no other screen.
fn link(around: &Surroundings, who: Visitor, game: &ListedGame) -> Result<Token, Problem> {
    let (id, here): (GameId, _) = (game.id, Seating::at_one_screen(who.device, &game.players));
    let Some(StoredRoom::<Seating> { link, seating, .. }) = around.store.room_of(id)? else {
        return Ok(around.link(id, &here)?);
    };
    if around.network.is_one_screen() && seating.devices() != here.devices() {
        around.store.save_room(&link, id, &here, &here.devices())?;
    }
    Token::parse(&link).ok_or_else(Problem::no_such_table)
}
