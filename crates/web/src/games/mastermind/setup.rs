//! The rules in the set-up form.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use spillebord_mastermind::{Board, Options, Rules};
use spillebord_text::{Language, t};

use crate::screen::{Form, Problem, RuleFields};

pub fn fields(lang: Language, rules: Rules) -> RuleFields {
    let board = rules.board();
    // A limit that only followed from the board should follow the next board too.
    let limit = (rules != Rules::new(board)).then(|| rules.max_guesses());
    let colours = Board::MIN_COLOURS..=Board::MAX_COLOURS;
    RuleFields {
        main: html! {
            .pair {
                (select(&t!(lang, "web-mastermind-pegs"), "pegs", 1..=Board::MAX_PEGS, board.pegs()))
                (select(&t!(lang, "web-mastermind-colours"), "colours", colours, board.colours()))
            }
        },
        house_rules: html! {
            label.switch {
                input type="checkbox" name="no-repeats" checked[!board.repeats()];
                span { (t!(lang, "web-mastermind-no-repeats")) }
            }
            label.field {
                span { (t!(lang, "web-mastermind-limit")) }
                input name="max-guesses" inputmode="numeric" value=[limit]
                    placeholder=(t!(lang, "web-mastermind-usual-limit"));
            }
        },
    }
}

fn select(label: &str, name: &str, range: RangeInclusive<usize>, chosen: usize) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) { @for count in range { option selected[count == chosen] { (count) } } }
        }
    }
}

pub fn read(form: &Form) -> Result<Rules, Problem> {
    Ok(Rules::try_from(Options {
        pegs: form.number("pegs")?,
        colours: form.number("colours")?,
        no_repeats: form.flag("no-repeats"),
        max_guesses: form.optional_number("max-guesses")?,
    })?)
}
