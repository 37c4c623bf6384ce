//! Results as CSV, for a spreadsheet.

use std::collections::HashMap;

use spillebord_core::Name;
use spillebord_host::{Kind, Owner, with_game};
use spillebord_text::{Language, Words};

use crate::statistics::{DATE, RESULT, result};
use crate::{Scope, Store, StoreError};

const HEADER: [&str; 11] = [
    "date",
    "game",
    "rules",
    "player",
    "bot",
    "place",
    "score",
    "hinted",
    "cut",
    "points_lost",
    "game_number",
];

/// Which results are wanted.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Only those of one game.
    pub kind: Option<Kind>,
    /// Only one person's.
    pub player: Option<Name>,
    /// Only each player's latest so many under each set of rules.
    pub last: Option<u32>,
}

impl Store {
    /// A row for each player in each game, oldest first, as the spreadsheets of `lang` read it.
    pub fn csv(
        &self,
        scope: &Scope,
        filter: &Filter,
        lang: Language,
    ) -> Result<Vec<u8>, StoreError> {
        let (in_scope, of) = scope.has("game");
        let sql = format!(
            "SELECT {DATE}, {RESULT}, kind, rules, name, player FROM (
                SELECT *, row_number() OVER (PARTITION BY kind, rules, player ORDER BY finished DESC, id DESC) AS age
                FROM results WHERE {in_scope} AND kind = coalesce(?2, kind) AND player = coalesce(?3, player)
            ) WHERE age <= coalesce(?4, age) ORDER BY finished, game, seat"
        );
        // Where a comma is the decimal mark, spreadsheets part the cells with semicolons.
        let has_decimal_comma = lang.decimal(0.5, 1).contains(',');
        let decimal = |points: f64| {
            format!("{points:.1}").replace('.', if has_decimal_comma { "," } else { "." })
        };
        // Excel takes a file for UTF-8 only if it begins with a byte-order mark.
        let mut sheet = csv::WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let failed = |error: csv::Error| StoreError::Failed(error.to_string());
        sheet.write_record(HEADER).map_err(failed)?;
        let mut summaries = HashMap::new();
        let owner = filter.player.as_ref().map(|name| Owner::person(name).0);
        self.query(&sql, (of, filter.kind.map(<&str>::from), owner, filter.last), |row| {
            let (game, kind, rules): (_, String, String) = (result(row)?, row.get(8)?, row.get(9)?);
            let rules = summaries
                .entry((kind.clone(), rules))
                .or_insert_with_key(|(kind, rules)| summary(lang, kind, rules).unwrap_or_default());
            let cells = [
                Some(game.date),
                Some(kind),
                Some(rules.clone()),
                Some(as_text(row.get(10)?)),
                Owner(row.get(11)?).bot().map(|level| level.to_string()),
                game.place.map(|place| place.to_string()),
                Some(game.score.to_string()),
                Some(u8::from(game.hinted).to_string()),
                game.cut.map(|cut| <&str>::from(cut).to_owned()),
                game.points_lost.map(decimal),
                Some(game.game.to_string()),
            ];
            sheet.write_record(cells.map(Option::unwrap_or_default)).map_err(failed)
        })?;
        Ok(sheet.into_inner().map_err(|error| error.into_error())?)
    }
}

fn summary(lang: Language, kind: &str, rules: &str) -> Option<String> {
    Some(
        with_game!(kind.parse().ok()?, P => P::rules_summary(lang, &serde_json::from_str(rules).ok()?)),
    )
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number, a date
/// or a truth value. Those all begin with something else than a letter, or are a month or one word.
fn as_text(name: String) -> String {
    const MONTHS: [&str; 15] = [
        "jan", "feb", "mar", "apr", "may", "maj", "mai", "jun", "jul", "aug", "sep", "oct", "okt",
        "nov", "de",
    ];
    const TRUTHS: [&str; 8] = ["true", "false", "sand", "falsk", "sann", "usann", "sant", "falskt"];
    let key = name.to_lowercase();
    let is_date = key.contains(|c: char| c.is_ascii_digit())
        && MONTHS.iter().any(|month| key.starts_with(month));
    let is_plain =
        key.starts_with(char::is_alphabetic) && !is_date && !TRUTHS.contains(&key.as_str());
    if is_plain { name } else { format!("'{name}") }
}
