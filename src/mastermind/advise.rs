//! `spillebord mastermind advise`.

use clap::Args;
use serde::Serialize;
use spillebord_core::random_stream;
use spillebord_mastermind::{Board, Coach, Error, Method, Rating, Row, diagnose};
use spillebord_terminal::{draw, mastermind::RuleFlags};
use spillebord_text::{Language, Say, excerpt, mastermind::diagnosis, t};

use super::misread;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Advise {
    /// The game so far, such as 1122=1,0 1344=0,1
    #[arg(value_name = "GUESS=BLACK,WHITE")]
    rows: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    rating: Rating,
    /// Null where there are too many to count.
    remaining: Option<u64>,
    remaining_estimate: u64,
    probe: bool,
    method: Method,
}

impl Advise {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let rows = regrouped(self.rows).into_iter().map(|row| read_row(lang, rules.board(), &row));
        let rows = rows.collect::<Outcome<Vec<_>>>()?;
        if let Some(found) = diagnose(rules.board(), &rows).map_err(Failure::usage)? {
            context.print(&found, || diagnosis(lang, &found).join("\n  "))?;
            return Err(Error::NoCodeFits.into());
        }
        let coach = Coach::new(rules, &rows)?;
        let hint = match context.seed {
            Some(seed) => coach.hint(&mut random_stream(seed, 0)),
            None => coach.advice(),
        };
        let answer = Answer {
            rating: hint.rating,
            remaining: hint.remaining.exact(),
            remaining_estimate: hint.remaining.count(),
            probe: hint.probe,
            method: hint.method,
        };
        context.print(&answer, || {
            let method =
                draw::dim(t!(lang, "mastermind-cli-method", method = hint.method.say(lang)));
            [hint.remaining.say(lang), hint.say(lang), method].join("\n")
        })
    }
}

/// Mends rows that the shell has split at a space, as in `1122 = 1, 0`.
fn regrouped(words: Vec<String>) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let is_joint = |c| matches!(c, '=' | ':' | ',');
    for word in words {
        match rows.last_mut() {
            Some(row) if word.starts_with(is_joint) || lacks_clue(row) => {
                *row += &format!(" {word}")
            }
            _ => rows.push(word),
        }
    }
    rows
}

/// Whether the row stops at its equals sign, or at the comma in its clue.
fn lacks_clue(row: &str) -> bool {
    row.split_once(['=', ':'])
        .is_some_and(|(_, clue)| clue.trim().is_empty() || clue.ends_with(','))
}

fn read_row(lang: Language, board: Board, typed: &str) -> Outcome<Row> {
    let Some((guess, clue)) = typed.split_once(['=', ':']) else {
        let complaint = t!(lang, "mastermind-cli-not-a-row", typed = excerpt(typed));
        return Err(Failure::message(complaint).of_usage());
    };
    let read = || Ok(Row { guess: board.read_code(guess)?, clue: board.read_clue(clue)? });
    read().map_err(|why| misread(lang, typed, &why))
}
