//! How a database of any released version becomes the present one.

use std::collections::HashMap;

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookError, HookResult, M, Migrations};
use spillebord_core::{GameIdentity, Name, Position, RuleSet, SavedGame};
use spillebord_host::opening::{OPENING_STEPS, derived_identity};
use spillebord_host::{Cut, Hosted, Owner, with_game};

use crate::store::rows;
use crate::{GameId, StoreError, steps};

/// A released migration is never changed; a new one follows it.
pub fn upgrade(database: &mut Connection) -> Result<(), StoreError> {
    let first = M::up(include_str!("../migrations/1.sql"));
    let second = M::up_with_hook(include_str!("../migrations/2.sql"), mend_games);
    let shrinks: bool = database.pragma_query_value(None, "auto_vacuum", |row| row.get(0))?;
    Migrations::new(vec![first, second]).to_latest(database)?;
    // It takes room for a second copy, so it may have to wait for another day.
    if !shrinks && let Err(error) = database.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM") {
        log::warn!("the database can't be made to give back what is deleted: {error}");
    }
    Ok(())
}

/// Gives each game of version 1 its identity, and its results what the game can tell of them.
fn mend_games(to: &Transaction) -> HookResult {
    // A game with more decisions than changes was opened from a file.
    let sql = r#"SELECT id, kind, revision < (SELECT count(*) FROM steps WHERE game = id AND entry NOT LIKE '{"by":"generator"%')
        FROM games ORDER BY id"#;
    let mend_all = || {
        rekey_rules(to)?;
        let mut known = HashMap::new();
        for (id, kind, is_copy) in
            rows::<(GameId, String, bool)>(to, sql, [], |row| Ok(row.try_into()?))?
        {
            let kind = kind.parse().map_err(|_| StoreError::GameDamaged);
            match kind
                .and_then(|kind| with_game!(kind, P => mend::<P>(to, id, is_copy, &mut known)))
            {
                Err(StoreError::GameDamaged) => {}
                outcome => outcome?,
            }
        }
        to.execute_batch(
            "UPDATE games SET identity = printf('%032x', id) WHERE identity = '';
            UPDATE games SET series = identity,
                bytes = (SELECT coalesce(sum(octet_length(entry)), 0) FROM steps WHERE game = id);
            -- Of a game that was finished more than once, the first ending counts.
            DELETE FROM results WHERE game IN (SELECT later.id FROM games AS later WHERE EXISTS (
                SELECT 1 FROM games JOIN results ON game = games.id WHERE identity = later.identity AND game < later.id
            ))",
        )?;
        Ok(())
    };
    mend_all().map_err(|error: StoreError| HookError::Hook(error.to_string()))
}

/// Files results under the rules that differ from the standard, and not under all of them.
fn rekey_rules(to: &Connection) -> Result<(), StoreError> {
    let distinct = "SELECT DISTINCT kind, rules FROM results";
    for (kind, rules) in rows::<(String, String)>(to, distinct, [], |row| Ok(row.try_into()?))? {
        let key = |kind| with_game!(kind, P => serde_json::from_str(&rules).ok().map(|rules: <P as Position>::Rules| rules.key()));
        let sql = "UPDATE results SET rules = coalesce(?, rules) WHERE kind = ? AND rules = ?";
        to.execute(sql, (kind.parse().ok().and_then(key), &kind, &rules))?;
    }
    Ok(())
}

/// `known` has, for each identity that a file would get, the one that its latest original has.
fn mend<P: Hosted>(
    to: &Connection,
    id: GameId,
    is_copy: bool,
    known: &mut HashMap<u128, u128>,
) -> Result<(), StoreError> {
    let mut saved = steps::saved::<P>(to, id, OPENING_STEPS)?;
    let derived = derived_identity(&saved).unwrap_or_else(GameIdentity::fresh).0;
    // Two games that were played from the start are two, even with the same dice.
    let own = known
        .entry(derived)
        .and_modify(|own| *own = own.wrapping_add((!is_copy).into()))
        .or_insert(derived);
    if saved.players.iter().any(|player| player.bot.is_some() && player.hinted) {
        saved = with_stand_ins::<P>(to, id)?;
    }
    let saved = SavedGame { id: Some(GameIdentity(*own)), history: Vec::new(), ..saved };
    let sql = "UPDATE games SET identity = ?, head = ? WHERE id = ?";
    to.prepare_cached(sql)?.execute((
        GameIdentity(*own).to_string(),
        serde_json::to_string(&saved)?,
        id,
    ))?;
    mend_results(to, id, &saved)
}

/// A bot stands in where a person made the seat's first decision, or where a device has the seat.
fn with_stand_ins<P: Hosted>(from: &Connection, id: GameId) -> Result<SavedGame<P>, StoreError> {
    let mut saved = steps::saved::<P>(from, id, usize::MAX)?;
    saved.find_stand_ins();
    let held = "SELECT place.key FROM rooms, json_each(iif(json_valid(seating), seating, '{}'), '$.places') AS place
        WHERE game = ? AND place.value ->> 'holder' IS NOT NULL";
    for seat in rows::<u8>(from, held, [id], |row| Ok(row.get(0)?))? {
        if let Some(player) = saved.players.get_mut(usize::from(seat)) {
            player.stand_in = player.bot.is_some() && player.hinted;
        }
    }
    Ok(saved)
}

fn mend_results<P: Hosted>(
    to: &Connection,
    id: GameId,
    saved: &SavedGame<P>,
) -> Result<(), StoreError> {
    let position = P::restore(&saved.rules, saved.players.len(), &saved.position).ok();
    let scores = position.map(|position| position.scores(&saved.players));
    let results = "SELECT seat, name, player, place FROM results WHERE game = ?";
    for (seat, name, owner, place) in
        rows::<(u8, String, String, Option<u8>)>(to, results, [id], |row| Ok(row.try_into()?))?
    {
        let (Some(player), Ok(name)) = (saved.players.get(usize::from(seat)), Name::try_from(name))
        else {
            continue;
        };
        // Seats could change after the end, so the result's own name and owner come first.
        let owner = Some(Owner(owner)).filter(|owner| owner.bot().is_some() && !player.stand_in);
        let owner = owner.unwrap_or_else(|| Owner::person(&name));
        let (place, cut) = match scores
            .as_ref()
            .map(|all| all.iter().find(|score| score.seat == usize::from(seat)))
        {
            Some(Some(score)) => (place.filter(|_| score.place.is_some()), score.cut),
            Some(None) => (None, Some(Cut::Stopped)),
            None => (place, None),
        };
        let sql = "UPDATE results SET player = ?, place = ?, cut = ?, hinted = hinted OR ? WHERE game = ? AND seat = ?";
        to.prepare_cached(sql)?.execute((
            owner.0,
            place,
            cut.map(<&str>::from),
            saved.restart.is_some(),
            id,
            seat,
        ))?;
    }
    Ok(())
}
