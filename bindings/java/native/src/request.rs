//! Everything that Java asks for by name.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use spillebord_core::{Level, MAX_SAVE_BYTES, Match, Player, Refusal, Setup};
use spillebord_host::Solvers;
use spillebord_text::{Language, Words};
use spillebord_yatzy::{
    Categories, Category, Dice, Error, Order, Play, Position, RuleOptions, Rules, Sheet, Situation,
    Solution, Verdict,
};

use crate::failure::Failure;
use crate::games::{self, Game, Key};
use crate::moves::{Move, Snapshot};
use crate::words::Phrase;

/// The solutions, shared by every game. Java chooses the threads that wait for them.
pub static SOLVERS: LazyLock<Solvers> = LazyLock::new(Solvers::default);

type Answer = Result<Vec<u8>, Failure>;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Layout(Sheet),
    UsualRules(Sheet),
    CheckRules(Sheet, Order, u16, u16),
    PossibleScores(Rules, Category),
    MovableTo(Rules, Category),
    ParseDice(String),
    MaxSaveBytes,

    Start(Rules, Vec<Seated>, Option<i64>, bool, bool),
    Move(Key, Move),
    Ask(Key, Question),
    Forget(Key),

    Wait(Rules),
    ExpectedScore(Rules),
    Advise(Rules, Faced),
    Judge(Rules, Faced, Play),
    Odds(Rules, Faced),
    LeastMistake,

    Language(String),
    Say(Language, Phrase),
    HowToPlay(Language, Rules),
}

/// What can be asked of a game without changing it.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Question {
    Snapshot,
    Save,
    HasWholeHistory,
    Copy,
    Review,
}

/// A player whose name isn't checked yet.
#[derive(Deserialize)]
struct Seated {
    name: String,
    bot: Option<Level>,
}

/// A situation that isn't checked yet.
#[derive(Deserialize)]
pub struct Faced {
    dice: Dice,
    rolls_left: u8,
    used: Vec<Category>,
    upper_sum: u16,
}

#[derive(Serialize)]
struct Layout {
    dice: usize,
    all: Categories,
    upper: Categories,
    lower: Categories,
}

pub fn answer(request: &[u8]) -> Answer {
    // Java's types settle a request's shape, and its rules and dice are checked already.
    let request = serde_json::from_slice(request).map_err(|_| Failure::number_out_of_range())?;
    Ok(match request {
        Request::Layout(sheet) => {
            let all = sheet.categories();
            json(Layout { dice: sheet.dice(), all, upper: all.upper(), lower: all.lower() })
        }
        Request::UsualRules(sheet) => json(Rules::standard(sheet, Order::default())),
        Request::CheckRules(sheet, order, at, bonus) => {
            let (bonus_at, bonus) = (Some(at), Some(bonus));
            Rules::new(RuleOptions { sheet, order, bonus_at, bonus, ..RuleOptions::default() })?;
            json(())
        }
        Request::PossibleScores(rules, category) => json(rules.possible_scores(category)),
        Request::MovableTo(rules, category) => json(rules.movable_to(category)),
        Request::ParseDice(typed) => json(typed.parse::<Dice>()?),
        Request::MaxSaveBytes => json(MAX_SAVE_BYTES),

        Request::Start(rules, seated, seed, real_dice, hints) => {
            let players = seated.into_iter().map(Seated::check).collect::<Result<_, _>>()?;
            let seed = seed.map(i64::cast_unsigned);
            let game = Match::new(Setup { rules, players, seed, real_dice, hints })?;
            json(games::keep(Game::new(game, ())))
        }
        Request::Move(key, made) => json(made.make(key)?),
        Request::Ask(key, question) => question.answer(games::get(key))?,
        Request::Forget(key) => {
            games::forget(key);
            json(())
        }

        Request::Wait(rules) if SOLVERS.has_yatzy(rules) => json("none"),
        Request::Wait(rules) => json(if Solution::is_slow(rules) { "long" } else { "short" }),
        Request::ExpectedScore(rules) => json(SOLVERS.yatzy(rules).expected_score()),
        Request::Advise(rules, faced) => json(SOLVERS.yatzy(rules).advise(&faced.check(rules)?)?),
        Request::Judge(rules, faced, play) => {
            json(SOLVERS.yatzy(rules).judge(&faced.check(rules)?, play)?)
        }
        Request::Odds(rules, faced) => json(faced.check(rules)?.odds()),
        Request::LeastMistake => json(Verdict::MISTAKE),

        Request::Language(tag) => json(Language::from_tag(&tag).unwrap_or_default()),
        Request::Say(lang, phrase) => json(phrase.say(lang)?),
        Request::HowToPlay(lang, rules) => json(Position::how_to_play(lang, &rules)),
    })
}

pub fn json(answer: impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&answer).expect("an answer is plain data")
}

impl Question {
    fn answer(self, game: Game) -> Answer {
        Ok(match self {
            Self::Snapshot => json(Snapshot::of(&game)),
            Self::Save => json(game.game().save().to_json()),
            Self::HasWholeHistory => json(game.game().replays_from_start()),
            Self::Copy => json(games::keep(game)),
            Self::Review => json(game.coach(&SOLVERS).review()?),
        })
    }
}

impl Seated {
    fn check(self) -> Result<Player, Refusal> {
        Ok(Player { bot: self.bot, ..Player::person(&self.name)? })
    }
}

impl Faced {
    pub fn check(self, rules: Rules) -> Result<Situation, Error> {
        let used = self.used.into_iter().collect();
        Situation::new(rules, self.dice, self.rolls_left, used, self.upper_sum)
    }
}
