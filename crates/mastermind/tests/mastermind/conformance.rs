use rand::{RngExt, seq::IteratorRandom};
use spillebord_core::conformance::{self, Subject};
use spillebord_core::{Position as _, Random, Seat};
use spillebord_mastermind::{
    Action, ActionKind, Board, Bot, Clue, Computer, Level, MAKER, Position, Rules, View,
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

    fn any_action(view: &View<'_>, random: &mut Random) -> Action {
        let (pegs, colours) = (view.board().pegs(), view.board().colours());
        let mut near = |count: usize| random.random_range(count - 1..=count + 1);
        let board = Board::new(near(pegs), near(colours), true).unwrap_or(view.board());
        let (code, row) =
            (board.random_code(random), random.random_range(0..=view.rows().len() + 1));
        let [black, white] = [(); 2].map(|()| random.random_range(0..=pegs as u8));
        let clue = Clue::new(black, white);
        let actions = [
            Action::Guess { code },
            Action::GiveUp,
            Action::TypeSecret { code },
            Action::KeepInMind,
            Action::GiveClue { clue },
            Action::Correct { row, clue },
            Action::Reveal { code },
            Action::Abandon,
        ];
        actions.into_iter().choose(random).unwrap()
    }

    fn is_offered(view: &View<'_>, action: &Action) -> bool {
        let board = view.board();
        let is_clue = |clue| board.clues().any(|listed| listed == clue);
        let is_on_the_board = match *action {
            Action::Guess { code } | Action::TypeSecret { code } | Action::Reveal { code } => {
                board.check_code(code).is_ok()
            }
            Action::GiveClue { clue } => is_clue(clue),
            Action::Correct { row, clue } => {
                (1..=view.rows().len()).contains(&row) && is_clue(clue)
            }
            Action::GiveUp | Action::KeepInMind | Action::Abandon => true,
        };
        is_on_the_board && view.actions().contains(&action.kind())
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
