use spillebord_matador::*;

use crate::table::*;

fn auction_of_strandvejen(mut table: Table) -> Table {
    table.land_on(20);
    table.play(Action::DontBuy);
    table
}

#[test]
fn bids_go_round_from_the_next_seat_and_a_pass_is_final() {
    let mut table = auction_of_strandvejen(Table::of(3));
    let turns = [(1, bid(50)), (2, Action::Pass), (0, bid(100)), (1, bid(175)), (0, bid(1000))];
    for (seat, action) in turns {
        assert_eq!(table.to_act(), seat);
        table.play(action);
    }
    table.play_as(1, Action::Pass);
    assert_eq!((table.status(20).owner, table.cash()), (Some(0), vec![29_000, 30_000, 30_000]));
}

#[test]
fn a_bid_is_at_least_50_higher_and_within_the_bidders_cash() {
    let mut table = auction_of_strandvejen(Table::of(2).holding(0, 900).owning(0, &[6]));
    assert_eq!(table.refusal(bid(49)), Error::BidTooLow(50));
    table.play(bid(500));
    assert_eq!(table.view().bids(), Some(550..=900));
    assert_eq!(table.refusal(bid(549)), Error::BidTooLow(550));
    assert_eq!(table.refusal(bid(901)), Error::TooLittleCash { needed: 901, cash: 900 });
    assert_eq!(table.refusal(mortgage(6)), Error::OnlyBeforeRoll);
}

#[test]
fn those_who_cannot_top_a_bid_are_not_asked() {
    let mut table = auction_of_strandvejen(Table::of(2).holding(0, 900));
    let won = Event::AuctionWon { seat: 1, field: field(20), price: 900 };
    assert!(table.play(bid(900)).contains(&won));
}

#[test]
fn with_no_bid_or_no_auctions_the_bank_keeps_the_deed() {
    let mut unsold = auction_of_strandvejen(Table::of(2));
    unsold.play(Action::Pass);
    unsold.play(Action::Pass);
    let rules = Rules::new(RuleOptions { no_auctions: true, ..Default::default() }).unwrap();
    for table in [unsold, auction_of_strandvejen(Table::with(rules, 2))] {
        assert_eq!((table.status(20).owner, table.to_act()), (None, 1));
        assert!(table.is_before_roll());
    }
}
