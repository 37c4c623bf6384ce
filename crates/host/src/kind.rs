use serde::{Deserialize, Serialize};
use spillebord_core::{LoadError, saved_game_name};
use spillebord_text::{Language, Say, t};
use strum::{Display, EnumString, IntoStaticStr};

/// Which game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Kind {
    Yatzy,
    Matador,
    Mastermind,
}

impl Kind {
    /// Every game, in the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Yatzy, Self::Matador, Self::Mastermind];

    /// Which game a saved game is of.
    pub fn of_save<E>(json: &str) -> Result<Self, LoadError<E>> {
        let game = saved_game_name(json)?;
        game.parse().map_err(|_| LoadError::OtherGame(game))
    }
}

impl Say for Kind {
    fn say(&self, lang: Language) -> String {
        t!(lang, "title-" + *self)
    }
}

/// Runs generic code for a [`Kind`]: `with_game!(kind, P => play::<P>())`.
#[macro_export]
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::Kind::Yatzy => {
                type $game = ::spillebord_yatzy::Position;
                $body
            }
            $crate::Kind::Matador => {
                type $game = ::spillebord_matador::Position;
                $body
            }
            $crate::Kind::Mastermind => {
                type $game = ::spillebord_mastermind::Position;
                $body
            }
        }
    };
}
