//! How a database of any released version becomes the present one.

use rusqlite::Transaction;
use rusqlite_migration::{HookResult, M, Migrations};
use spillebord_core::{Position, RuleSet};
use spillebord_host::{Kind, with_game};

/// A released migration is never changed; a new one follows it.
pub fn all() -> Migrations<'static> {
    Migrations::new(vec![
        M::up(include_str!("../migrations/1.sql")),
        M::up_with_hook("", rekey_rules),
    ])
}

/// Files results under the rules that differ from the standard, and not under all of them.
fn rekey_rules(to: &Transaction) -> HookResult {
    let mut distinct = to.prepare("SELECT DISTINCT kind, rules FROM results")?;
    let all: Vec<(String, String)> =
        distinct.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (kind, rules) in all {
        let key = |kind: Kind| with_game!(kind, P => serde_json::from_str(&rules).ok().map(|rules: <P as Position>::Rules| rules.key()));
        let sql = "UPDATE results SET rules = coalesce(?, rules) WHERE kind = ? AND rules = ?";
        to.execute(sql, (kind.parse().ok().and_then(key), &kind, &rules))?;
    }
    Ok(())
}
