//! Buying, building, selling and mortgaging.

use spillebord_matador::{Group::*, *};

use crate::table::*;

/// Seat 1 has 24 of the bank's 32 houses.
fn short_of_houses(rules: Rules) -> Table {
    Table::with(rules, 2).built(1, Red, &[4; 3]).built(1, White, &[4; 3])
}

#[test]
fn a_buyer_may_mortgage_and_sell_first() {
    let mut table = Table::of(2).holding(0, 1500).owning(0, &[6]).built(0, Blue, &[1, 1]);
    table.land_on(20);
    assert_eq!(table.refusal(Action::Buy), Error::TooLittleCash { needed: 4000, cash: 1500 });
    assert_eq!(table.refusal(build(2)), Error::OnlyBeforeRoll);
    table.play(mortgage(6));
    table.play(sell(2));
    table.play(Action::Buy);
    assert_eq!((table.cash()[0], table.status(20).owner), (0, Some(0)));
}

#[test]
fn building_takes_a_whole_group_of_ones_own_streets() {
    let table = Table::of(2).owning(0, &[7, 9, 6, 16, 26, 36]).owning(1, &[2, 4]);
    assert_eq!(table.refusal(build(7)), Error::GroupIncomplete(field(7)));
    assert_eq!(table.refusal(build(6)), Error::NotAStreet(field(6)));
    assert_eq!(table.refusal(build(2)), Error::NotOwner(field(2)));
    assert_eq!(table.refusal_to(1, build(2)), Error::NotYourTurn);
}

#[test]
fn building_and_selling_go_evenly() {
    let mut table = Table::of(2).built(0, Grey, &[1, 1, 0]);
    assert_eq!(table.refusal(build(17)), Error::BuildEvenly(field(17)));
    table.play(build(20));
    table.play(build(17));
    assert_eq!(table.refusal(sell(19)), Error::SellEvenly(field(19)));
    table.play(sell(17));
    assert_eq!((table.buildings(Grey), table.cash()[0]), (vec![1; 3], 27_000));
}

#[test]
fn beside_a_hotel_both_other_streets_can_get_one_and_return_their_houses() {
    let mut table = Table::of(2).built(0, Grey, &[5, 4, 4]);
    assert_eq!(table.refusal(build(17)), Error::HasHotel(field(17)));
    table.play(build(19));
    table.play(build(20));
    assert_eq!((table.buildings(Grey), table.cash()[0]), (vec![5; 3], 26_000));
    assert_eq!((table.view().houses_left(), table.view().hotels_left()), (Some(32), Some(9)));
}

#[test]
fn the_bank_has_32_houses_unless_a_house_rule_says_otherwise() {
    let table = |rules| short_of_houses(rules).built(0, Grey, &[3, 3, 2]);
    assert_eq!(table(Rules::default()).refusal(build(20)), Error::NoHousesLeft);
    let mut unlimited =
        table(Rules::new(RuleOptions { unlimited_buildings: true, ..Default::default() }).unwrap());
    unlimited.play(build(20));
    assert_eq!(unlimited.buildings(Grey), [3; 3]);
}

#[test]
fn the_bank_has_12_hotels() {
    let hotels = |table: Table, group| table.built(1, group, &[5; 3]);
    let table = [Orange, Green, Red, White].into_iter().fold(Table::of(2), hotels);
    assert_eq!(table.built(0, Grey, &[4; 3]).refusal(build(20)), Error::NoHotelsLeft);
}

#[test]
fn a_hotel_is_sold_for_half_a_house_price_and_leaves_four_houses() {
    let mut table = Table::of(2).built(0, Grey, &[5; 3]);
    table.play(sell(19));
    assert_eq!((table.buildings(Grey), table.cash()[0]), (vec![5, 4, 5], 31_000));
}

#[test]
fn without_houses_for_a_broken_hotel_levels_come_off_until_the_bank_has_them() {
    let table = short_of_houses(Rules::default()).built(1, Blue, &[3, 3]);
    let mut table = table.built(0, Grey, &[5; 3]);
    assert_eq!(table.view().sale(field(20)), Ok((13, 13_000)));
    table.play(sell(20));
    assert_eq!((table.buildings(Grey), table.cash()[0]), (vec![0, 1, 1], 43_000));
    assert_eq!(table.view().houses_left(), Some(0));
}

#[test]
fn redeeming_costs_the_loan_and_a_tenth_rounded_up_to_100() {
    let deeds = [2, 10, 13, 6, 32, 38];
    let loans = [(600, 700), (1200, 1400), (1500, 1700), (2000, 2200), (3000, 3300), (3500, 3900)];
    for (number, (loan, cost)) in deeds.into_iter().zip(loans) {
        let mut table = Table::of(2).owning(0, &[number]);
        table.play(mortgage(number));
        assert_eq!(table.cash()[0], 30_000 + loan);
        table.play(redeem(number));
        assert_eq!(table.cash()[0], 30_000 + loan - cost);
    }
}

#[test]
fn mortgage_redeem_mortgage_leaves_one_deed_and_no_building_on_its_group() {
    let mut table = Table::of(2).owning(0, &[2, 4]);
    assert_eq!(table.refusal(redeem(2)), Error::NotMortgaged(field(2)));
    for action in [mortgage(2), redeem(2), mortgage(2)] {
        table.play(action);
    }
    assert_eq!((table.player(0).deeds, table.cash()[0]), (Blue.fields(), 30_500));
    assert_eq!(table.refusal(mortgage(2)), Error::AlreadyMortgaged(field(2)));
    assert_eq!(table.refusal(build(4)), Error::GroupMortgaged(field(4)));
}

#[test]
fn no_street_of_a_group_with_buildings_can_be_mortgaged() {
    let table = Table::of(2).built(0, Blue, &[1, 0]);
    assert_eq!(table.refusal(mortgage(4)), Error::GroupHasBuildings(field(4)));
}
