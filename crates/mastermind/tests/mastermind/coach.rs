use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};

use rand::RngExt;
use spillebord_core::random_stream;
use spillebord_mastermind::{
    BREAKER, Board, Coach, Code, Computer, Error, Game, Level, Method, Random, Remaining, Review,
    Row, Rules, Verdict,
};

use crate::{board, code, fitting, row, small_board, true_rows};

fn coach(board: Board, rows: &[Row]) -> Coach {
    Coach::new(Rules::new(board), rows).unwrap()
}

/// The total and the most guesses over `secrets`, when every hint is followed.
fn follow(rules: Rules, rows: &[Row], secrets: &[Code], random: &mut Random) -> (usize, usize) {
    let guess = Coach::new(rules, rows).unwrap().hint(random).guess;
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(secret.clue(guess)).or_default().push(secret);
    }
    parts.into_iter().fold((secrets.len(), 1), |(total, most), (clue, part)| {
        let (more, deeper) = follow(rules, &[rows, &[Row { guess, clue }]].concat(), &part, random);
        (total + more, most.max(1 + deeper))
    })
}

#[test]
fn hints_are_optimal_on_the_classic_board_however_they_vary() {
    let secrets = Vec::from_iter(Board::CLASSIC.codes());
    for seed in 0..3 {
        assert_eq!(follow(Rules::default(), &[], &secrets, &mut random_stream(seed, 0)).0, 5625);
    }
    let within_five = Rules::default().with_max_guesses(5).unwrap();
    assert_eq!(follow(within_five, &[], &secrets, &mut random_stream(0, 0)), (5626, 5));
}

#[test]
fn the_opening_varies_but_a_seed_repeats() {
    let opening = |seed| coach(Board::CLASSIC, &[]).hint(&mut random_stream(seed, 0)).guess;
    assert!(HashSet::<_>::from_iter((0..100).map(opening)).len() > 80);
    assert_eq!(opening(7), opening(7));
    assert_eq!(coach(Board::CLASSIC, &[]).advice().guess, code("1123"));
}

#[test]
fn the_last_guess_is_never_a_probe() {
    let (rules, rows) = (Rules::default(), [row("1122", 1, 0), row("1344", 0, 1)]);
    let last = Coach::new(rules.with_max_guesses(3).unwrap(), &rows).unwrap();
    assert!((0..20).all(|seed| !last.hint(&mut random_stream(seed, 0)).probe));
}

#[test]
fn the_codes_that_remain_are_counted_exactly_where_that_is_cheap() {
    for seed in 0..60 {
        let random = &mut random_stream(seed, 0);
        let board = small_board(100_000, random);
        let rows = true_rows(board, random.random_range(0..5), random);
        let count = fitting(board, &rows).len() as u64;
        assert_eq!(coach(board, &rows).remaining(), Remaining::Exactly(count), "{rows:?}");
    }
}

#[test]
fn the_codes_that_remain_are_estimated_well_on_a_huge_board() {
    // Three places have the first colour, and each other place any of eleven.
    let truth = 120.0 * 11f64.powi(7);
    let remaining = coach(board(10, 12), &[row("1111111111", 3, 0)]).remaining();
    assert_eq!(remaining.exact(), None);
    assert!((remaining.count() as f64 / truth - 1.0).abs() < 0.1, "{remaining:?}");
}

#[test]
fn the_method_fits_the_board_and_the_position() {
    let method = |board, rows: &[Row]| coach(board, rows).advice().method;
    assert_eq!(method(Board::CLASSIC, &[]), Method::Optimal);
    assert_eq!(method(board(5, 8), &[row("11223", 1, 1)]), Method::LookAhead);
    assert_eq!(method(board(8, 12), &[]), Method::Sampled);
}

#[test]
fn the_breaker_is_strong_on_a_large_board() {
    let guesses = |seed| {
        let mut game = Game::solo(Rules::new(board(7, 10)), Some(seed));
        while !game.is_over() {
            game.play(&Computer(Level::Perfect)).unwrap();
        }
        game.view(BREAKER).score().unwrap()
    };
    assert!((0..100).map(guesses).sum::<usize>() <= 725);
}

