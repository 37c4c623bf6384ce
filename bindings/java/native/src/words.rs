//! What `Words` can say.

use serde::Deserialize;
use spillebord_core::{Level, Player, Refusal};
use spillebord_text::yatzy::{box_name, box_needs, coach};
use spillebord_text::{Language, Say, Words, t};
use spillebord_yatzy::{Category, Error, Order, Play, Position, Rated, Rules, Sheet, Verdict};

use crate::moves::Event;
use crate::request::Faced;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    BoxName(Sheet, Category),
    BoxNeeds(Rules, Category),
    Sheet(Sheet),
    Order(Order),
    Level(Level),
    Label(Label),
    Rules(Rules),
    Event(Event, Rules, Vec<Player>),
    Play(Play, Faced, Rules),
    Verdict(Judged, Rules),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    UpperSum,
    Bonus,
    Total,
    Roll,
    Undo,
    Hint,
    CoachNote,
}

#[derive(Deserialize)]
pub struct Judged {
    situation: Faced,
    chosen: Priced,
    best: Priced,
}

#[derive(Deserialize)]
struct Priced {
    play: Play,
    expected: f64,
    cost: f64,
}

impl Phrase {
    pub fn say(self, lang: Language) -> Result<String, Error> {
        Ok(match self {
            Self::BoxName(sheet, category) => box_name(lang, sheet, category),
            Self::BoxNeeds(rules, category) => box_needs(lang, rules, category),
            Self::Sheet(sheet) => sheet.say(lang),
            Self::Order(order) => order.say(lang),
            Self::Level(level) => level.say(lang),
            Self::Label(label) => label.say(lang),
            Self::Rules(rules) => Position::rules_summary(lang, &rules),
            Self::Event(event, rules, players) => narrate(lang, &event, &rules, &players),
            Self::Play(play, faced, rules) => coach::play(lang, &faced.check(rules)?, play),
            Self::Verdict(Judged { situation, chosen, best }, rules) => {
                let rated = |Priced { play, expected, cost }| Rated { play, expected, cost };
                let (situation, [chosen, best]) =
                    (situation.check(rules)?, [chosen, best].map(rated));
                coach::verdict(lang, &Verdict { situation, chosen, best })
            }
        })
    }
}

impl Say for Label {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::UpperSum => t!(lang, "yatzy-label-upper-sum"),
            Self::Bonus => t!(lang, "yatzy-label-bonus"),
            Self::Total => t!(lang, "yatzy-label-total"),
            Self::Roll => t!(lang, "java-label-roll"),
            Self::Undo => t!(lang, "java-label-undo"),
            Self::Hint => t!(lang, "java-label-hint"),
            Self::CoachNote => coach::opponents_note(lang),
        }
    }
}

fn narrate(lang: Language, event: &Event, rules: &Rules, players: &[Player]) -> String {
    match event {
        Event::Played(event) => Position::narrate(lang, event, rules, players).unwrap_or_default(),
        Event::DiceWanted { count, .. } => Refusal::WrongDiceCount(*count).say(lang),
        Event::Undone { events } => {
            let undone: Vec<_> = events.iter().map(|e| narrate(lang, e, rules, players)).collect();
            t!(lang, "java-undone", events = undone.join(" ")).trim_end().to_owned()
        }
    }
}
