use std::collections::HashMap;

use serde_json::{Value, json};
use spillebord_core::{LoadError, MatchError, Refusal};
use spillebord_mastermind::{
    Action, ActionKind, BREAKER, Board, Clue, Computer, Ending, Error, Event, Game, GameError,
    Level, MAKER, Player, Remark, Rules, Setup, Stage,
};

use crate::{board, code};

fn game(breaker: Option<Level>, maker: Option<Level>, limit: usize) -> Game {
    let player = |name, bot| Player { bot, ..Player::person(name).unwrap() };
    let rules = Rules::default().with_max_guesses(limit).unwrap();
    let setup = Setup::new(rules, vec![player("Åsa", breaker), player("Søren", maker)]);
    Game::with_setup(Setup { seed: Some(1), ..setup }).unwrap()
}

/// Two people have played these rows, and the secret is in the maker's head.
fn in_mind(limit: usize, rows: &[(&str, u8, u8)]) -> Game {
    let mut game = game(None, None, limit);
    game.act(Action::KeepInMind).unwrap();
    for &(guess, black, white) in rows {
        assert_eq!(game.guess(code(guess)), Ok(None));
        game.act(Action::GiveClue { clue: Clue::new(black, white) }).unwrap();
    }
    game
}

/// The secret is 1634, and the second clue should have been 0,2.
fn mistaken() -> Game {
    in_mind(10, &[("1122", 1, 0), ("3345", 0, 0), ("1346", 1, 3)])
}

fn refused<T>(error: Error) -> Result<T, GameError> {
    Err(MatchError::Rule(error))
}

#[test]
fn a_typed_secret_gives_the_clues_and_stays_hidden_until_the_end() {
    let mut game = game(None, None, 10);
    assert_eq!(game.guess(code("1111")), refused(Error::NotNow));
    game.act(Action::TypeSecret { code: code("1634") }).unwrap();
    assert_eq!(game.guess(code("5436")), Ok(Some(Clue::new(1, 2))));
    assert_eq!(game.view(BREAKER).secret(), None);
    assert_eq!(game.view(MAKER).secret(), Some(code("1634")));
    assert_eq!(game.undo(BREAKER), Err(Refusal::AlreadyRevealed.into()));
    assert_eq!(game.as_match().share(), Err(Refusal::HoldsSecret));
    game.guess(code("1634")).unwrap();
    let view = game.view(BREAKER);
    assert_eq!((view.secret(), view.score()), (Some(code("1634")), Some(2)));
    assert_eq!(game.guess(code("1634")), refused(Error::GameOver));
}

#[test]
fn an_unbroken_code_is_shown_and_counts_as_the_limit_plus_one() {
    let mut lost = game(None, Some(Level::Easy), 1);
    let (mut given_up, secret) = (lost.clone(), lost.view(MAKER).secret());
    lost.guess(Board::CLASSIC.codes().find(|&code| Some(code) != secret).unwrap()).unwrap();
    let events = given_up.act(Action::GiveUp).unwrap();
    assert_eq!(events, [Event::Ended { ending: Ending::GaveUp, secret }]);
    assert_eq!(lost.view(BREAKER).ending(), Some(Ending::OutOfGuesses));
    for game in [lost, given_up] {
        assert_eq!((game.view(BREAKER).secret(), game.view(BREAKER).score()), (secret, Some(2)));
    }
}

#[test]
fn a_guess_that_cannot_be_the_secret_is_a_probe() {
    let mut game = in_mind(10, &[("1122", 0, 0)]);
    let events = game.act(Action::Guess { code: code("1345") }).unwrap();
    assert_eq!(events, [Event::Guessed { row: 2, guess: code("1345"), probe: true }]);
    let lines = game.view(MAKER).lines();
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.probe)), [false, true]);
    assert_eq!(game.view(MAKER).guesses_left(), 8);
    let clue = Clue::new(3, 1);
    assert_eq!(game.act(Action::GiveClue { clue }), refused(Error::LoneWhite { clue }));
}

#[test]
fn a_ruled_out_guess_is_called_a_probe_only_if_it_tells_more_than_those_that_fit() {
    // The code is 1113, 1114, 1115 or 1116.
    let rows = [("1111", 3, 0), ("2221", 0, 1)];
    let remark = |limit, guess, hints| {
        let mut game = in_mind(limit, &rows);
        game.guess(code(guess)).unwrap();
        game.view(BREAKER).remark(3, hints)
    };
    assert_eq!(remark(10, "3443", true), Some(Remark { by: 1, is_probe: true }));
    assert_eq!(remark(10, "1111", true), Some(Remark { by: 1, is_probe: false }));
    assert_eq!(remark(3, "3443", true), Some(Remark { by: 1, is_probe: false }));
    assert_eq!((remark(10, "1113", true), remark(10, "3443", false)), (None, None));
}

#[test]
fn without_hints_a_ruled_out_guess_is_remarked_on_after_the_game() {
    let mut game = in_mind(10, &[("1122", 0, 0), ("1122", 0, 0)]);
    assert_eq!(game.view(BREAKER).remark(2, false), None);
    game.act(Action::Abandon).unwrap();
    let remarks = [0, 1, 2, 3].map(|row| game.view(BREAKER).remark(row, false));
    assert_eq!(remarks, [None, None, Some(Remark { by: 1, is_probe: false }), None]);
}

