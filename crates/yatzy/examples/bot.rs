//! A home-made bot, measured against perfect play and then shown its worst mistake.
//!
//! `cargo run --release -p spillebord-yatzy --example bot`

use spillebord_yatzy::{Action, Bot, Game, Position, Random, Rules, Solution, View, simulate};

/// Keeps the face that it has most of, and writes whatever gives the most.
struct Collector;

impl Bot<Position> for Collector {
    fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
        if !view.can_score() {
            return view.can_roll().then_some(Action::ROLL);
        }
        let dice = view.dice();
        let alike = |face| dice.hold_where(|die| die == face);
        let hold = dice.sorted().iter().copied().map(alike).max_by_key(|hold| hold.len())?;
        if view.can_hold() && hold.len() < dice.len() {
            return Some(Action::Roll { hold });
        }
        let best = view.choices().into_iter().max_by_key(|choice| choice.score)?;
        Some(Action::Score { category: best.category })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let solution = Solution::solve(rules);
    let mean = simulate(rules, &Collector, 10_000, 1).mean;
    println!("It averages {mean:.1}; perfect play {:.1}.", solution.expected_score());

    let mut game = Game::new(rules, &["Collector"])?;
    while !game.is_over() {
        game.play(&Collector)?;
    }
    let review = solution.review(game.as_match())?;
    if let Some(worst) = review.players[0].costliest.first() {
        let verdict = worst.verdict;
        let (dice, chosen, best) =
            (verdict.situation.dice(), verdict.chosen.play, verdict.best.play);
        println!("With {dice}, {chosen:?} cost {:.1} against {best:?}.", verdict.cost());
    }
    Ok(())
}
