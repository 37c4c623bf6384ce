//! A finished game's results. A game has one set of them, however many copies of it are played.

use rusqlite::{Connection, OptionalExtension};
use spillebord_core::{Change, RuleSet};
use spillebord_host::{Hosted, Owner, Score, is_helped};
use spillebord_text::{Language, Say, t};

use crate::{GameId, StoreError};

/// The copies of game `?1` that were stored before it.
const EARLIER: &str =
    "SELECT id FROM games WHERE identity = (SELECT identity FROM games WHERE id = ?1) AND id < ?1";

/// Why a finished game doesn't count as it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Caveat {
    /// An earlier copy has the game's results.
    Repeat,
    /// An earlier copy went another way with the program's dice, or had help, so this one is marked.
    SecondTry,
}

impl Say for Caveat {
    fn say(&self, lang: Language) -> String {
        t!(lang, "caveat-" + *self)
    }
}

pub fn caveat(from: &Connection, game: GameId) -> Result<Option<Caveat>, StoreError> {
    let holds = |test: &str| {
        from.prepare_cached(&format!("SELECT EXISTS ({test})"))?.query_one([game], |row| row.get(0))
    };
    let has_results = format!("SELECT 1 FROM results WHERE game IN ({EARLIER})");
    let went_otherwise = format!(
        "SELECT 1 FROM steps AS theirs
        LEFT JOIN steps AS own ON own.game = ?1 AND own.number = theirs.number
        WHERE theirs.game IN ({EARLIER}) AND own.entry IS NOT theirs.entry
            AND NOT (SELECT head ->> 'real_dice' FROM games WHERE id = ?1)"
    );
    let had_help = format!(
        "SELECT 1 FROM games AS own, games AS theirs, json_each(theirs.head, '$.players') AS seat
        WHERE own.id = ?1 AND theirs.id IN ({EARLIER} AND json_valid(head)) AND seat.value ->> 'hinted'
            AND own.head -> 'players' -> seat.key ->> 'hinted' IS NULL"
    );
    Ok(match holds(&has_results)? {
        true => Some(Caveat::Repeat),
        false => (holds(&went_otherwise)? || holds(&had_help)?).then_some(Caveat::SecondTry),
    })
}

/// Records an ending, or the same one after a correction. The earliest copy that has ended counts,
/// so that nobody can take a game's place by finishing a download of it first.
pub fn record<P: Hosted>(
    to: &Connection,
    game: GameId,
    ending: &Change<P>,
) -> Result<Option<Caveat>, StoreError> {
    let (finished, caveat) = (withdraw(to, game)?, caveat(to, game)?);
    if caveat == Some(Caveat::Repeat) {
        return Ok(caveat);
    }
    let copies = "SELECT id FROM games WHERE identity = (SELECT identity FROM games WHERE id = ?)";
    to.prepare_cached(&format!("DELETE FROM results WHERE game IN ({copies})"))?.execute([game])?;
    let mut insert = to.prepare_cached(
        "INSERT INTO results (game, seat, finished, kind, rules, name, player, hinted, place, score, cut)
        VALUES (?, ?, coalesce(?, unixepoch()), ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let rules = ending.head().rules.key();
    for Score { seat, place, score, cut } in ending.position().scores(ending.players()) {
        let player = &ending.players()[seat];
        let hinted = is_helped(player, ending.replays_from_start())
            || caveat.is_some() && player.owner().is_none();
        let (name, owner, place) =
            (player.name.as_str(), Owner::of(player).0, place.map(|place| place as i64));
        insert.execute((
            game,
            seat as i64,
            finished,
            P::GAME,
            &rules,
            name,
            owner,
            hinted,
            place,
            score,
            cut.map(<&str>::from),
        ))?;
    }
    Ok(caveat)
}

/// Deletes a game's results, and returns when they were from.
pub fn withdraw(from: &Connection, game: GameId) -> Result<Option<i64>, StoreError> {
    let mut delete =
        from.prepare_cached("DELETE FROM results WHERE game = ? RETURNING finished")?;
    Ok(delete.query_row([game], |row| row.get(0)).optional()?)
}
