use std::fmt;

use serde::{Deserialize, Serialize};

/// What tells a game from all others: 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(into = "String", try_from = "String")]
pub struct GameIdentity(pub u128);

impl GameIdentity {
    /// One that no other game has.
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for GameIdentity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<GameIdentity> for String {
    fn from(identity: GameIdentity) -> Self {
        identity.to_string()
    }
}

impl TryFrom<String> for GameIdentity {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&digits, 16).map(Self)
    }
}