#[test]
fn clues_that_no_code_fits_have_no_coach() {
    assert_eq!(Coach::new(Rules::default(), &[row("1111", 0, 1)]), Err(Error::NoCodeFits));
}

#[test]
fn a_review_compares_each_guess_with_the_best() {
    let rows = [row("1122", 1, 0), row("1122", 1, 0), row("1344", 2, 1), row("1634", 4, 0)];
    let review = Review::new(Rules::default(), &rows).unwrap();
    let [first, repeated, third, _] = review.guesses[..] else { panic!("{review:?}") };
    assert_eq!((first.before, first.after), (Remaining::Exactly(1296), Remaining::Exactly(256)));
    assert_eq!(first.played.expected_guesses, Some(5702.0 / 1296.0));
    assert_eq!(first.best.expected_guesses, Some(5625.0 / 1296.0));
    assert_eq!((first.verdict, first.contradicts), (Verdict::Good, None));
    assert_eq!((repeated.verdict, repeated.contradicts), (Verdict::Weak, Some(1)));
    assert!((repeated.loss - 1.0).abs() < 1e-9, "a repeated guess is a guess thrown away");
    assert_eq!(third.after.count(), fitting(Board::CLASSIC, &rows[..3]).len() as u64);
}

#[test]
fn a_review_finds_no_fault_with_perfect_play() {
    for seed in 0..10 {
        let mut game = Game::solo(Rules::default(), Some(seed));
        while !game.is_over() {
            game.play(&Computer(Level::Perfect)).unwrap();
        }
        assert_eq!(game.view(BREAKER).review().loss(), 0.0);
    }
}

#[test]
fn a_review_works_on_a_huge_board_and_stops_at_a_contradiction() {
    let rows = [row("11111111", 0, 0), row("11111111", 1, 0), row("12345678", 0, 0)];
    let review = Review::new(Rules::new(board(8, 12)), &rows).unwrap();
    let verdicts = Vec::from_iter(review.guesses.iter().map(|judged| judged.verdict));
    assert_eq!(verdicts, [Verdict::Weak; 2]);
    assert_eq!(review.guesses[1].after, Remaining::Exactly(0));
}

#[test]
fn a_review_never_marks_down_a_hint() {
    for (board, games) in [(board(5, 7), 2), (board(6, 9), 6), (board(8, 12), 3)] {
        for seed in 0..games {
            let (random, mut rows) = (&mut random_stream(seed, 0), Vec::new());
            let secret = board.random_code(random);
            while !rows.last().is_some_and(Row::wins) {
                let coach = coach(board, &rows);
                let guess = if seed == 0 { coach.advice() } else { coach.hint(random) }.guess;
                rows.push(Row { guess, clue: secret.clue(guess) });
            }
            assert_eq!(Review::new(Rules::new(board), &rows).unwrap().loss(), 0.0, "{rows:?}");
        }
    }
}

#[test]
fn a_review_ends_with_the_winning_row() {
    let rows = [row("1122", 1, 0), row("1634", 4, 0), row("1344", 2, 1)];
    assert_eq!(Review::new(Rules::default(), &rows).unwrap().guesses.len(), 2);
}

#[test]
fn a_review_stops_when_it_is_no_longer_wanted() {
    let mut game = Game::solo(Rules::default(), Some(1));
    for guess in ["1122", "3344", "5566", "1234"] {
        game.guess(code(guess)).unwrap();
    }
    let review = |wanted_for: usize| {
        let asked = Cell::new(0);
        let is_wanted = || asked.replace(asked.get() + 1) < wanted_for;
        (game.view(BREAKER).review_while(&is_wanted), asked.get())
    };
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        assert_eq!(review(2), (None, 3));
        assert_eq!(review(4), (Some(game.view(BREAKER).review()), 4));
    });
}
