//! `spillebord engine`.

use std::io::{self, BufWriter, ErrorKind};

use spillebord_engine::Engine;
use spillebord_store::solvers;
use spillebord_text::t;

use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// Answers requests until the input ends, or the client stops reading.
pub fn run(context: &Context) -> Outcome {
    let mut engine = Engine::new(context.lang, context.seed, solvers(&context.data_dir()?));
    match engine.serve(io::stdin().lock(), BufWriter::new(io::stdout().lock())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::message(t!(context.lang, "engine-cut-off", detail = error.to_string())))
        }
        _ => Ok(()),
    }
}
