//! `plain` and `trader`, whose play is fixed.

use spillebord_matador::{Group::*, Strategy::*, *};

use crate::table::*;

#[test]
fn plain_buys_whatever_leaves_2000() {
    for (cash, action) in [(6000, Action::Buy), (5999, Action::DontBuy)] {
        let mut table = Table::of(2).holding(0, cash);
        table.land_on(20);
        assert_eq!(table.choice_of(Plain), action);
    }
}

#[test]
fn plain_raises_by_half_the_distance_to_its_limit() {
    for (cash, bids) in
        [(30_000, &[2000, 3000, 3500, 3750, 3900, 3950, 4000][..]), (5120, &[2000, 2600, 3300][..])]
    {
        let mut table = Table::of(2).holding(0, cash);
        table.land_on(20);
        table.play(Action::DontBuy);
        let actions = table.let_play(Plain, |table| !table.is_before_roll());
        assert_eq!(actions, Vec::from_iter(bids.iter().copied().map(bid).chain([Action::Pass])));
    }
}

#[test]
fn plain_leaves_jail_by_pardon_else_by_fine_else_rolls() {
    let table = Table::of(2).jailed(0).holding(0, 1000);
    assert_eq!(table.clone().pardoned(0).choice_of(Plain), Action::UsePardon);
    assert_eq!(table.choice_of(Plain), Action::PayFine);
    assert_eq!(table.holding(0, 999).choice_of(Plain), Action::Roll);
}

#[test]
fn plain_redeems_the_cheapest_first_and_then_builds_in_board_order() {
    let table = Table::of(2).holding(0, 12_900).owning(0, &[6, 13]).mortgaged(&[6, 13]);
    let mut table = table.built(0, Blue, &[4, 4]).built(0, Grey, &[0; 3]);
    let actions = table.let_play(Plain, Table::is_before_roll);
    let building = [4, 2, 20, 19].map(build);
    assert_eq!(actions, [&[redeem(13), redeem(6)], &building[..], &[Action::Roll]].concat());
}

#[test]
fn plain_pays_the_lower_tax() {
    for (cash, tax) in [(39_000, Tax::Tenth), (41_000, Tax::Fixed)] {
        let mut table = Table::of(2).holding(0, cash);
        table.land_on(5);
        assert_eq!(table.choice_of(Plain), Action::PayTax { tax });
    }
}

#[test]
fn plain_mortgages_the_cheapest_deed_it_can_and_else_sells_from_its_cheapest_group() {
    let table = Table::of(2).holding(0, 0).owning(0, &[6, 13]).built(1, Green, &[3; 3]);
    let mut table = table.built(0, Blue, &[0, 1]).built(0, Grey, &[1; 3]);
    table.land_on(12);
    let actions = table.let_play(Plain, Table::has_debt);
    let first = [mortgage(13), mortgage(6), sell(4), mortgage(2), mortgage(4), sell(17)];
    assert_eq!(actions[..6], first);
}

/// Seat 0 lacks Strandvejen, and seat 1 Allégade.
fn ripe_for_a_swap() -> Table {
    Table::of(3).owning(0, &[17, 19, 10]).owning(1, &[7, 9, 20])
}

fn swap(cash: Money) -> Action {
    offer(1, bundle(cash, &[10]), bundle(0, &[20]))
}

fn answer(bot: Strategy, mut table: Table, proposal: Action) -> Action {
    table.play(proposal);
    table.choice_of(bot)
}

#[test]
fn trader_swaps_for_the_difference_in_price_if_the_payer_keeps_the_reserve() {
    assert_eq!(ripe_for_a_swap().holding(0, 3600).choice_of(Trader), swap(1600));
    assert_eq!(ripe_for_a_swap().holding(0, 3599).choice_of(Trader), Action::Roll);
    assert_eq!(answer(Trader, ripe_for_a_swap(), swap(1600)), Action::Accept);
    assert_eq!(answer(Trader, ripe_for_a_swap(), swap(1500)), Action::Decline);
    assert_eq!(answer(Plain, ripe_for_a_swap(), swap(1600)), Action::Decline);
}

#[test]
fn trader_sells_for_three_times_the_price_outside_its_whole_groups() {
    let table = ripe_for_a_swap().owning(1, &[2, 4]);
    for (price, number, action) in
        [(12_000, 20, Action::Accept), (11_999, 20, Action::Decline), (9000, 2, Action::Decline)]
    {
        let proposal = offer(1, bundle(price, &[]), bundle(0, &[number]));
        assert_eq!(answer(Trader, table.clone(), proposal), action);
    }
}

#[test]
fn trader_does_not_repeat_a_refused_offer() {
    let mut table = ripe_for_a_swap();
    table.play(swap(1600));
    table.play(Action::Decline);
    assert_eq!(table.choice_of(Trader), Action::Roll);
    (0..3).for_each(|_| table.pass_turn());
    assert_eq!(table.choice_of(Trader), Action::Roll);
}
