use spillebord_matador::*;

use crate::table::*;

fn table() -> Table {
    Table::of(3).owning(0, &[6]).owning(1, &[20]).mortgaged(&[20]).built(1, Group::Blue, &[1, 0])
}

#[test]
fn cash_deeds_and_pardons_change_hands_and_a_loan_goes_with_its_deed() {
    let mut table = table().pardoned(0);
    table.play(offer(1, Bundle { pardons: 1, ..bundle(500, &[6]) }, bundle(200, &[20])));
    table.play(Action::Accept);
    assert_eq!(table.cash(), [29_700, 30_300, 30_000]);
    assert_eq!((table.status(20).owner, table.status(20).mortgaged), (Some(0), true));
    assert_eq!((table.status(6).owner, table.player(1).pardons, table.to_act()), (Some(1), 1, 0));
}

#[test]
fn each_side_gives_something_that_it_has() {
    let (cash, street) = (bundle(100, &[]), bundle(0, &[20]));
    let refusals = [
        (offer(1, Bundle::default(), street), Error::OneSided),
        (offer(1, cash, Bundle::default()), Error::OneSided),
        (offer(1, bundle(-1, &[6]), street), Error::NegativeCash),
        (offer(1, bundle(30_001, &[]), street), Error::LacksCash(0)),
        (offer(1, cash, bundle(Money::MAX, &[])), Error::LacksCash(1)),
        (offer(1, cash, Bundle { pardons: 1, ..street }), Error::LacksPardon(1)),
        (offer(2, cash, street), Error::LacksDeed(2, field(20))),
        (offer(1, cash, bundle(0, &[1])), Error::LacksDeed(1, field(1))),
        (offer(1, cash, bundle(0, &[4])), Error::GroupHasBuildings(field(4))),
        (offer(0, cash, cash), Error::BadPartner),
        (offer(usize::MAX, cash, cash), Error::BadPartner),
    ];
    for (action, error) in refusals {
        assert_eq!(table().refusal(action), error);
    }
}

#[test]
fn one_offer_is_open_and_only_the_player_addressed_answers() {
    let (mut table, proposal) = (table(), offer(1, bundle(100, &[]), bundle(0, &[20])));
    table.play(proposal);
    assert_eq!(table.refusal_to(0, proposal), Error::OfferOpen);
    assert_eq!(table.refusal_to(0, Action::Accept), Error::NotYourTurn);
    assert_eq!(table.refusal_to(2, Action::Accept), Error::NotYourTurn);
    assert_eq!(table.refusal_to(1, Action::Withdraw), Error::NotYourOffer);
    table.play_as(0, Action::Withdraw);
    assert_eq!(table.refusal(Action::Accept), Error::NoOffer);
}

#[test]
fn four_counters_at_most_and_never_to_a_third_player() {
    let (mut table, street) = (table(), bundle(0, &[20]));
    let asks = |price| Action::Counter { give: street, take: bundle(price, &[]) };
    let bids = |price| Action::Counter { give: bundle(price, &[]), take: street };
    table.play(offer(1, bundle(1000, &[]), street));
    for (seat, counter) in [(1, asks(9000)), (0, bids(2000)), (1, asks(7000)), (0, bids(3000))] {
        assert_eq!(table.refusal_to(2, Action::Accept), Error::NotYourTurn);
        table.play_as(seat, counter);
    }
    assert_eq!(table.refusal(asks(5000)), Error::TooManyCounters);
    table.play(Action::Accept);
    assert_eq!((table.cash(), table.to_act()), (vec![27_000, 33_000, 30_000], 0));
}
