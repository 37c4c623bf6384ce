//! Corrects the score pad: whose, which box, and what should have been written.

use spillebord_core::{Refusal, Seat};
use spillebord_text::yatzy::{box_name, read_box};
use spillebord_text::{input, t};
use spillebord_yatzy::{Action, Category, Choice, Correction, Pad, Position};

use super::turn::{ask_score, read_entry};
use super::{Game, picture};
use crate::dialogue::{Flow, Menu, Question, spells};
use crate::play::Session;

/// `typed` may name the player, the box or both. The rest is asked for.
pub fn correct(session: &mut Session<Position>, typed: &str) -> Flow {
    let (named, typed) = read_player(&session.sight(), typed);
    let seat = named.map_or_else(|| ask_player(session), Ok)?;
    let by = session.sight().corrector(seat).ok_or(Refusal::NeedsRealDice)?;
    let pad = session.sight().public_view().pads()[seat];
    let wrong = ask_entry(session, &pad, typed)?;
    let (to, score) = ask_right(session, &pad, wrong)?;
    let score = score.map_or_else(|| ask_score(session, to), Ok)?;
    let to = Some(to).filter(|&to| to != wrong.category);
    let displaced = to.and_then(|to| pad.entry(to).ok());
    let exchanged = displaced.map(|other| ask_exchanged(session, other, wrong.category));
    let correction = Correction { to, ..Correction::new(seat, wrong.category, score) };
    session.act(by, Action::Correct(Correction { exchanged: exchanged.transpose()?, ..correction }))
}

/// The player whose name `typed` begins with, and what follows it.
fn read_player<'a>(game: &Game, typed: &'a str) -> (Option<Seat>, &'a str) {
    let ends = typed.match_indices(' ').map(|(end, _)| end).chain([typed.len()]);
    let named = ends.rev().find_map(|end| {
        let seat = (0..game.players().len()).find(|&seat| spells(&typed[..end], game.name(seat)));
        seat.map(|seat| (Some(seat), typed[end..].trim()))
    });
    named.unwrap_or((None, typed))
}

fn ask_player(session: &mut Session<Position>) -> Flow<Seat> {
    let (lang, (game, console)) = (session.lang, session.sight_and_console());
    let pads = game.public_view().pads();
    let seats: Vec<_> = (0..pads.len()).filter(|&seat| !pads[seat].used().is_empty()).collect();
    match seats[..] {
        [] => Err(t!(lang, "term-yatzy-nothing-written").into()),
        [only] => Ok(only),
        _ => {
            let menu = Menu::new(seats.iter().map(|&seat| (seat, game.name(seat).to_owned())));
            console.show(menu.compact());
            let question = menu.question(lang, t!(lang, "term-yatzy-whose-pad"), None);
            console.ask(&question.or_back(), |typed| Ok(menu.read(typed)?))
        }
    }
}

fn ask_entry(session: &mut Session<Position>, pad: &Pad, typed: &str) -> Flow<Choice> {
    let (lang, rules) = (session.lang, pad.rules());
    let read = |typed: &str| Ok(pad.entry(read_box(lang, rules.sheet(), typed)?)?);
    if !typed.is_empty() {
        return read(typed);
    }
    let entries: Vec<_> =
        pad.entries().map(|(category, score)| Choice { category, score }).collect();
    if entries.is_empty() {
        return Err(t!(lang, "term-yatzy-nothing-written").into());
    }
    session.console.show(picture::choices(lang, rules, &entries));
    let question =
        Question::new(t!(lang, "term-yatzy-wrong-box"), t!(lang, "term-yatzy-wrong-box-help"));
    session.console.ask(&question.or_back(), read)
}

/// The box that the turn belongs in, and its score if that was typed too.
fn ask_right(
    session: &mut Session<Position>,
    pad: &Pad,
    wrong: Choice,
) -> Flow<(Category, Option<u16>)> {
    let (lang, rules) = (session.lang, pad.rules());
    let name = box_name(lang, rules.sheet(), wrong.category);
    let text = t!(lang, "term-yatzy-right", box = name, score = wrong.score);
    let question = Question::new(text, t!(lang, "term-yatzy-right-help"));
    session.console.ask(&question.or_back(), |typed| {
        // A bare number is a score, and never a box's row.
        let (to, score) = match input::amount(typed) {
            Ok(score) => (wrong.category, Some(score.try_into().unwrap_or(u16::MAX))),
            Err(_) => read_entry(lang, rules.sheet(), typed)?,
        };
        rules.check_move(wrong.category, to)?;
        score.map(|score| rules.check_score(to, score)).transpose()?;
        Ok((to, score))
    })
}

/// What the turn that has to give way scores in the box that is freed.
fn ask_exchanged(session: &mut Session<Position>, other: Choice, freed: Category) -> Flow<u16> {
    let (lang, sheet) = (session.lang, session.sight().rules().sheet());
    let [filled, to] = [other.category, freed].map(|category| box_name(lang, sheet, category));
    session.console.say(t!(lang, "yatzy-exchange", box = filled, score = other.score, to = to));
    ask_score(session, freed)
}
