//! Random tables, and random play that still gets groups built and players ruined.

use rand::{RngExt, seq::IndexedRandom};
use spillebord_core::{Position as _, conformance::Subject};
use spillebord_matador::{
    Action, Bundle, Money, Position, Random, RuleOptions, Rules, Strategy, View,
};

pub struct Matador;

impl Subject for Matador {
    type Position = Position;
    const MAX_STEPS: usize = 1500;

    fn any_table(random: &mut Random) -> (Rules, usize) {
        let options = RuleOptions {
            start_cash: *[1000, 2345, 6000, 15_000, 30_000, 1_000_000].choose(random).unwrap(),
            no_auctions: random.random_bool(0.25),
            rent_in_jail: random.random(),
            third_miss_fine: random.random(),
            parking_pot: random.random(),
            double_start: random.random(),
            unlimited_buildings: random.random(),
            max_rounds: random.random_bool(0.75).then(|| random.random_range(1..=25)),
            quick: random.random(),
        };
        (Rules::new(options).unwrap(), random.random_range(Rules::SEATS))
    }

    /// Mostly what one of the bots would do, and else anything that is allowed.
    fn offered(view: &View, random: &mut Random) -> Vec<Action> {
        let bot = Strategy::of(*Position::LEVELS.choose(random).unwrap()).unwrap();
        if let Some(action) = bot.decide(view).filter(|_| random.random_bool(0.8)) {
            return vec![action];
        }
        let mut offered = view.actions();
        if random.random_bool(0.98) {
            offered.retain(|action| !matches!(action, Action::Leave | Action::Stop { .. }));
        }
        offered.extend(view.bids().map(|bids| Action::Bid { amount: random.random_range(bids) }));
        offered.extend(any_proposal(view, random));
        offered
    }
}

fn any_proposal(view: &View, random: &mut Random) -> Option<Action> {
    let to = *Vec::from_iter(view.partners()).choose(random)?;
    let [give, take] = [view.seat()?, to].map(|seat| any_part(view.tradable(seat), random));
    Some(view.proposal(to, give, take)).filter(|action| view.allows(action))
}

pub fn any_part(whole: Bundle, random: &mut Random) -> Bundle {
    Bundle {
        cash: random.random_range(0..=whole.cash) * Money::from(random.random_bool(0.5)),
        deeds: whole.deeds.filter(|_| random.random_bool(0.3)),
        pardons: random.random_range(0..=whole.pardons),
    }
}
