use rand::{RngExt, seq::IteratorRandom};
use spillebord_core::conformance::{self, Subject};
use spillebord_core::{Position as _, Random, Seat};
use spillebord_mastermind::{
    Action, ActionKind, Board, Bot, Computer, Level, MAKER, Position, Rules, View,
};

struct Mastermind;

impl Subject for Mastermind {
    type Position = Position;
    const MAX_STEPS: usize = 60;

    fn any_table(random: &mut Random) -> (Rules, usize) {
        // Mostly small boards, on which random play also wins.
        let most = if random.random_bool(0.9) { 5 } else { Board::MAX_PEGS };
        let (pegs, colours) = (random.random_range(1..=most), random.random_range(2..=most + 2));
        let board = Board::new(pegs, colours, colours < pegs || random.random()).unwrap();
        let rules = Rules::new(board).with_max_guesses(random.random_range(1..=12)).unwrap();
        (rules, random.random_range(1..=2))
    }

    fn offered(view: &View<'_>, random: &mut Random) -> Vec<Action> {
        let (board, rows) = (view.board(), view.rows().len());
        let mut offered = Vec::from_iter(Computer(Level::Easy).choose(view, random));
        for kind in view.actions() {
            let (code, clue) = (board.random_code(random), board.clues().choose(random).unwrap());
            offered.push(match kind {
                ActionKind::Guess => Action::Guess { code },
                ActionKind::TypeSecret => Action::TypeSecret { code },
                ActionKind::KeepInMind => Action::KeepInMind,
                ActionKind::GiveClue => Action::GiveClue { clue },
                ActionKind::Correct => Action::Correct { row: random.random_range(1..=rows), clue },
                ActionKind::Reveal => Action::Reveal { code },
                // Seldom, or few games would get anywhere.
                _ if random.random_bool(0.8) => continue,
                ActionKind::GiveUp => Action::GiveUp,
                ActionKind::Abandon => Action::Abandon,
            });
        }
        offered
    }

    fn secret(position: &Position, seat: Option<Seat>) -> Option<String> {
        let hidden = position.has_secret() && seat != Some(MAKER);
        let secret = position.view(Some(MAKER)).secret().filter(|_| hidden)?;
        Some(format!("\"{secret}\""))
    }
}

#[test]
fn random_matches_keep_every_promise() {
    conformance::check::<Mastermind>(0..1000);
}

#[test]
fn random_games_keep_the_invariants() {
    let games = std::env::var("SOAK_GAMES").map_or(5000, |games| games.parse().unwrap());
    let ended = conformance::soak::<Mastermind>(0..games);
    assert!(ended as u64 > games * 99 / 100, "{ended} of {games} games ended");
}
