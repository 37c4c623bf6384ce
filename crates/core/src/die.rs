use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// What one die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "u8")]
#[cfg_attr(feature = "schema", schemars(extend("minimum" = 1, "maximum" = 6)))]
pub struct Die(u8);

impl Die {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The die that shows `pips`, if that is 1 to 6.
    #[inline]
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    /// A fair throw.
    #[inline]
    pub fn roll(random: &mut impl Rng) -> Self {
        Self(random.random_range(1..=6))
    }

    /// The number shown.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = Refusal;

    fn try_from(pips: u8) -> Result<Self, Refusal> {
        Self::new(pips).ok_or(Refusal::NoSuchFace)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
