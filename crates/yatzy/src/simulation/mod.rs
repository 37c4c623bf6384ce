//! Many solitaire games, and what they scored.

mod lockstep;
mod strategy;
mod tally;

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use spillebord_core::{Bot, Discard, Position as _, Random, Waiting, random_stream};

use tally::Tally;
pub use tally::{BoxResult, Simulation};

use crate::{Pad, Position, Rules};

/// Plays solitaire games with any bot, on rayon's threads. The seed alone decides the result.
///
/// A game in which the bot has no move, or makes one that is refused, isn't counted. For
/// perfect play, [`Solution::simulate`](crate::Solution::simulate) is far faster.
pub fn simulate(
    rules: Rules,
    bot: &(dyn Bot<Position> + Sync),
    games: u64,
    seed: u64,
) -> Simulation {
    simulate_with(rules, bot, games, seed, |_| {})
}

/// As [`simulate`], and now and then tells `progress` the share that is done, up to 1.
pub fn simulate_with(
    rules: Rules,
    bot: &(dyn Bot<Position> + Sync),
    games: u64,
    seed: u64,
    progress: impl Fn(f64) + Sync,
) -> Simulation {
    let played = AtomicU64::new(0);
    let pads = (0..games).into_par_iter().map(|n| play(rules, bot, &mut random_stream(seed, n)));
    let tallies = pads.fold(Tally::default, |mut tally, pad| {
        if let Some(pad) = pad {
            pad.entries().for_each(|(category, score)| tally.add_box(category, score));
            tally.add_game(pad.total(), pad.to_bonus() == 0);
        }
        let played = played.fetch_add(1, Ordering::Relaxed) + 1;
        if (games - played).is_multiple_of(1024) {
            progress(played as f64 / games as f64);
        }
        tally
    });
    tallies.reduce(Tally::default, Tally::merge).summary(rules)
}

fn play(rules: Rules, bot: &dyn Bot<Position>, random: &mut Random) -> Option<Pad> {
    let mut position = Position::start(&rules, 1).ok()?;
    loop {
        match position.waiting() {
            Waiting::Over => return position.pads.pop(),
            Waiting::Seat(seat) => {
                let action = bot.choose(&position.view(Some(seat)), random);
                let action = action.filter(|action| !Position::needs_real_dice(action))?;
                position.act(seat, &action, &mut Discard).ok()?;
            }
            _ => position.resolve(&position.sample(random)?, &mut Discard).ok()?,
        }
    }
}
