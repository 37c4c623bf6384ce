//! Nothing is made or lost in random games, and the events account for every krone.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use spillebord_core::{Position as _, Waiting, conformance::Subject, random_stream};
use spillebord_matador::{Card, Event, Field, Fields, Money, Party, Position, Rules, Trade, View};

use crate::random_play::Matador;

/// Plays a random game, and shows `check` every step: before, its events, and after.
fn at_every_step(seed: u64, check: impl Fn(&View, &[Event], &Position)) {
    let random = &mut random_stream(seed, 0);
    let (rules, seats) = Matador::any_table(random);
    let mut position = Position::start(&rules, seats).unwrap();
    for _ in 0..Matador::MAX_STEPS {
        let (before, mut events) = (position.clone(), Vec::new());
        let step = match position.waiting() {
            Waiting::Over => return,
            Waiting::Seat(seat) => {
                let offered = Matador::offered(&position.view(Some(seat)), random);
                position.act(seat, offered.choose(random).unwrap(), &mut events)
            }
            _ => position.resolve(&position.sample(random).unwrap(), &mut events),
        };
        step.unwrap();
        check(&before.view(None), &events, &position);
    }
}

fn cash(view: &View, party: Party) -> Money {
    party.seat().map_or(view.pot(), |seat| Some(view.player(seat)?.cash)).unwrap_or(0)
}

fn money_is_accounted_for(before: &View, events: &[Event], after: &Position) {
    let change = |party| events.iter().map(|event| cash_change(event, party)).sum::<Money>();
    let parties = || (0..Rules::MAX_SEATS).map(Party::Seat).chain([Party::Pot]);
    for party in parties() {
        let left = cash(&after.view(None), party);
        assert!(left >= 0 && left == cash(before, party) + change(party), "{party:?}: {events:?}");
    }
    assert_eq!(parties().map(change).sum::<Money>(), -change(Party::Bank));
}

fn each_deed_has_one_owner(view: &View) {
    let owned_by = |owner| Field::DEEDS.filter(|deed| view.field(deed).owner == owner);
    let mut seen = owned_by(None);
    assert!(!seen.meets(view.mortgaged()));
    for player in view.players() {
        assert_eq!(player.deeds, owned_by(Some(player.seat)));
        assert!(player.playing || player.deeds == Fields::EMPTY);
        seen |= player.deeds;
    }
    assert_eq!(seen, Field::DEEDS);
}

fn buildings_add_up(view: &View) {
    let fields = view.fields();
    let houses: u8 = fields.iter().map(|street| street.houses).sum();
    let hotels: u8 = fields.iter().map(|street| u8::from(street.hotel)).sum();
    assert!(view.houses_left().is_none_or(|left| left + houses == 32));
    assert!(view.hotels_left().is_none_or(|left| left + hotels == 12));
}

fn cards_make_up_the_deck(position: &Position) {
    let saved = position.snapshot();
    let held =
        saved.players.iter().flat_map(|player| vec![Card::RoyalPardon; player.pardons.into()]);
    let mut cards: Vec<_> = held.chain(saved.unseen_cards).chain(saved.seen_cards).collect();
    cards.sort();
    assert!(cards.into_iter().eq(Card::deck()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn money_is_conserved(seed: u64) {
        at_every_step(seed, money_is_accounted_for);
    }

    #[test]
    fn deeds_buildings_and_cards_are_conserved(seed: u64) {
        at_every_step(seed, |_, _, position| {
            each_deed_has_one_owner(&position.view(None));
            buildings_add_up(&position.view(None));
            cards_make_up_the_deck(position);
        });
    }
}

/// By how much the event changes the cash of `party`.
fn cash_change(event: &Event, party: Party) -> Money {
    use Party::Bank;
    let player = Party::Seat;
    let (from, to, amount) = match *event {
        Event::Paid { from, to, amount, .. } => (from, to, amount),
        Event::Dealt { seat, paid: cost, .. }
        | Event::Bought { seat, price: cost, .. }
        | Event::AuctionWon { seat, price: cost, .. }
        | Event::Built { seat, cost, .. }
        | Event::Redeemed { seat, cost, .. } => (player(seat), Bank, cost),
        Event::Sold { seat, proceeds: amount, .. }
        | Event::Mortgaged { seat, loan: amount, .. } => (Bank, player(seat), amount),
        Event::Traded { trade: Trade { from, to, give, take } } => {
            (player(from), player(to), give.cash - take.cash)
        }
        Event::WentBankrupt { seat, creditor, assets } => {
            (player(seat), creditor.map_or(Bank, player), assets.cash)
        }
        Event::Left { seat, assets } => (player(seat), Bank, assets.cash),
        _ => return 0,
    };
    amount * (Money::from(party == to) - Money::from(party == from))
}
