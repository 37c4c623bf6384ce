//! What the breaker and the maker are asked.

use spillebord_core::Seat;
use spillebord_mastermind::{Action, ActionKind, Board, Error, MAKER, Position, Stage, View};
use spillebord_text::mastermind::{diagnosis, read_code};
use spillebord_text::{Id, Language, Say, id, input, t};

use super::{Game, picture};
use crate::dialogue::{Flow, Menu, Question, spells};
use crate::draw;
use crate::play::Session;

/// What a seat can do instead of typing a code or a clue: its word, and its label in a menu.
const OTHER_MOVES: [(ActionKind, Id, Id); 5] = [
    (ActionKind::GiveUp, id!("term-mastermind-word-give-up"), id!("term-mastermind-give-up")),
    (ActionKind::KeepInMind, id!("term-mastermind-word-mind"), id!("term-mastermind-keep-in-mind")),
    (ActionKind::Correct, id!("term-mastermind-word-correct"), id!("term-mastermind-correct")),
    (
        ActionKind::TypeSecret,
        id!("term-mastermind-word-secret"),
        id!("term-mastermind-type-secret"),
    ),
    (ActionKind::Abandon, id!("term-mastermind-word-abandon"), id!("term-mastermind-abandon")),
];

fn other_moves(view: &View) -> impl Iterator<Item = (ActionKind, Id, Id)> {
    OTHER_MOVES.into_iter().filter(|&(kind, ..)| view.may(kind))
}

/// The maker's choices, at the start and when no code fits the clues.
fn menu(lang: Language, view: &View) -> Menu<ActionKind> {
    let reveal = view
        .may(ActionKind::Reveal)
        .then(|| (ActionKind::Reveal, t!(lang, "term-mastermind-reveal")));
    Menu::new(other_moves(view).map(|(kind, _, label)| (kind, t!(lang, label))).chain(reveal))
}

pub fn scene(lang: Language, game: &Game, seat: Seat) -> String {
    let view = game.view_of(seat);
    let board = picture::board(lang, game);
    match view.stage() {
        Stage::Making | Stage::Contradiction => {
            let suspects = view.diagnosis().map(|found| diagnosis(lang, &found).join("\n"));
            draw::stack([board, suspects.unwrap_or_default(), menu(lang, &view).list()])
        }
        Stage::Guessing if game.hints() => match view.coach() {
            Some(coach) => format!("{board} {}", coach.remaining().say(lang)),
            None => board,
        },
        _ => board,
    }
}

pub fn question(lang: Language, game: &Game, seat: Seat) -> Question {
    let (view, name) = (game.view_of(seat), &game.players()[seat].name);
    let question = match (view.stage(), view.unanswered()) {
        (Stage::Making | Stage::Contradiction, _) => {
            let first = other_moves(&view).next().map(|(kind, ..)| kind);
            return menu(lang, &view).question(lang, name.to_string(), first);
        }
        (Stage::Answering, Some(guess)) => clue_question(
            lang,
            t!(lang, "term-mastermind-clue", name = name, guess = guess.to_string()),
        ),
        (Stage::Revealing, _) => {
            code_question(lang, view.board(), t!(lang, "term-mastermind-code-was"))
        }
        _ => {
            let text = t!(lang, "term-mastermind-guess", name = name, row = view.rows().len() + 1);
            code_question(lang, view.board(), text)
        }
    };
    let mut words = draw::Grid::default().left(&[1]);
    for (_, word, label) in other_moves(&view) {
        words.row([draw::bold(t!(lang, word)), t!(lang, label)]);
    }
    question.with_more_help(&words.to_string())
}

fn code_question(lang: Language, board: Board, text: String) -> Question {
    let example = board.palette().cycle().take(board.pegs()).map(|colour| colour.symbol());
    let help = t!(
        lang,
        "term-mastermind-code-help",
        pegs = board.pegs(),
        example = example.collect::<String>()
    );
    Question::new(text, help)
}

fn clue_question(lang: Language, text: String) -> Question {
    let help = [t!(lang, "mastermind-error-unreadable-clue"), t!(lang, "mastermind-how-clues")];
    Question::new(text, help.join("\n"))
}

pub fn answer(session: &mut Session<Position>, seat: Seat, typed: &str) -> Flow {
    let (lang, view) = (session.lang, session.sight().view_of(seat));
    let is_named =
        |word| [lang, Language::English].iter().any(|&lang| spells(typed, &t!(lang, word)));
    let named = other_moves(&view).find(|&(_, word, _)| is_named(word)).map(|(kind, ..)| kind);
    let action = match (named, view.stage()) {
        (Some(kind), _) => ask_details(session, kind)?,
        (_, Stage::Making | Stage::Contradiction) => {
            let kind = menu(lang, &view).read(typed)?;
            ask_details(session, kind)?
        }
        (_, Stage::Answering) => Action::GiveClue { clue: view.board().read_clue(typed)? },
        (_, Stage::Revealing) => Action::Reveal { code: read_code(lang, view.board(), typed)? },
        _ => Action::Guess { code: read_code(lang, view.board(), typed)? },
    };
    session.act(seat, action)
}

fn ask_details(session: &mut Session<Position>, kind: ActionKind) -> Flow<Action> {
    let (lang, board) = (session.lang, session.sight().rules().board());
    let code = |typed: &str| Ok(read_code(lang, board, typed)?);
    let console = &mut *session.console;
    Ok(match kind {
        ActionKind::KeepInMind => Action::KeepInMind,
        ActionKind::Correct => return ask_correction(session),
        ActionKind::TypeSecret => {
            let question = code_question(lang, board, t!(lang, "term-mastermind-secret"));
            Action::TypeSecret { code: console.ask(&question.secret().or_back(), code)? }
        }
        ActionKind::Reveal => {
            let question = code_question(lang, board, t!(lang, "term-mastermind-code-was"));
            Action::Reveal { code: console.ask(&question.or_back(), code)? }
        }
        _ => {
            console.insist(t!(lang, "term-sure"))?;
            if kind == ActionKind::GiveUp { Action::GiveUp } else { Action::Abandon }
        }
    })
}

fn ask_correction(session: &mut Session<Position>) -> Flow<Action> {
    let (lang, view) = (session.lang, session.sight().view_of(MAKER));
    let (board, rows) = (view.board(), view.rows().to_vec());
    let question =
        Question::new(t!(lang, "term-mastermind-which-row"), t!(lang, "term-mastermind-row-help"));
    let (row, guess) = session.console.ask(&question.or_back(), |typed| {
        let row = input::amount(typed)? as usize;
        Ok((row, rows.get(row.wrapping_sub(1)).ok_or(Error::NoSuchRow(row))?.guess))
    })?;
    let question =
        clue_question(lang, t!(lang, "term-mastermind-right-clue", guess = guess.to_string()));
    let clue = session.console.ask(&question.or_back(), |typed| Ok(board.read_clue(typed)?))?;
    Ok(Action::Correct { row, clue })
}
