//! A sharp player, who knows the expert's prices exactly and trades at the very edge of them.

use spillebord_core::{Discard, Position as _, Waiting, random_stream};
use spillebord_matador::*;

/// What a sharp player goes for. In all else it plays as the expert.
#[derive(Clone, Copy, Debug)]
pub enum Scheme {
    /// Sells dear whatever completes nothing, and keeps a street of every group for ever.
    Peddle,
    /// Buys the last street of its groups as cheaply as can be.
    Collect,
    /// Sells the last street of a group for all the buyer's cash, so that it can't be built on.
    Drain,
    /// Buys whatever is going for less than its printed price.
    Scavenge,
}

/// The exchange of deeds at the best price that `to` accepts, if it accepts any.
pub fn best_terms(
    position: &Position,
    from: Seat,
    to: Seat,
    give: Fields,
    take: Fields,
) -> Option<Trade> {
    let view = position.view(Some(to));
    let priced = |price: Money| {
        let bundle = |deeds, cash: Money| Bundle { cash: cash.max(0), deeds, pardons: 0 };
        Trade { from, to, give: bundle(give, price), take: bundle(take, -price) }
    };
    let greedy = if give.is_empty() { 1 } else { -view.tradable(to).cash };
    let opinion = opinion(&view, &priced(greedy)).ok()?;
    let concession = opinion.ask_more.or((opinion.verdict == Verdict::Good).then_some(0))?;
    Some(priced(greedy + concession))
}

impl Scheme {
    pub const ALL: [Self; 4] = [Self::Peddle, Self::Collect, Self::Drain, Self::Scavenge];

    /// The share of four-player games that it wins against three experts.
    pub fn win_rate(self, games: u64, seed: u64) -> f64 {
        let wins = |&game: &u64| self.wins(game as Seat % 4, &mut random_stream(seed, game));
        (0..games).filter(wins).count() as f64 / games as f64
    }

    fn wins(self, sharp: Seat, random: &mut Random) -> bool {
        let rules =
            Rules::new(RuleOptions { max_rounds: Some(200), ..Default::default() }).unwrap();
        let mut position = Position::start(&rules, 4).unwrap();
        loop {
            let step = match position.waiting() {
                Waiting::Over => return position.view(None).winners().contains(sharp),
                Waiting::Seat(seat) => {
                    let own = (seat == sharp).then(|| self.decide(&position, seat)).flatten();
                    let action =
                        own.or_else(|| Strategy::Expert.decide(&position.view(Some(seat))));
                    position.act(seat, &action.unwrap(), &mut Discard)
                }
                _ => position.resolve(&position.sample(random).unwrap(), &mut Discard),
            };
            step.unwrap();
        }
    }

    fn decide(self, position: &Position, seat: Seat) -> Option<Action> {
        let view = position.view(Some(seat));
        let Decision::Roll { .. } = view.decision() else { return None };
        view.partners().iter().find_map(|to| {
            let deeds = view.tradable(seat).deeds | view.tradable(to).deeds;
            let trades = deeds.iter().filter_map(|deed| self.trade(position, seat, to, deed));
            let mut offers = trades.map(|trade| view.proposal(to, trade.give, trade.take));
            offers.find(|offer| view.allows(offer))
        })
    }

    fn trade(self, position: &Position, from: Seat, to: Seat, field: Field) -> Option<Trade> {
        let (view, deed) = (position.view(None), field.deed()?);
        let (mine, theirs) = (view.tradable(from), view.tradable(to));
        let rest = deed.group.fields().without(field);
        let completes = |owner: Bundle| Field::STREETS.contains(field) && owner.deeds.covers(rest);
        let sale = || best_terms(position, from, to, Fields::of(field), Fields::EMPTY);
        let purchase = || best_terms(position, from, to, Fields::EMPTY, Fields::of(field));
        let loan = if view.mortgaged().contains(field) { deed.redemption } else { 0 };
        match (self, mine.deeds.contains(field)) {
            (Self::Peddle, true) if mine.deeds.meets(rest) && !completes(mine) => {
                sale().filter(|sale| 2 * sale.take.cash >= 3 * deed.price)
            }
            (Self::Drain, true) if completes(theirs) => {
                sale().filter(|sale| sale.take.cash >= (theirs.cash - 2000).max(3 * deed.price))
            }
            (Self::Collect, false) if completes(mine) => {
                purchase().filter(|purchase| purchase.give.cash + 3 * deed.house_price <= mine.cash)
            }
            (Self::Scavenge, false) => purchase().filter(|buy| buy.give.cash + loan < deed.price),
            _ => None,
        }
    }
}
