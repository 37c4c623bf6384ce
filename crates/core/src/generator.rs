use std::fmt;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

/// The source of chance. Its numbers are the same on every platform.
pub type Random = ChaCha8Rng;

/// One of a seed's independent streams, so that work can be shared among threads in any way.
pub fn random_stream(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// A match's chance: the seed, and how far its two streams have come.
///
/// Every throw and draw has its own stretch of a stream, so to undo one is to count down.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Generator {
    /// Text, because JavaScript rounds large numbers.
    #[serde(with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    seed: u64,
    rolls: u32,
    draws: u32,
}

const ROLL_STREAM: u64 = 0;
const DRAW_STREAM: u64 = 1;
const FIRST_THROWAWAY_STREAM: u64 = 2;
const WORDS_PER_OUTCOME: u128 = 1024;

impl Generator {
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self { seed: seed.unwrap_or_else(rand::random), rolls: 0, draws: 0 }
    }

    pub(crate) fn next_roll(&mut self) -> Random {
        next_stretch(self.seed, ROLL_STREAM, &mut self.rolls)
    }

    pub(crate) fn next_draw(&mut self) -> Random {
        next_stretch(self.seed, DRAW_STREAM, &mut self.draws)
    }

    pub(crate) fn put_back_draw(&mut self) {
        self.draws = self.draws.wrapping_sub(1);
    }

    pub(crate) fn throwaway(&self, move_number: usize) -> Random {
        random_stream(self.seed, FIRST_THROWAWAY_STREAM + move_number as u64)
    }
}

fn next_stretch(seed: u64, stream: u64, used: &mut u32) -> Random {
    let mut random = random_stream(seed, stream);
    random.set_word_pos(u128::from(*used) * WORDS_PER_OUTCOME);
    *used = used.wrapping_add(1);
    random
}

/// Leaves out the seed, which would give away every roll to come.
impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").finish_non_exhaustive()
    }
}

mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(seed: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
