//! Choosing the roles and the board.

use spillebord_core::{Level, Player};
use spillebord_mastermind::{BREAKER, MAKER, Options, Position, Rules};
use spillebord_text::{Language, id, t};

use super::flags::Role;
use crate::dialogue::{Console, Flow, Menu, Question};
use crate::play::{Setting, seating};

/// Asks who makes the code and who breaks it.
pub fn ask_players(
    console: &mut Console,
    role: Option<Role>,
    last: &[Player],
) -> Flow<Vec<Player>> {
    let lang = console.lang;
    let people: Vec<_> = last.iter().filter(|player| player.bot.is_none()).collect();
    let role = match role {
        Some(role) => Some(role),
        None => ask_role(console, last)?,
    };
    let mut ask_name = |id, usual: Option<&&Player>, seated: &[Player]| {
        let question = Question::new(t!(lang, id), t!(lang, "term-name-help"));
        let question = match usual {
            Some(player) => question.or(&player.name),
            None => question,
        };
        console.ask(&question, |typed| Ok(seating::person(typed, seated)?))
    };
    let Some(role) = role else {
        let mut players = vec![ask_name(id!("term-mastermind-breaker"), people.first(), &[])?];
        players.push(ask_name(id!("term-mastermind-maker"), people.get(1), &players)?);
        return Ok(players);
    };
    let mut players = vec![ask_name(id!("term-your-name"), people.first(), &[])?];
    let usual = last.iter().find_map(|player| player.bot).unwrap_or(Level::Perfect);
    let level = match role {
        Role::Maker => seating::ask_level::<Position>(console, usual)?,
        Role::Breaker => usual,
    };
    players.push(seating::bot(level, &players));
    Ok(seat(Some(role), players))
}

/// The role of one person against the computer, or `None` for two people.
fn ask_role(console: &mut Console, last: &[Player]) -> Flow<Option<Role>> {
    let lang = console.lang;
    let menu = Menu::new([
        (Some(Role::Breaker), t!(lang, "term-mastermind-i-break")),
        (Some(Role::Maker), t!(lang, "term-mastermind-i-make")),
        (None, t!(lang, "term-mastermind-two-people")),
    ]);
    let usual = match last.iter().map(|player| player.bot.is_some()).collect::<Vec<_>>()[..] {
        [false, false] => None,
        [true, false] => Some(Role::Maker),
        _ => Some(Role::Breaker),
    };
    console.choose(t!(lang, "term-choice"), &menu, usual)
}

/// The players, seated so that the first person has `role`.
pub fn seat(role: Option<Role>, players: Vec<Player>) -> Vec<Player> {
    let first_person = players.iter().position(|player| player.bot.is_none());
    match (role, first_person) {
        (Some(Role::Maker), Some(BREAKER)) | (Some(Role::Breaker), Some(MAKER)) => {
            swapped(&players)
        }
        _ => players,
    }
}

/// Someone who broke a random code makes one for the computer.
pub fn swapped(players: &[Player]) -> Vec<Player> {
    let computer = (players.len() == 1).then(|| seating::bot(Level::Perfect, players));
    computer.into_iter().chain(players.iter().rev().cloned()).collect()
}

pub fn settings(lang: Language, rules: Rules) -> Vec<Setting<Rules>> {
    // The usual guess limit follows the board.
    let own_limit = (rules != Rules::new(rules.board())).then_some(rules.max_guesses());
    let options = Options { max_guesses: own_limit, ..rules.into() };
    let number = |id, now: usize, with: fn(Options, usize) -> Options| {
        let set = move |number| Ok(with(options, number as usize).try_into()?);
        Setting::number(t!(lang, id), now.to_string(), set)
    };
    vec![
        number(id!("term-mastermind-pegs"), options.pegs, |rest, pegs| Options { pegs, ..rest }),
        number(id!("term-mastermind-colours"), options.colours, |rest, colours| Options {
            colours,
            ..rest
        }),
        Setting::switch(t!(lang, "term-mastermind-repeats"), !options.no_repeats, move |on| {
            Ok(Options { no_repeats: !on, ..options }.try_into()?)
        }),
        number(id!("term-mastermind-limit"), rules.max_guesses(), |rest, limit| Options {
            max_guesses: Some(limit),
            ..rest
        }),
    ]
}
