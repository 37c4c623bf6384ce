//! `spillebord mastermind advise`.

use clap::Args;
use serde::Serialize;
use spillebord_core::random_stream;
use spillebord_mastermind::{Board, Coach, Error, Method, Rating, Row, diagnose};
use spillebord_terminal::{draw, mastermind::RuleFlags};
use spillebord_text::mastermind::{diagnosis, read_code};
use spillebord_text::{Language, Say, excerpt, t};

use super::misread;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// What stands between a guess and its clue.
const EQUALS: [char; 2] = ['=', ':'];
/// More than the names of any code's colours take.
const MAX_CODE_BYTES: usize = 200;

#[derive(Args, Debug)]
pub struct Advise {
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
        let rows = regrouped(&self.rows, |typed| read_code(lang, rules.board(), typed).is_ok());
        let rows = rows.iter().map(|row| read_row(lang, rules.board(), row));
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

/// Mends rows that the shell has split at a space, as in `red red blue blue = 1, 0`, or has left
/// together.
fn regrouped(arguments: &[String], is_code: impl Fn(&str) -> bool) -> Vec<String> {
    let words = arguments.iter().flat_map(|argument| {
        let has_many = argument.matches(EQUALS).count() > 1;
        argument.split(move |c: char| has_many && (c.is_whitespace() || c == ';'))
    });
    let is_unfinished =
        |row: &str| row.len() < MAX_CODE_BYTES && !row.contains(EQUALS) && !is_code(row);
    let mut rows: Vec<String> = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        match rows.last_mut() {
            Some(row) if continues(row, word) || is_unfinished(row) => *row += &format!(" {word}"),
            _ => rows.push(word.into()),
        }
    }
    rows
}

fn continues(row: &str, word: &str) -> bool {
    let clue = row.split_once(EQUALS).map(|(_, clue)| clue.trim());
    word.starts_with(EQUALS)
        || word.starts_with(',')
        || clue.is_some_and(|clue| clue.is_empty() || clue.len() <= 2 && word.len() == 1)
}

fn read_row(lang: Language, board: Board, typed: &str) -> Outcome<Row> {
    let Some((guess, clue)) = typed.split_once(EQUALS) else {
        let complaint = t!(lang, "mastermind-cli-not-a-row", typed = excerpt(typed));
        return Err(Failure::message(complaint).of_usage());
    };
    let read = || Ok(Row { guess: read_code(lang, board, guess)?, clue: board.read_clue(clue)? });
    read().map_err(|why| misread(lang, typed, &why))
}
