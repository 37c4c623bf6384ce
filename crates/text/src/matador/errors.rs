use spillebord_matador::{Error, Rules};

use super::field_name;
use crate::{Language, Say, id, t};

impl Say for Error {
    fn say(&self, lang: Language) -> String {
        use Error::*;
        let id = id!("matador-error-" + *self);
        match *self {
            BadPlayerCount => t!(lang, id, least = Rules::SEATS.start(), most = Rules::SEATS.end()),
            BadStartCash => {
                t!(lang, id, least = Rules::START_CASH.start(), most = Rules::START_CASH.end())
            }
            BadMaxRounds => {
                t!(lang, id, least = Rules::MAX_ROUNDS.start(), most = Rules::MAX_ROUNDS.end())
            }
            TooLittleCash { needed, cash } => t!(lang, id, needed = needed, cash = cash),
            BidTooLow(least) => t!(lang, id, least = least),
            TooManyCounters => t!(lang, id, most = Rules::MAX_COUNTERS),
            NotADeed(field)
            | NotOwner(field)
            | NotAStreet(field)
            | GroupIncomplete(field)
            | GroupMortgaged(field)
            | HasHotel(field)
            | BuildEvenly(field)
            | NoBuildings(field)
            | SellEvenly(field)
            | GroupHasBuildings(field)
            | AlreadyMortgaged(field)
            | NotMortgaged(field)
            | LacksDeed(_, field) => t!(lang, id, field = field_name(lang, field)),
            ImpossiblePosition(flaw) => t!(lang, id, flaw = t!(lang, "matador-flaw-" + flaw)),
            _ => t!(lang, id),
        }
    }
}
