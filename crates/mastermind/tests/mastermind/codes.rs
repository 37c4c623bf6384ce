use serde_json::{from_value, json, to_value};
use spillebord_core::random_stream;
use spillebord_mastermind::{Board, Clue, Code, Error, Rules};

use crate::{board, code, small_board};

#[test]
fn each_peg_is_counted_once() {
    for (secret, guess, black, white) in [
        ("1634", "5436", 1, 2),
        ("1234", "1122", 1, 1),
        ("1234", "1111", 1, 0),
        ("1211", "3441", 1, 0),
        ("12", "11", 1, 0),
        ("1234567890", "0987654321", 0, 10),
    ] {
        assert_eq!(code(secret).clue(code(guess)), Clue::new(black, white), "{secret} {guess}");
        assert_eq!(code(guess).clue(code(secret)), Clue::new(black, white), "{guess} {secret}");
    }
}

#[test]
fn a_board_lists_each_of_its_codes_once_in_order() {
    for seed in 0..40 {
        let board = small_board(6000, &mut random_stream(seed, 0));
        let codes: Vec<_> = board.codes().collect();
        assert_eq!(codes.len() as u64, board.size());
        assert!(codes.is_sorted_by(|a, b| a < b), "{board:?}");
        assert!(codes.iter().all(|&code| board.check_code(code).is_ok()), "{board:?}");
    }
    assert_eq!(Board::new(4, 10, false).unwrap().size(), 5040);
    assert_eq!(String::from_iter(board(1, 12).codes().map(String::from)), "1234567890AB");
}

#[test]
fn codes_are_read_as_people_type_them() {
    for typed in ["1a30", " 1 A 3 0\r\n", "1,a,3,0", "1-A-3-0", "1, 11, 3, 10", "(1;A;3;0)"] {
        assert_eq!(board(4, 12).read_code(typed), Ok(code("1A30")), "{typed}");
    }
    assert_eq!(Board::CLASSIC.read_code("11 12"), Ok(code("1112")));
}

#[test]
fn a_bad_code_is_refused_with_its_reason() {
    let (classic, last) = (Board::CLASSIC, Board::CLASSIC.last_colour());
    assert_eq!(classic.read_code("123"), Err(Error::WrongLength { pegs: 4, given: 3 }));
    assert_eq!(classic.read_code(""), Err(Error::WrongLength { pegs: 4, given: 0 }));
    assert_eq!(classic.read_code("1237"), Err(Error::NoSuchColour { last }));
    assert_eq!(classic.read_code("12ø4"), Err(Error::NoSuchColour { last }));
    assert_eq!(Board::new(4, 6, false).unwrap().read_code("1213"), Err(Error::RepeatedColour));
    assert_eq!("12345678901".parse::<Code>(), Err(Error::PegsOutOfRange));
}

#[test]
fn clues_are_read_as_people_type_them() {
    for typed in ["1,2", "1 2", "12", " 1, 2\r\n", "1/2", "1-2", "(1;2)"] {
        assert_eq!(Board::CLASSIC.read_clue(typed), Ok(Clue::new(1, 2)), "{typed}");
    }
    assert_eq!(Board::CLASSIC.read_clue("0"), Ok(Clue::new(0, 0)));
    assert_eq!(Board::CLASSIC.read_clue("4"), Ok(Clue::new(4, 0)));
    assert_eq!(board(10, 6).read_clue("10,0"), Ok(Clue::new(10, 0)));
    assert_eq!(board(10, 6).read_clue("10"), Err(Error::UnreadableClue));
    for typed in ["", "2", "1 2 0", "-1,2", "1,-2", "1, -2", "x,y", "ø", "999,1"] {
        assert_eq!(Board::CLASSIC.read_clue(typed), Err(Error::UnreadableClue), "{typed}");
    }
}

#[test]
fn impossible_clues_are_refused() {
    assert_eq!(Board::CLASSIC.read_clue("3,1"), Err(Error::LoneWhite { clue: Clue::new(3, 1) }));
    assert_eq!(Board::CLASSIC.read_clue("3,2"), Err(Error::TooManyMarks { pegs: 4 }));
    assert_eq!(Board::CLASSIC.read_clue("255,255"), Err(Error::TooManyMarks { pegs: 4 }));
    assert_eq!(Board::CLASSIC.clues().count(), 14);
    assert_eq!(Board::CLASSIC.clues().last(), Some(Clue::new(4, 0)));
}

#[test]
fn rules_have_defaults_and_are_checked() {
    let read = |json| from_value::<Rules>(json).map_err(|error| error.to_string());
    let classic = json!({"pegs": 4, "colours": 6, "no_repeats": false, "max_guesses": 10});
    assert_eq!(to_value(read(json!({})).unwrap()).unwrap(), classic);
    assert_eq!(read(json!({"pegs": 5, "colors": 8})).unwrap().max_guesses(), 13);
    assert_eq!(read(json!({"pegs": 2, "colours": 2})).unwrap().max_guesses(), 10);
    for (json, error) in [
        (json!({"pegs": 0}), Error::PegsOutOfRange),
        (json!({"pegs": 260}), Error::PegsOutOfRange),
        (json!({"colours": 1}), Error::ColoursOutOfRange),
        (json!({"colours": 13}), Error::ColoursOutOfRange),
        (json!({"colours": 3, "no_repeats": true}), Error::TooFewColours { pegs: 4 }),
        (json!({"max_guesses": 0}), Error::LimitOutOfRange),
        (json!({"max_guesses": 61}), Error::LimitOutOfRange),
    ] {
        assert_eq!(read(json), Err(error.to_string()));
    }
    assert!(read(json!({"holes": 4})).unwrap_err().contains("unknown field"));
}
