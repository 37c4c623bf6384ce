use spillebord_yatzy::{Dice, Error, MAX_PLAYERS, Rules};

use super::box_name;
use crate::{Language, Say, id, t};

impl Say for Error {
    fn say(&self, lang: Language) -> String {
        let id = id!("yatzy-error-" + *self);
        match *self {
            Self::WrongDiceCount { wanted, .. } => t!(lang, id, count = wanted),
            Self::PlayerCount => t!(lang, id, max = MAX_PLAYERS),
            Self::BonusAtOutOfRange { max } => t!(lang, id, max = max),
            Self::BonusTooLarge => t!(lang, id, max = Rules::MAX_BONUS),
            Self::TooManyDice => t!(lang, id, max = Dice::MAX),
            Self::NoSuchDie(place) => t!(lang, id, place = place),
            Self::FaceNotShown(face) => t!(lang, id, face = face.pips()),
            Self::NotOnSheet(category) => t!(lang, id, box = category.id()),
            Self::NoSuchSeat(seat) => t!(lang, id, seat = seat),
            Self::BoxFilled { sheet, category }
            | Self::BoxEmpty { sheet, category }
            | Self::OutOfOrder { sheet, next: category }
            | Self::MoveOutOfOrder { sheet, to: category } => {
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
