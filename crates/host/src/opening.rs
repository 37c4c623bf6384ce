//! A saved game from outside, about to count.

use serde_json::json;
use sha2::{Digest, Sha256};
use spillebord_core::{Command, GameIdentity, LoadError, Loaded, Match, RuleSet, SavedGame};

use crate::{Hosted, Refused};

/// How many steps tell a game from others. Any file of it that has come so far has the same.
pub const OPENING_STEPS: usize = 16;

/// Opens a saved game with an identity. Whoever could have read its secret there is marked.
pub fn open<P: Hosted>(json: &str) -> Result<Loaded<P>, LoadError<Refused<P>>> {
    let mut saved = SavedGame::<P>::from_json(json)?;
    saved.id = saved.id.or_else(|| derived_identity(&saved));
    let mut loaded = Match::restore(saved).map_err(LoadError::SaveImpossible)?;
    if let Some(seat) = could_peek(&loaded.game) {
        loaded.game.run(Command::Mark { seat }).map_err(LoadError::SaveImpossible)?;
    }
    Ok(loaded)
}

/// The person whom a look at the whole saved game would help, unless they are marked already.
pub(crate) fn could_peek<P: Hosted>(game: &Match<P>) -> Option<usize> {
    let is_unmarked =
        |&seat: &usize| game.players()[seat].owner().is_none() && !game.players()[seat].hinted;
    P::SEEKER.filter(|_| game.position().has_secret()).filter(is_unmarked)
}

/// The identity of a game that was saved without one, from how it began; `None` if nothing has
/// happened that sets it apart.
pub fn derived_identity<P: Hosted>(saved: &SavedGame<P>) -> Option<GameIdentity> {
    let beginning = match (saved.history.get(..OPENING_STEPS), &saved.generator) {
        (Some(opening), _) => json!(opening),
        (None, Some(generator)) => json!(generator)["seed"].take(),
        (None, None) if saved.history.is_empty() && saved.restart.is_none() => return None,
        (None, None) => json!((&saved.history, &saved.restart)),
    };
    let names: Vec<_> = saved.players.iter().map(|player| player.name.key()).collect();
    let hash = Sha256::digest(json!((P::GAME, saved.rules.key(), names, beginning)).to_string());
    Some(GameIdentity(u128::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes"))))
}
