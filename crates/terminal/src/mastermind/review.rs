//! After a game: who leads, and how good each guess was.

use spillebord_host::{Contest, Side};
use spillebord_mastermind::{Judged, Remaining, Review, Verdict};
use spillebord_text::mastermind::count;
use spillebord_text::{Language, Say, t};

use crate::draw::{self, Bar, Grid, bold};

/// Each side's average number of guesses under these rules, and who leads.
pub fn averages(lang: Language, contest: &Contest) -> String {
    let table = |title, sides: &[Side]| {
        let mut grid =
            Grid::new([title, t!(lang, "stats-games"), t!(lang, "term-mastermind-average")]);
        for Side { name, games, mean, .. } in sides {
            grid.row([name.to_string(), lang.number((*games).into()), lang.decimal(*mean, 2)]);
        }
        if sides.is_empty() { String::new() } else { grid.to_string() }
    };
    let [series, all_time] = t!(lang, ["contest-series", "contest-all-time"]);
    let lead = (!contest.series.is_empty()).then(|| format!("\n{}", bold(contest.say(lang))));
    draw::stack([
        table(series, &contest.series) + &lead.unwrap_or_default(),
        table(all_time, &contest.all_time),
    ])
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
