use spillebord_core::{Reason, Refusal};
use spillebord_yatzy::{Dice, Error, MAX_PLAYERS, Rules};

use super::box_name;
use crate::{Language, Say, t};

impl Say for Error {
    fn say(&self, lang: Language) -> String {
        let id = &format!("yatzy-error-{}", self.reason());
        match *self {
            Self::NoSuchFace => Refusal::NoSuchFace.say(lang),
            Self::WrongDiceCount { wanted, .. } => Refusal::WrongDiceCount(wanted).say(lang),
            Self::PlayerCount => t!(lang, id, max = MAX_PLAYERS),
            Self::BonusAtOutOfRange { max } => t!(lang, id, max = max),
            Self::BonusTooLarge => t!(lang, id, max = Rules::MAX_BONUS),
            Self::TooManyDice => t!(lang, id, max = Dice::MAX),
            Self::NoSuchDie(place) => t!(lang, id, place = place),
            Self::FaceNotShown(face) => t!(lang, id, face = face.pips()),
            Self::NotOnSheet(category) => t!(lang, id, box = category.id()),
            Self::BoxFilled { sheet, category } | Self::OutOfOrder { sheet, next: category } => {
                t!(lang, id, box = box_name(lang, sheet, category))
            }
            Self::ImpossibleScore { sheet, category, score } => {
                t!(lang, id, box = box_name(lang, sheet, category), score = score)
            }
            Self::ImpossibleUpperSum(sum) => t!(lang, id, sum = sum),
            _ => t!(lang, id),
        }
    }
}
