use std::cmp::Reverse;

use spillebord_core::{Bot, Die, Random};

use super::take_turn;
use crate::{Action, Categories, Category, Dice, Hold, Position, View, hand::Hand};

/// A beginner: collects whatever it has most of, and writes whatever gives the most right now,
/// with no thought for the bonus or for later turns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Easy;

impl Bot<Position> for Easy {
    fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
        take_turn(view, || {
            let best = view.choices().into_iter().min_by_key(|choice| Reverse(choice.score))?;
            let hold = collect(view.dice(), view.fillable());
            let content = best.score > 0 && is_showpiece(best.category);
            Some(if view.can_hold() && !content && hold.len() < view.dice().len() {
                Action::Roll { hold }
            } else {
                Action::Score { category: best.category }
            })
        })
    }
}

/// Whether a beginner who has made this box stops rolling.
fn is_showpiece(category: Category) -> bool {
    category >= Category::SmallStraight && category != Category::Chance
}

fn collect(dice: Dice, fillable: Categories) -> Hold {
    use Category::*;
    let hand = Hand::of(&dice);
    let pairings = [TwoPairs, ThreePairs, FullHouse, TwoTriples, Tower];
    let wants_pairs = pairings.into_iter().any(|category| fillable.contains(category));
    // How many dice of a face there is any use for.
    let room = |face: Die| {
        let room_in = |category: Category| match category {
            SmallStraight | LargeStraight | FullStraight | Chance => 0,
            TwoPairs | ThreePairs => 2,
            FullHouse | TwoTriples => 3,
            Tower => 4,
            _ if category.face().is_some_and(|own| own != face) => 0,
            _ => u8::MAX,
        };
        fillable.iter().map(room_in).max().unwrap_or(0)
    };
    let useful = Die::ALL.into_iter().filter(|&face| room(face) > 0);
    let favourite = useful.max_by_key(|&face| hand.count(face));
    let straights = fillable.iter().map(Category::straight).filter(|run| !run.is_empty());
    let straight = straights.map(|run| one_of_each(dice, run)).max_by_key(|hold| hold.len());
    match (straight, favourite) {
        (Some(run), _) if run.len() + 1 >= dice.len() || favourite.is_none() => run,
        (_, Some(face)) => {
            let mut seen = Hand::default();
            dice.hold_where(|die| {
                seen = seen.with(die);
                let is_collected = die == face || (wants_pairs && hand.count(die) >= 2);
                is_collected && seen.count(die) <= room(die)
            })
        }
        _ => dice.hold_where(|die| die.pips() >= 4),
    }
}

fn one_of_each(dice: Dice, faces: &[Die]) -> Hold {
    let places = faces.iter().filter_map(|face| dice.iter().position(|die| die == face));
    places.fold(Hold::NONE, Hold::toggled)
}
