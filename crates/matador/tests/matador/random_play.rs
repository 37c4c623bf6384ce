//! Random tables, and random play that still gets groups built and players ruined.

use rand::{RngExt, seq::IndexedRandom};
use spillebord_core::{Position as _, conformance::Subject};
use spillebord_matador::{
    Action, Bundle, Choices, Decision, Error, Field, Money, Position, Random, RuleOptions, Rules,
    Strategy, Tax, View, When,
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

    fn any_action(view: &View, random: &mut Random) -> Action {
        use Action::*;
        let (seat, to) = (view.seat().unwrap_or(0), random.random_range(0..=*Rules::SEATS.end()));
        let field = Field::new(random.random_range(1..=40)).unwrap();
        let [give, take] = [seat, to].map(|seat| near_part(view.tradable(seat), field, random));
        let bids = view.bids().unwrap_or(50..=1000);
        let amount =
            [*bids.start(), *bids.end()].choose(random).unwrap() + random.random_range(-1..=1);
        let tax = *[Tax::Fixed, Tax::Tenth].choose(random).unwrap();
        let when = *[When::Now, When::AfterRound].choose(random).unwrap();
        let kinds: [&[Action]; 4] = [
            &[Roll, PayFine, UsePardon, Buy, DontBuy, PayTax { tax }, GoBankrupt, Leave],
            &[Bid { amount }, Pass, Accept, Decline, Withdraw, Stop { when }, PlayOn],
            &[Build { field }, Sell { field }, Mortgage { field }, Redeem { field }],
            &[Offer { to, give, take }, Counter { give, take }],
        ];
        *kinds.choose(random).unwrap().choose(random).unwrap()
    }

    fn is_offered(view: &View, action: &Action) -> bool {
        let Choices { actions, bids, partners, .. } = view.choices();
        let (to, give, take) = match (*action, view.decision()) {
            (Action::Bid { amount }, _) => return bids.is_some_and(|bids| bids.contains(&amount)),
            (Action::Offer { to, give, take }, _) => (to, give, take),
            (Action::Counter { give, take }, Decision::Offer(open)) => {
                (open.trade.from, give, take)
            }
            _ => return actions.contains(action),
        };
        partners.contains(to)
            && view.proposal(to, give, take) == *action
            && view.seat().is_some_and(|seat| is_part(give, view.tradable(seat)))
            && is_part(take, view.tradable(to))
            // No list can say which trades leave a debtor enough, so the view is asked.
            && view.check(action) != Err(Error::DebtUncovered)
    }
}

fn is_part(part: Bundle, whole: Bundle) -> bool {
    !part.is_empty()
        && (0..=whole.cash).contains(&part.cash)
        && whole.deeds.covers(part.deeds)
        && part.pardons <= whole.pardons
}

/// A part of `whole`, or a little more.
fn near_part(whole: Bundle, field: Field, random: &mut Random) -> Bundle {
    let part = any_part(whole, random);
    match random.random_range(0..12) {
        0 => Bundle { cash: whole.cash + 1, ..part },
        1 => Bundle { cash: -1, ..part },
        2 => Bundle { deeds: part.deeds.with(field), ..part },
        3 => Bundle { pardons: whole.pardons + 1, ..part },
        _ => part,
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
