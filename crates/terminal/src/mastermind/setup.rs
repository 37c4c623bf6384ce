//! Choosing the roles.

use clap::{Args, ValueEnum};
use spillebord_core::{Level, Player};
use spillebord_host::seating::{bot, swapped};
use spillebord_mastermind::{BREAKER, MAKER, Position};
use spillebord_text::{id, t};

use crate::dialogue::{Console, Flow, Menu, Question};
use crate::play::seating;

/// Mastermind's own flag for `play`.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub struct RoleFlag {
    #[arg(long, ignore_case = true)]
    pub(super) role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Role {
    Maker,
    Breaker,
}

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
    players.push(bot(level, &players));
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
            swapped::<Position>(&players)
        }
        _ => players,
    }
}
