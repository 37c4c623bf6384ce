//! The `spillebord` program: arguments and wiring, with one module per family of commands.

mod context;
mod engine;
mod failure;
mod mastermind;
mod matador;
mod play;
mod serve;
mod stats;
mod usage;
mod yatzy;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use context::{Context, GlobalFlags};
use failure::Outcome;

/// Yatzy, Matador and Mastermind in the terminal and the browser.
///
/// Without a command, asks which game to play in the terminal.
#[derive(Debug, Parser)]
#[command(version, bin_name = "spillebord")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: GlobalFlags,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play in the browser
    Serve(serve::Serve),
    /// Play Yatzy, or ask its solver
    #[command(subcommand)]
    Yatzy(yatzy::Command),
    /// Play Matador, or simulate it
    #[command(subcommand)]
    Matador(matador::Command),
    /// Play Mastermind, or ask its solver
    #[command(subcommand)]
    Mastermind(mastermind::Command),
    /// Show each player's results, averages and records
    Stats(stats::Stats),
    /// Play any of the games by JSON-RPC on standard input and output
    Engine,
    /// Print a script that completes these commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage::report(&error),
    };
    let context = Context::new(arguments.flags);
    let run = |()| match arguments.command {
        Some(command) => command.run(&context),
        None => play::choose(&context),
    };
    match context.size_thread_pool().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(context.lang),
    }
}

impl Command {
    fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Serve(command) => command.run(context),
            Self::Yatzy(command) => command.run(context),
            Self::Matador(command) => command.run(context),
            Self::Mastermind(command) => command.run(context),
            Self::Stats(command) => command.run(context),
            Self::Engine => engine::run(context),
            Self::Completions { shell } => print_completions(shell, context),
        }
    }
}

fn print_completions(shell: Shell, context: &Context) -> Outcome {
    context.refuse_json()?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "spillebord", &mut script);
    context.write(&String::from_utf8_lossy(&script))
}
