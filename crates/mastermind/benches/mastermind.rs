//! The solver, the coach and the diagnosis. Each benchmark asserts its answer.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use spillebord_mastermind::{
    BREAKER, Board, Clue, Computer, Game, Level, Rules, Solver, Strategy, diagnose,
};

/// Pegs, colours, repeats, strategy, first guess and total.
type Case = (usize, usize, bool, Strategy, Option<&'static str>, u64);

const SOLVED: [Case; 10] = [
    (5, 8, true, Strategy::Knuth, Some("11223"), 183_775),
    (5, 8, true, Strategy::MostParts, Some("11223"), 181_834),
    (5, 8, true, Strategy::Entropy, Some("11223"), 179_704),
    (6, 6, true, Strategy::Knuth, Some("111234"), 248_146),
    (6, 6, true, Strategy::MostParts, Some("112233"), 244_179),
    (6, 6, true, Strategy::Entropy, Some("111223"), 242_375),
    (5, 8, true, Strategy::Search, Some("11223"), 178_877),
    (4, 6, true, Strategy::Optimal, None, 5625),
    (4, 7, true, Strategy::Optimal, None, 11_228),
    (4, 10, false, Strategy::Optimal, None, 26_274),
];

fn solve(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.sampling_mode(SamplingMode::Flat);
    for (pegs, colours, repeats, strategy, first, total) in SOLVED {
        let board = Board::new(pegs, colours, repeats).unwrap();
        let first = first.map(|code| code.parse().unwrap());
        let solver = Solver { first, ..Solver::new(board, strategy) };
        group.bench_function(format!("{pegs}x{colours} {strategy}"), |bencher| {
            bencher.iter(|| assert_eq!(solver.solve().unwrap().tree.total_guesses(), total));
        });
    }
}

fn largest_board(criterion: &mut Criterion) {
    let rules = Rules::new(Board::new(10, 12, true).unwrap());
    let play = || {
        let mut game = Game::solo(rules, Some(1));
        while !game.is_over() {
            game.play(&Computer(Level::Perfect)).unwrap();
        }
        assert!(game.view(BREAKER).score() <= Some(12));
        game
    };
    let mut group = criterion.benchmark_group("10x12");
    group.bench_function("game", |bencher| bencher.iter(play));
    let mut rows = play().view(BREAKER).rows().to_vec();
    rows[4].clue = Clue::new(0, 10);
    group.bench_function("diagnosis", |bencher| {
        bencher.iter(|| {
            let found = diagnose(rules.board(), &rows).unwrap().unwrap();
            assert!(found.suspects.iter().any(|suspect| suspect.row == 5));
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    targets = solve, largest_board
}
criterion_main!(benches);
