//! `play` and `review`, which every game has, and the program without a command.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use spillebord_host::with_game;
use spillebord_terminal::{
    Console, Flow, PlayFlags, Screen, Sitting, Stop, choose_game, review_file,
};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::interruption::close_when_stopped;
use crate::serve::Serve;

/// Asks which game to play, and plays it.
pub fn choose(context: &Context) -> Outcome {
    context.refuse_json()?;
    let mut console = Console::standard(context.lang);
    let chosen = choose_game(&mut console, &context.data_dir()?);
    match unless_left(chosen)? {
        Some(Some(kind)) => {
            with_game!(kind, P => play_at(&mut console, PlayFlags::<P>::default(), context))
        }
        Some(None) => {
            drop(console);
            Serve::default().run(context)
        }
        None => Ok(()),
    }
}

pub fn play<P: Screen>(flags: PlayFlags<P>, context: &Context) -> Outcome {
    context.refuse_json()?;
    play_at(&mut Console::standard(context.lang), flags, context)
}

fn play_at<P: Screen>(console: &mut Console, flags: PlayFlags<P>, context: &Context) -> Outcome {
    let sitting = Sitting::new(context.lang, flags, context.seed);
    let Some(sitting) = unless_left(sitting).map_err(Failure::of_usage)? else { return Ok(()) };
    let (store, solvers) = (context.store()?, spillebord_store::solvers(&context.data_dir()?));
    close_when_stopped(&store);
    unless_left(sitting.play(console, store, solvers)).map(drop)
}

#[derive(Args, Debug)]
pub struct Review {
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

impl Review {
    pub fn run<P: Screen>(self, context: &Context) -> Outcome {
        let solvers = spillebord_store::solvers(&context.data_dir()?);
        let reviewed = unless_left(review_file::<P>(context.lang, &self.file, &solvers))?;
        reviewed.map_or(Ok(()), |(review, drawn)| context.print(&review, || drawn))
    }
}

/// To leave is no failure.
fn unless_left<T>(flow: Flow<T>) -> Outcome<Option<T>> {
    match flow {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Back | Stop::Quit) => Ok(None),
        Err(Stop::Complaint(complaint)) => Err(complaint.into()),
    }
}
