//! After a game: who leads, and how good each guess was.

use spillebord_mastermind::{Judged, Remaining, Review, Rules, Verdict};
use spillebord_table::Record;
use spillebord_text::mastermind::count;
use spillebord_text::{Language, Say, t};

use super::{Game, setup};
use crate::draw::{self, Bar, Grid, bold};

/// Each side's average number of guesses under these rules, and who leads.
pub fn averages(lang: Language, game: &Game, records: &[Record<Rules>]) -> String {
    let mut sides: Vec<_> = setup::swapped(game.players())
        .into_iter()
        .filter_map(|player| {
            let is_theirs =
                |record: &&Record<Rules>| record.rules == *game.rules() && record.is_of(&player);
            Some((records.iter().find(is_theirs)?, player.name))
        })
        .collect();
    sides.sort_by(|(a, _), (b, _)| a.mean.total_cmp(&b.mean));
    let mut grid =
        Grid::new([String::new(), t!(lang, "stats-games"), t!(lang, "term-mastermind-average")]);
    for (record, name) in &sides {
        grid.row([
            name.to_string(),
            lang.number(record.games.into()),
            lang.decimal(record.mean, 2),
        ]);
    }
    let verdict = match &sides[..] {
        [] => return String::new(),
        [(first, name), (second, _)] if first.mean < second.mean => {
            t!(lang, "term-mastermind-leads", name = name)
        }
        [_, _] => t!(lang, "term-mastermind-level"),
        _ => t!(lang, "term-mastermind-swap-to-compare"),
    };
    format!("{grid}\n{}", bold(verdict))
}

pub fn draw(lang: Language, review: &Review) -> String {
    let Some(first) = review.guesses.first() else { return review.say(lang) };
    // A clue divides the codes, so the bars show bits: the logarithm.
    let bar = |label, left: Remaining| Bar {
        label,
        figure: count(lang, left),
        value: (left.count() as f64 + 1.0).log2(),
    };
    let after = |judged: &Judged| {
        bar(format!("{:>2}  {}  {}", judged.row, judged.guess, judged.clue), judged.after)
    };
    let bars =
        [bar(String::new(), first.before)].into_iter().chain(review.guesses.iter().map(after));
    let remark = |judged: &Judged| {
        let style = match judged.verdict {
            Verdict::Best | Verdict::Good => draw::good,
            Verdict::Fair => bold,
            Verdict::Weak => draw::bad,
        };
        format!("{}. {}: {}", judged.row, style(judged.verdict.say(lang)), judged.say(lang))
    };
    draw::stack([
        draw::heading(&t!(lang, "term-mastermind-codes-left")),
        draw::bars(bars),
        review.guesses.iter().map(remark).collect::<Vec<_>>().join("\n"),
        bold(review.say(lang)),
    ])
}
