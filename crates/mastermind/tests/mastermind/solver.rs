use std::collections::{BTreeMap, HashMap};

use spillebord_core::random_stream;
use spillebord_mastermind::{Board, Clue, Code, Solution, SolveError, Solver, Strategy, Tree};

use crate::{board, code, small_board};

/// Plays the tree against every secret with the plain clue function: the total and the most.
fn replay(board: Board, tree: &Tree) -> (u64, usize) {
    let guesses = |secret: Code| {
        let path = std::iter::successors(Some(tree), |tree| tree.after(secret.clue(tree.guess())));
        let played: Vec<_> = path.map(|tree| board.check_code(tree.guess()).unwrap()).collect();
        assert_eq!(played.last(), Some(&secret));
        played.len()
    };
    let guesses: Vec<_> = board.codes().map(guesses).collect();
    let replayed = (guesses.iter().sum::<usize>() as u64, guesses.into_iter().max().unwrap());
    assert_eq!(replayed, (tree.total_guesses(), tree.max_guesses()));
    replayed
}

fn solve(solver: Solver) -> (u64, usize) {
    replay(solver.board, &solver.solve().unwrap().tree)
}

fn parts(set: &[Code], guess: Code) -> BTreeMap<Clue, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    set.iter().for_each(|&secret| parts.entry(secret.clue(guess)).or_default().push(secret));
    parts
}

#[test]
fn the_heuristics_reach_the_published_totals() {
    for (strategy, known) in [
        (Strategy::Knuth, (5801, 5)),
        (Strategy::MostParts, (5668, 6)),
        (Strategy::ExpectedSize, (5696, 6)),
        (Strategy::Entropy, (5722, 6)),
    ] {
        assert_eq!(solve(Solver::new(Board::CLASSIC, strategy)), known, "{strategy}");
    }
    let knuth = Solver::new(Board::CLASSIC, Strategy::Knuth).solve().unwrap();
    assert_eq!((knuth.tree.guess(), knuth.proven_optimal), (code("1122"), false));
    for (strategy, known) in [(Strategy::Knuth, (183_775, 7)), (Strategy::MostParts, (181_834, 8))]
    {
        let solver = Solver { first: Some(code("11223")), ..Solver::new(board(5, 8), strategy) };
        assert_eq!(solve(solver), known, "{strategy}");
    }
}

#[test]
fn the_exact_search_proves_the_published_optima() {
    for (pegs, colours, repeats, total) in [
        (4, 6, true, 5625),
        (3, 5, true, 451),
        (4, 4, true, 905),
        (5, 4, true, 3954),
        (4, 7, true, 11_228),
        (4, 8, false, 7817),
        (4, 10, false, 26_274),
    ] {
        let board = Board::new(pegs, colours, repeats).unwrap();
        let Solution { tree, proven_optimal } =
            Solver::new(board, Strategy::Optimal).solve().unwrap();
        assert_eq!((replay(board, &tree).0, proven_optimal), (total, true), "{board:?}");
    }
}

#[test]
fn the_guess_limit_is_honoured() {
    let within = |limit, strategy| Solver {
        max_guesses: Some(limit),
        ..Solver::new(Board::CLASSIC, strategy)
    };
    assert_eq!(solve(within(5, Strategy::Optimal)), (5626, 5));
    assert_eq!(solve(within(5, Strategy::Search)).1, 5);
    for (limit, strategy) in [(4, Strategy::Optimal), (0, Strategy::Search), (5, Strategy::Entropy)]
    {
        assert_eq!(within(limit, strategy).solve(), Err(SolveError::LimitNotMet(limit)));
    }
}

#[test]
fn a_search_is_a_proof_only_if_nothing_was_kept_out() {
    let search = |width| Solver { width, ..Solver::new(board(4, 4), Strategy::Search) };
    let (narrow, wide) = (search(1).solve().unwrap(), search(usize::MAX).solve().unwrap());
    assert!(replay(board(4, 4), &narrow.tree).0 >= 905 && !narrow.proven_optimal);
    assert!(replay(board(4, 4), &wide.tree).0 == 905 && wide.proven_optimal);
    let told =
        Solver { first: Some(code("1234")), ..Solver::new(Board::CLASSIC, Strategy::Optimal) };
    assert_eq!((solve(told).0, told.solve().unwrap().proven_optimal), (5673, false));
}

