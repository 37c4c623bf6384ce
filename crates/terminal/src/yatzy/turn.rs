//! A person's turn.

use spillebord_core::{Die, Refusal, Seat};
use spillebord_text::input::InputError;
use spillebord_text::yatzy::{box_name, read_box};
use spillebord_text::{Language, id, input, t};
use spillebord_yatzy::{Action, Category, Dice, Play, Position, Sheet, Situation, View};

use super::{Game, coach, picture};
use crate::dialogue::{Flow, Question, spells};
use crate::draw::{self, dim};
use crate::play::Session;

/// What people put before the dice that they keep, in any of the languages.
const KEEP_WORDS: [&str; 9] =
    ["keep", "hold", "save", "behold", "gem", "spar", "spara", "behåll", "håll"];

pub fn scene(session: &Session<Position>, seat: Seat) -> String {
    let (lang, game) = (session.lang, &session.sight());
    let view = game.view_of(seat);
    if let Some(situation) = view.situation() {
        let choices = picture::choices(lang, view.rules(), &situation.choices());
        return format!("{}\n{choices}", picture::dice(view.dice(), view.hold()));
    }
    let (name, round, rounds) = (&game.players()[seat].name, view.round(), view.rounds());
    let title = t!(lang, "term-yatzy-turn", name = name, round = round, rounds = rounds);
    let notes = [picture::bonus_note(lang, &view.pads()[seat]).map(dim), coach::readiness(session)];
    let lines = [draw::heading(&title), picture::pad(lang, game)];
    lines.into_iter().chain(notes.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}

pub fn question(lang: Language, game: &Game, seat: Seat) -> Question {
    let name = &game.players()[seat].name;
    match game.view_of(seat).situation() {
        Some(situation) => play_question(lang, &situation),
        None if game.real_dice() => {
            let help = t!(lang, "term-yatzy-real-help");
            Question::new(t!(lang, "term-yatzy-real"), help).or(t!(lang, "term-yatzy-roll-by-roll"))
        }
        None => Question::new(name.to_string(), t!(lang, "term-yatzy-roll-help"))
            .or(t!(lang, "term-yatzy-roll")),
    }
}

/// Asks what to do with the dice.
pub fn play_question(lang: Language, situation: &Situation) -> Question {
    match situation.rolls_left() {
        0 => box_question(lang, situation),
        rolls => Question::new(
            t!(lang, "term-yatzy-keep", rolls = rolls),
            t!(lang, "term-yatzy-keep-help"),
        ),
    }
}

fn box_question(lang: Language, situation: &Situation) -> Question {
    let question = Question::new(t!(lang, "yatzy-label-box"), t!(lang, "term-yatzy-box-help"));
    match situation.choices()[..] {
        [only] => question.or(box_name(lang, situation.rules().sheet(), only.category)),
        _ => question,
    }
}

pub fn answer(session: &mut Session<Position>, seat: Seat, typed: &str) -> Flow {
    let (lang, game) = (session.lang, &session.sight());
    let is_roll = |id| spells(typed, &t!(lang, id));
    let rolls =
        is_roll(id!("term-yatzy-roll")) || is_roll(id!("term-yatzy-roll-by-roll")) || typed == "r";
    match game.view_of(seat).situation() {
        Some(situation) => {
            let play = ask_play(session, &situation, typed)?;
            let action = situation.action(play)?;
            session.act(seat, action)?;
            coach::remark(session, seat)
        }
        None if rolls => session.roll(seat, Action::ROLL, game.rules().dice()),
        None if game.real_dice() => write_down(session, seat, typed),
        None => Err(t!(lang, "term-yatzy-roll-help").into()),
    }
}

/// The play that was typed. To keep every die is to stop rolling, so then the box is asked for.
pub fn ask_play(session: &mut Session<Position>, situation: &Situation, typed: &str) -> Flow<Play> {
    let (lang, sheet) = (session.lang, situation.rules().sheet());
    let read_fill = |typed: &str| {
        let play = Play::Fill(read_box(lang, sheet, typed)?);
        Ok(situation.action(play).map(|_| play)?)
    };
    if situation.rolls_left() == 0 {
        return read_fill(typed);
    }
    let faces = match typed.split_once(' ') {
        Some((verb, faces)) if KEEP_WORDS.iter().any(|word| spells(verb, word)) => faces,
        _ if spells(typed, &t!(lang, "term-yatzy-roll")) => "0",
        _ if typed.contains(|c: char| c == '#' || c.is_alphabetic()) => return read_fill(typed),
        // While rolls are left a bare number is always dice, so that no box is filled by a slip.
        _ => typed,
    };
    let faces = if faces == "0" { Ok(Vec::new()) } else { input::dice(faces) };
    let faces = Dice::new(&faces.map_err(|_| t!(lang, "term-yatzy-not-dice"))?)?;
    if faces.sorted() == situation.dice().sorted() {
        return session.console.ask(&box_question(lang, situation).or_back(), read_fill);
    }
    Ok(Play::Keep(faces))
}

/// The dice that were thrown, typed alone or together with those that were kept.
pub fn read_thrown(view: &View, typed: &str) -> Flow<Vec<Die>> {
    let dice = input::dice(typed)?;
    if dice.len() != view.rules().dice() {
        return Ok(dice);
    }
    let kept = Dice::new(&dice)?.hold_faces(&view.dice().kept(view.hold()))?;
    Ok((0..dice.len()).filter(|&place| !kept.contains(place)).map(|place| dice[place]).collect())
}

/// A turn with real dice, told afterwards: the final dice, or a box with or without its score.
fn write_down(session: &mut Session<Position>, seat: Seat, typed: &str) -> Flow {
    let (lang, rules) = (session.lang, *session.sight().rules());
    let dice = input::dice(typed).ok();
    if let Some(dice) = dice.as_ref().filter(|dice| dice.len() == rules.dice()) {
        return session.act(seat, Action::FinalDice { dice: Dice::new(dice)? });
    }
    let (category, score) = match read_entry(lang, rules.sheet(), typed) {
        Ok(entry) => entry,
        _ if dice.is_some() => return Err(Refusal::WrongDiceCount(rules.dice()).into()),
        _ if !typed.contains(char::is_alphabetic) => {
            return Err(t!(lang, "term-yatzy-not-written").into());
        }
        Err(error) => return Err(error.into()),
    };
    // A trial on a copy refuses a filled box before its score is asked for.
    let mut trial = session.sight().view_of(seat).pads()[seat];
    trial.fill(category, rules.possible_scores(category)[0])?;
    let score = score.map_or_else(|| ask_score(session, category), Ok)?;
    session.act(seat, Action::Write { category, score })
}

/// A box, and its score if that follows.
pub fn read_entry(
    lang: Language,
    sheet: Sheet,
    typed: &str,
) -> Result<(Category, Option<u16>), InputError> {
    let named = |typed| read_box(lang, sheet, typed);
    let scored = typed.rsplit_once([' ', ',', '=', ':']).and_then(|(name, score)| {
        Some((named(name), u16::try_from(input::amount(score).ok()?).ok()?))
    });
    match (scored, named(typed)) {
        (Some((Ok(category), score)), _) => Ok((category, Some(score))),
        (_, Ok(category)) => Ok((category, None)),
        (Some((Err(error), _)), _) | (None, Err(error)) => Err(error),
    }
}

/// Asks for one of a box's possible scores.
pub fn ask_score(session: &mut Session<Position>, category: Category) -> Flow<u16> {
    let (lang, rules) = (session.lang, *session.sight().rules());
    let scores = rules.possible_scores(category).iter().map(u16::to_string);
    let listed = scores.collect::<Vec<_>>().join(" ");
    session.console.say(dim(&listed));
    let help = t!(lang, "cli-choices", choices = listed);
    let question = Question::new(box_name(lang, rules.sheet(), category), help);
    session.console.ask(&question.or_back(), |typed| {
        let score = input::amount(typed)?.try_into().unwrap_or(u16::MAX);
        Ok(rules.check_score(category, score).map(|()| score)?)
    })
}
