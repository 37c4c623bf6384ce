//! Debt and bankruptcy.

use spillebord_core::Position as _;
use spillebord_matador::{Group::*, *};

use crate::table::*;

fn owing_3000_with_four_houses() -> Table {
    let mut table = Table::of(2).holding(0, 0).built(0, Grey, &[2, 1, 1]);
    table.draw(8, Card::CarRepair);
    table
}

#[test]
fn a_debtor_sells_three_of_four_houses_and_survives() {
    let mut table = owing_3000_with_four_houses();
    for street in [17, 17, 19] {
        assert_eq!(table.refusal(Action::GoBankrupt), Error::CanStillPay);
        table.play(sell(street));
    }
    assert_eq!((table.buildings(Grey), table.cash()[0], table.to_act()), (vec![0, 0, 1], 0, 1));
}

#[test]
fn every_bot_does_too() {
    for bot in Position::LEVELS.iter().filter_map(|&level| Strategy::of(level)) {
        let mut table = owing_3000_with_four_houses();
        table.let_play(bot, Table::has_debt);
        assert_eq!((table.player(0).houses, table.player(0).playing), (1, true), "{bot}");
    }
}

#[test]
fn a_stray_action_in_debt_is_refused_and_the_debtor_asked_again() {
    let table = owing_3000_with_four_houses();
    let stop = Action::Stop { when: When::Now };
    for action in [Action::Roll, Action::Pass, Action::Leave, build(19), stop] {
        assert_eq!(table.refusal(action), Error::DebtFirst);
    }
    assert!(matches!(table.decision(), Decision::Debt { short: 3000, .. }));
}

#[test]
fn a_debtors_trade_is_refused_unless_the_debt_can_be_paid_afterwards() {
    let mut table = Table::of(2).holding(0, 0).owning(0, &[6]);
    table.draw(8, Card::CarRepair);
    let sale = |price| offer(1, bundle(0, &[6]), bundle(price, &[]));
    assert_eq!(table.refusal(sale(2999)), Error::DebtUncovered);
    table.play(sale(3500));
    let haggle = Action::Counter { give: bundle(100, &[]), take: bundle(0, &[6]) };
    assert_eq!(table.refusal(haggle), Error::DebtUncovered);
    table.play(Action::Accept);
    assert_eq!((table.cash(), table.has_debt()), (vec![500, 26_500], false));
}

#[test]
fn a_creditor_gets_everything_with_buildings_at_half_price_and_no_fee_on_loans() {
    let table = Table::of(3).holding(0, 100).built(0, Blue, &[5, 4]).pardoned(0);
    let mut table = table.owning(0, &[6]).mortgaged(&[6]).built(1, Purple, &[5, 5]);
    table.land_on(40);
    table.play(Action::GoBankrupt);
    assert_eq!(table.cash(), [0, 34_600, 30_000]);
    assert_eq!(table.player(1).deeds, bundle(0, &[2, 4, 6, 38, 40]).deeds);
    assert_eq!((table.player(1).pardons, table.status(6).mortgaged), (1, true));
    assert_eq!((table.buildings(Blue), table.view().houses_left()), (vec![0, 0], Some(32)));
}

fn bankrupt_to_the_bank(seats: usize) -> (Table, Vec<Event>) {
    let table = Table::of(seats).holding(0, 0).owning(0, &[20, 6]).mortgaged(&[20, 6]);
    let mut table = table.pardoned(0);
    table.land_on(39);
    let events = table.play(Action::GoBankrupt);
    (table, events)
}

#[test]
fn the_bank_takes_pardons_back_and_auctions_deeds_free_of_loans_in_board_order() {
    let (mut table, _) = bankrupt_to_the_bank(3);
    assert_eq!(table.0.snapshot().seen_cards, [Card::RoyalPardon]);
    for number in [6, 20] {
        table.play(bid(100));
        table.play(Action::Pass);
        assert_eq!((table.status(number).owner, table.status(number).mortgaged), (Some(1), false));
    }
    assert_eq!(table.decision(), Decision::Roll { seat: 1, doubles: 0, in_jail: false });
}

#[test]
fn nothing_is_auctioned_when_one_player_remains() {
    let (_, events) = bankrupt_to_the_bank(2);
    assert_eq!(events[1..], [Event::Ended { winners: Seats::of(1), why: Ending::LastStanding }]);
}

#[test]
fn bankruptcy_after_a_double_is_recorded_once_with_no_further_roll() {
    let mut table = Table::of(3).holding(0, 0).at(0, 35);
    table.roll(2, 2);
    let events = table.play(Action::GoBankrupt);
    let bankrupt = Event::WentBankrupt { seat: 0, creditor: None, assets: Bundle::default() };
    assert_eq!(events, [bankrupt, Event::TurnBegan { seat: 1, round: 1 }]);
    assert_eq!(table.refusal_to(0, Action::Roll), Error::NotPlaying);
}
