//! The ways out of a game, each of which is confirmed.

use spillebord_core::{Command, Seat};
use spillebord_host::seating::USUAL_BOT;
use spillebord_matador::{Action, Event, Position, When};
use spillebord_text::matador::action_phrase;
use spillebord_text::t;

use super::picture;
use crate::dialogue::{Flow, Menu};
use crate::play::{Session, seating};

/// Bots that never trade can play for ever, so a table of bots is asked about this often.
const ROUNDS_UNWATCHED: u32 = 100;

pub fn go_bankrupt(session: &mut Session<Position>, seat: Seat) -> Flow {
    session.sight().view_of(seat).check(&Action::GoBankrupt)?;
    let name = &session.sight().players()[seat].name;
    session.console.insist(t!(session.lang, "term-matador-sure-out", name = name))?;
    session.act(seat, Action::GoBankrupt)
}

/// Stopping, going home, or handing the seat to a bot.
pub fn offer(session: &mut Session<Position>, seat: Seat) -> Flow {
    let (lang, game) = (session.lang, &session.sight());
    let (view, name) = (game.view_of(seat), game.players()[seat].name.clone());
    let has_company = !game.others_with_say(seat).is_empty();
    let exits = [
        Action::Stop { when: When::AfterRound },
        Action::Stop { when: When::Now },
        Action::PlayOn,
        Action::Leave,
    ];
    let exits = exits.into_iter().filter(|exit| view.allows(exit));
    let items = exits.map(|exit| (Some(exit), action_phrase(lang, &exit, &view, game.players())));
    let menu = Menu::new(items.chain([(None, t!(lang, "term-matador-hand-over", name = name))]));
    session.console.show(menu.list());
    let question = menu.question(lang, t!(lang, "term-choice"), None).or_back();
    let Some(exit) = session.console.ask(&question, |typed| Ok(menu.read(typed)?))? else {
        let level = seating::ask_level::<Position>(session.console, USUAL_BOT)?;
        session.console.insist(t!(lang, "term-sure"))?;
        return session.run(Command::HandOver { seat, bot: Some(level) });
    };
    match exit {
        Action::Leave => session.console.insist(t!(lang, "term-matador-sure-out", name = name))?,
        Action::PlayOn => {}
        _ if has_company => session.console.insist(t!(lang, "matador-stop-together"))?,
        _ => session.console.insist(t!(lang, "matador-stop-alone"))?,
    }
    session.act(seat, exit)
}

/// When only bots are left in a game without a last round, asks whether they are to go on.
pub fn check_on_bots(session: &mut Session<Position>, events: &[Event]) -> Flow {
    let (lang, game) = (session.lang, &session.sight());
    let view = game.public_view();
    let is_person = |seat: Seat| game.players()[seat].bot.is_none();
    let is_time = |event: &Event| match *event {
        Event::WentBankrupt { seat, .. } | Event::Left { seat, .. } => is_person(seat),
        Event::TurnBegan { seat, round } => {
            round.is_multiple_of(ROUNDS_UNWATCHED) && view.playing().first() == Some(seat)
        }
        _ => false,
    };
    let is_endless = !game.is_over() && view.last_round().is_none();
    if !is_endless || !session.sight().only_bots_left() || !events.iter().any(is_time) {
        return Ok(());
    }
    let stop = |when| Action::Stop { when };
    let stop = Some(stop(When::Now))
        .filter(|now| game.view_of(0).allows(now))
        .unwrap_or(stop(When::AfterRound));
    session.console.show(picture::players(lang, game));
    if session.console.confirm(t!(lang, "term-matador-only-bots"), true)? {
        Ok(())
    } else {
        session.run(Command::Act { seat: session.sight().seat().unwrap_or(0), action: stop })
    }
}
