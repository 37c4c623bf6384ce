//! `spillebord mastermind solve`.

use std::convert::Infallible;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use spillebord_mastermind::{Code, Solver, Strategy};
use spillebord_store::FileError;
use spillebord_terminal::draw::{self, Grid, Progress};
use spillebord_terminal::{at_least_one, mastermind::RuleFlags, one_of, yes_no};
use spillebord_text::mastermind::read_code;
use spillebord_text::{Language, Say, excerpt, t};

use super::{guesses_chart, misread};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Solve {
    #[arg(long, value_name = "S", ignore_case = true, value_parser = one_of(Strategy::ALL))]
    strategy: Option<Strategy>,
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    width: Option<u32>,
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// The default strategy is the exact search on a board up to this size.
const MAX_CODES_FOR_PROOF: u64 = 5040;

#[derive(Serialize)]
struct Answer {
    strategy: Strategy,
    first: Code,
    secrets: u64,
    total_guesses: u64,
    mean: f64,
    max_guesses: usize,
    proven_optimal: bool,
    /// How many secrets take 1, 2, 3, … guesses.
    found_after: Vec<u64>,
}

impl Solve {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, solver) = (context.lang, self.solver(context.lang)?);
        let cannot_write = |path: &Path, error| {
            let (file, why) =
                (excerpt(&path.to_string_lossy()), FileError::<Infallible>::Io(error));
            Failure::message(t!(lang, "mastermind-cli-no-tree", file = file, why = why.say(lang)))
        };
        if let Some(path) = &self.tree {
            check_writable(path).map_err(|error| cannot_write(path, error))?;
        }
        let bar = Progress::new(t!(lang, "mastermind-cli-solving"));
        let solution = solver.solve_with(&move |share| bar.set(share))?;
        let tree = &solution.tree;
        if let Some(path) = &self.tree {
            let json = serde_json::to_string(tree).expect("a tree is plain data");
            fs::write(path, json + "\n").map_err(|error| cannot_write(path, error))?;
        }
        let (secrets, total_guesses) = (solver.board.size(), tree.total_guesses());
        let answer = Answer {
            strategy: solver.strategy,
            first: tree.guess(),
            secrets,
            total_guesses,
            mean: total_guesses as f64 / secrets as f64,
            max_guesses: tree.max_guesses(),
            proven_optimal: solution.proven_optimal,
            found_after: tree.found_after(),
        };
        context.print(&answer, || {
            let chart = guesses_chart(lang, &answer.found_after);
            [draw::bold(solver.board.say(lang)), answer.summary(lang), chart].join("\n\n")
        })
    }

    fn solver(&self, lang: Language) -> Outcome<Solver> {
        let board = self.rules.rules().map_err(Failure::usage)?.board();
        let strategy = match (self.strategy, self.width) {
            (None | Some(Strategy::Search), Some(_)) => Strategy::Search,
            (Some(_), Some(_)) => {
                return Err(Failure::message(t!(lang, "mastermind-cli-needless-width")).of_usage());
            }
            (Some(strategy), None) => strategy,
            (None, None) if board.size() <= MAX_CODES_FOR_PROOF => Strategy::Optimal,
            (None, None) => Strategy::Entropy,
        };
        let read = |typed| read_code(lang, board, typed).map_err(|why| misread(lang, typed, &why));
        Ok(Solver {
            first: self.first.as_deref().map(read).transpose()?,
            max_guesses: self.rules.get("max_guesses"),
            width: self.width.map_or(Solver::DEFAULT_WIDTH, |width| width as usize),
            ..Solver::new(board, strategy)
        })
    }
}

/// A bad path is better found before a long run than after it. Leaves no trace.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path).map(drop) {
        Ok(()) => fs::remove_file(path),
        Err(_) if path.exists() => File::options().append(true).open(path).map(drop),
        Err(error) => Err(error),
    }
}

impl Answer {
    fn summary(&self, lang: Language) -> String {
        let mut grid = Grid::default();
        grid.row([t!(lang, "mastermind-cli-strategy"), self.strategy.to_string()])
            .row([t!(lang, "mastermind-cli-first"), self.first.to_string()])
            .row([t!(lang, "mastermind-cli-secrets"), lang.number(self.secrets as i64)])
            .row([t!(lang, "mastermind-cli-total"), lang.number(self.total_guesses as i64)])
            .row([t!(lang, "mastermind-cli-mean"), lang.decimal(self.mean, 4)])
            .row([t!(lang, "mastermind-cli-most"), self.max_guesses.to_string()])
            .row([t!(lang, "mastermind-cli-proven"), yes_no(lang, self.proven_optimal)]);
        grid.to_string()
    }
}