#[test]
fn a_narrow_search_beats_the_best_published_tree() {
    let search = Solver { width: 2, ..Solver::new(board(5, 8), Strategy::Search) };
    assert!(solve(Solver { first: Some(code("11223")), ..search }).0 < 179_274);
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    for strategy in [Strategy::Entropy, Strategy::Optimal, Strategy::Search] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Solver::new(Board::CLASSIC, strategy).solve())
        };
        assert_eq!(on(1), on(5), "{strategy}");
    }
}

#[test]
fn a_board_that_cannot_be_listed_is_refused() {
    let refusal = Solver::new(board(7, 10), Strategy::Knuth).solve();
    assert_eq!(refusal, Err(SolveError::BoardTooLarge(10_000_000)));
}

/// Checks each guess of `tree` against the heuristic's definition, with no shortcut.
fn check_greedy(board: Board, strategy: Strategy, tree: &Tree, set: &[Code]) {
    let score = |guess| {
        let sizes = parts(set, guess).into_values().map(|part| part.len() as f64);
        let score = match strategy {
            Strategy::Knuth => sizes.fold(0.0, f64::max),
            Strategy::MostParts => -(sizes.len() as f64),
            Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
            _ => sizes.map(|size| size * size.log2()).sum(),
        };
        ((score * 1e6).round() as i64, !set.contains(&guess))
    };
    let best =
        if set.len() == 1 { set[0] } else { board.codes().min_by_key(|&g| score(g)).unwrap() };
    assert_eq!(tree.guess(), best, "{board:?} {strategy} {set:?}");
    for (clue, part) in parts(set, best).into_iter().filter(|(_, part)| *part != [best]) {
        check_greedy(board, strategy, tree.after(clue).unwrap(), &part);
    }
}

#[test]
fn the_heuristics_follow_their_definitions_on_odd_boards() {
    let heuristics =
        [Strategy::Knuth, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy];
    let random = (0..24).map(|seed| small_board(750, &mut random_stream(seed, 0)));
    let boards = random.chain([board(7, 2), board(9, 2), board(6, 3), board(10, 2)]);
    for (board, strategy) in boards.zip(heuristics.into_iter().cycle()) {
        let tree = Solver::new(board, strategy).solve().unwrap().tree;
        check_greedy(board, strategy, &tree, &Vec::from_iter(board.codes()));
    }
}

type Totals = HashMap<(Vec<Code>, usize), Option<u64>>;

/// The least total within a limit, by trying every guess everywhere.
fn least_total(board: Board, set: Vec<Code>, limit: usize, known: &mut Totals) -> Option<u64> {
    let task = (set, limit);
    if limit == 0 || known.contains_key(&task) {
        return *known.get(&task)?;
    }
    let total_after = |guess| {
        let left = parts(&task.0, guess).into_values().filter(|part| *part != [guess]);
        let totals = left.map(|part| least_total(board, part, limit - 1, known));
        Some(task.0.len() as u64 + totals.sum::<Option<u64>>()?)
    };
    let least = board.codes().filter_map(total_after).min();
    *known.entry(task).or_insert(least)
}

#[test]
fn the_exact_search_agrees_with_trying_everything() {
    for seed in 0..20 {
        let (board, known) = (small_board(81, &mut random_stream(seed, 0)), &mut Totals::new());
        for limit in 1..=6 {
            let solver =
                Solver { max_guesses: Some(limit), ..Solver::new(board, Strategy::Optimal) };
            let total = solver.solve().ok().map(|solution| replay(board, &solution.tree).0);
            let least = least_total(board, board.codes().collect(), limit, known);
            assert_eq!(total, least, "{board:?} within {limit}");
        }
    }
}
