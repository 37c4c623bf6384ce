//! The `spillebord` program: arguments and wiring, with one module per family of commands.

mod backup;
mod context;
mod engine;
mod failure;
mod games;
mod help;
mod interruption;
mod mastermind;
mod matador;
mod play;
mod players;
mod serve;
mod stats;
mod usage;
mod yatzy;

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use spillebord_text::t;

use context::{Context, GlobalFlags};
use failure::Outcome;

/// The command line. Its help is in the catalogues; see [`help`].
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
    Serve(serve::Serve),
    #[command(subcommand)]
    Yatzy(yatzy::Command),
    #[command(subcommand)]
    Matador(matador::Command),
    #[command(subcommand)]
    Mastermind(mastermind::Command),
    Stats(stats::Stats),
    #[command(subcommand)]
    Players(players::Command),
    #[command(subcommand)]
    Games(games::Command),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Engine,
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let Ok(arguments) = Arguments::try_parse() else {
        return usage::report(Arguments::command());
    };
    let context = Context::new(arguments.flags);
    let run = |()| match arguments.command {
        Some(command) => command.run(&context),
        None => play::choose(&context),
    };
    match context.size_thread_pool().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let status = failure.report(context.lang);
            keep_window_open(&context);
            status
        }
    }
}

/// After a double-click, the window would close with the program.
fn keep_window_open(context: &Context) {
    if env::args_os().len() == 1
        && io::stdin().is_terminal()
        && context.write(&t!(context.lang, "cli-enter-to-close")).is_ok()
    {
        io::stdin().lines().next();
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
            Self::Players(command) => command.run(context),
            Self::Games(command) => command.run(context),
            Self::Backup(command) => command.run(context),
            Self::Restore(command) => command.run(context),
            Self::Engine => engine::run(context),
            Self::Completions { shell } => print_completions(shell, context),
        }
    }
}

fn print_completions(shell: Shell, context: &Context) -> Outcome {
    context.refuse_json()?;
    let mut script = Vec::new();
    let mut command = help::described(Arguments::command(), context.lang);
    clap_complete::generate(shell, &mut command, "spillebord", &mut script);
    context.write(&String::from_utf8_lossy(&script))
}
