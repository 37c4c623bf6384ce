//! Who sits at the table.

use spillebord_core::{Level, Player, Refusal};
use spillebord_host::seating::{USUAL_BOT, bot};
use spillebord_text::input::{self, InputError};
use spillebord_text::{Language, Say, excerpt, t};

use super::Screen;
use crate::dialogue::{Console, Flow, Menu, Question};

/// Offers last time's players, or asks for each seat in turn.
pub fn ask_players<P: Screen>(console: &mut Console, last: &[Player]) -> Flow<Vec<Player>> {
    let lang = console.lang;
    let again = || t!(lang, "term-same-players", players = roll_call(lang, last));
    if !last.is_empty() && console.confirm(again(), true)? {
        return Ok(last.to_vec());
    }
    let help = t!(lang, "term-players-help", min = P::SEATS.start(), max = P::SEATS.end());
    console.say(&help);
    let mut players = Vec::new();
    while players.len() < *P::SEATS.end() {
        let question =
            Question::new(t!(lang, "term-player", seat = players.len() + 1), help.clone());
        let is_enough = P::SEATS.contains(&players.len());
        let question = if is_enough { question.or(t!(lang, "term-done")) } else { question };
        let player = match console.ask(&question, |typed| read_seat::<P>(lang, typed, &players))? {
            Taker::Nobody => break,
            Taker::Person(player) => player,
            Taker::Bot(Some(level)) => bot(level, &players),
            Taker::Bot(None) => bot(ask_level::<P>(console, USUAL_BOT)?, &players),
        };
        players.push(player);
    }
    Ok(players)
}

enum Taker {
    Nobody,
    Person(Player),
    Bot(Option<Level>),
}

fn read_seat<P: Screen>(lang: Language, typed: &str, seated: &[Player]) -> Flow<Taker> {
    Ok(match typed.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        [done] if done == t!(lang, "term-done") && P::SEATS.contains(&seated.len()) => {
            Taker::Nobody
        }
        ["bot"] => Taker::Bot(None),
        ["bot", level] => Taker::Bot(Some(read_level::<P>(lang, level)?)),
        _ => Taker::Person(person(typed, seated)?),
    })
}

/// A person whose name nobody at the table has.
pub fn person(typed: &str, seated: &[Player]) -> Result<Player, Refusal> {
    let player = Player::person(typed)?;
    let is_taken = seated.iter().any(|other| other.name.key() == player.name.key());
    if is_taken { Err(Refusal::SameName(player.name)) } else { Ok(player) }
}

/// Asks how well a bot is to play.
pub fn ask_level<P: Screen>(console: &mut Console, default: Level) -> Flow<Level> {
    let lang = console.lang;
    let menu = Menu::new(P::LEVELS.iter().map(|&level| (level, level.say(lang))));
    console.say(menu.compact());
    let question = menu.question(lang, t!(lang, "term-level"), Some(default));
    console.ask(&question, |typed| menu.read(typed).or_else(|_| read_level::<P>(lang, typed)))
}

/// A level by its identifier, its name in `lang` or another name that the game has for it.
pub fn read_level<P: Screen>(lang: Language, typed: &str) -> Flow<Level> {
    let names = P::LEVELS.iter().flat_map(|&l| [(l, l.to_string()), (l, l.say(lang))]);
    let known = P::level(typed.trim()).filter(|level| P::LEVELS.contains(level));
    known.map_or_else(|| input::choice(typed, names), Ok).map_err(|error| match error {
        InputError::Unknown(_) => {
            let levels = P::LEVELS.iter().map(|level| level.say(lang)).collect::<Vec<_>>();
            let refusal = t!(lang, "refusal-no-such-level", level = excerpt(typed));
            format!("{refusal} {}", t!(lang, "cli-choices", choices = levels.join(", "))).into()
        }
        error => error.into(),
    })
}

/// "Ann, Bo and Freja (bot, easy)".
pub fn roll_call(lang: Language, players: &[Player]) -> String {
    lang.list(players.iter().map(|player| match player.bot {
        Some(level) => t!(lang, "term-bot", name = player.name, level = level.say(lang)),
        None => player.name.to_string(),
    }))
}