#[test]
fn a_contradiction_waits_for_the_maker_to_correct_a_row() {
    let mut game = mistaken();
    let view = game.view(MAKER);
    assert_eq!((view.stage(), view.to_act()), (Stage::Contradiction, Some(MAKER)));
    assert_eq!(Vec::from_iter(view.diagnosis().unwrap().suspects.iter().map(|s| s.row)), [2, 3]);
    assert_eq!(game.view(BREAKER).actions(), []);
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
    let clue = Clue::new(0, 2);
    assert_eq!(game.act(Action::Correct { row: 4, clue }), refused(Error::NoSuchRow(4)));
    game.act(Action::Correct { row: 2, clue }).unwrap();
    assert_eq!((game.view(BREAKER).stage(), game.view(BREAKER).rows().len()), (Stage::Guessing, 3));
}

#[test]
fn typing_the_secret_in_mid_game_puts_the_clues_right() {
    let mut game = mistaken();
    let events = game.act(Action::TypeSecret { code: code("1634") }).unwrap();
    let (guess, was, clue) = (code("3345"), Clue::new(0, 0), Clue::new(0, 2));
    assert_eq!(events, [Event::SecretTyped, Event::Corrected { row: 2, guess, was, clue }]);
    assert_eq!(game.guess(code("1634")), Ok(Some(Clue::new(4, 0))));
    assert_eq!(game.view(BREAKER).score(), Some(4));
}

#[test]
fn a_game_that_ends_over_wrong_clues_does_not_count() {
    let (mut revealed, mut abandoned) = (mistaken(), mistaken());
    revealed.act(Action::Reveal { code: code("1634") }).unwrap();
    abandoned.act(Action::Abandon).unwrap();
    let true_clues = revealed.view(BREAKER).lines().into_iter().map(|line| line.true_clue);
    assert_eq!(Vec::from_iter(true_clues), [None, Some(Clue::new(0, 2)), None]);
    for (game, ending) in [(revealed, Ending::WrongClues), (abandoned, Ending::Abandoned)] {
        assert_eq!((game.view(BREAKER).ending(), game.view(BREAKER).score()), (Some(ending), None));
    }
}

#[test]
fn a_winning_clue_must_fit_the_earlier_ones() {
    let game = in_mind(10, &[("1122", 0, 0), ("1345", 4, 0)]);
    assert_eq!(game.view(MAKER).stage(), Stage::Contradiction);
}

#[test]
fn the_maker_shows_a_code_that_was_not_broken() {
    let mut game = in_mind(1, &[("1122", 1, 0)]);
    let offered = [ActionKind::Correct, ActionKind::Reveal, ActionKind::Abandon];
    assert_eq!(game.view(MAKER).actions(), offered);
    game.act(Action::Reveal { code: code("1634") }).unwrap();
    assert_eq!(game.view(BREAKER).score(), Some(2));
}

#[test]
fn the_maker_can_take_back_a_clue_and_the_bots_next_guess() {
    let mut game = game(Some(Level::Perfect), None, 10);
    game.act(Action::KeepInMind).unwrap();
    let before = game.clone();
    game.act(Action::GiveClue { clue: Clue::new(1, 0) }).unwrap();
    game.undo(MAKER).unwrap();
    assert_eq!(game, before);
}

#[test]
fn the_computers_guesses_do_not_depend_on_a_typed_secret() {
    for level in [Level::Easy, Level::Medium, Level::Perfect] {
        let mut guess_after = HashMap::new();
        for secret in Board::CLASSIC.codes().step_by(13) {
            let mut game = game(Some(level), None, 10);
            game.act(Action::TypeSecret { code: secret }).unwrap();
            let rows = game.view(MAKER).rows();
            for (index, row) in rows.iter().enumerate() {
                let first_seen = guess_after.entry(rows[..index].to_vec()).or_insert(row.guess);
                assert_eq!(*first_seen, row.guess, "{level}: the same clues led to another guess");
            }
        }
    }
}

#[test]
fn every_level_breaks_codes_on_every_kind_of_board() {
    let no_repeats = |pegs, colours| Board::new(pegs, colours, false).unwrap();
    let boards = [board(1, 2), board(1, 12), board(10, 2), board(10, 12), no_repeats(10, 10)];
    for (seed, board) in (0..).zip(boards.into_iter().chain([no_repeats(2, 2), Board::CLASSIC])) {
        for level in [Level::Easy, Level::Medium, Level::Perfect] {
            let mut game = Game::solo(Rules::new(board), Some(seed));
            while !game.is_over() {
                game.play(&Computer(level)).unwrap();
            }
            let ending = game.view(BREAKER).ending();
            assert!(matches!(ending, Some(Ending::Broken { .. })), "{board:?} {level}: {ending:?}");
        }
    }
}

#[test]
fn an_edited_save_is_refused() {
    let mut game = game(None, None, 2);
    game.act(Action::TypeSecret { code: code("1634") }).unwrap();
    game.guess(code("5436")).unwrap();
    let row = json!({"guess": "5436", "clue": {"black": 1, "white": 2}});
    for (pointer, value, error) in [
        ("/position/secret/code", json!("1111"), Error::ImpossiblePosition),
        ("/position/secret/code", json!("163"), Error::WrongLength { pegs: 4, given: 3 }),
        ("/position/secret/type", json!("unchosen"), Error::ImpossiblePosition),
        ("/position/unanswered", json!("1111"), Error::ImpossiblePosition),
        ("/position/rows", json!([row, row, row]), Error::ImpossiblePosition),
        ("/position/rows/0/clue/white", json!(255), Error::TooManyMarks { pegs: 4 }),
    ] {
        let mut save: Value = serde_json::from_str(&game.save()).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        let impossible = LoadError::SaveImpossible(MatchError::Rule(error));
        assert_eq!(Game::load(&save.to_string()), Err(impossible), "{pointer}");
    }
}
