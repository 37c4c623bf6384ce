use spillebord_matador::*;

use crate::table::*;

#[test]
fn going_to_jail_ends_the_turn_even_after_a_double_and_pays_nothing() {
    let mut table = Table::of(2).at(0, 27);
    table.roll(2, 2);
    assert_eq!((table.place_of(0), table.cash()[0], table.to_act()), (11, 30_000, 1));
}

#[test]
fn a_prisoner_may_pay_or_use_a_pardon_before_rolling() {
    let mut table = Table::of(2).jailed(0);
    assert_eq!(table.refusal(Action::UsePardon), Error::NoPardon);
    let poor = table.clone().holding(0, 999);
    assert_eq!(poor.refusal(Action::PayFine), Error::TooLittleCash { needed: 1000, cash: 999 });

    let mut pardoned = table.clone().pardoned(0);
    pardoned.play(Action::UsePardon);
    assert_eq!((pardoned.player(0).jail_tries, pardoned.player(0).pardons), (None, 0));

    table.play(Action::PayFine);
    assert_eq!(table.refusal(Action::PayFine), Error::NotInJail);
    table.roll(4, 6);
    assert_eq!((table.place_of(0), table.cash()[0]), (21, 29_000));
}

#[test]
fn a_double_frees_moves_and_counts_as_the_first_of_three() {
    let mut table = Table::of(2).jailed(0).owning(0, &[25]);
    table.roll(5, 5);
    assert_eq!(table.place_of(0), 21);
    assert_eq!(table.decision(), Decision::Roll { seat: 0, doubles: 1, in_jail: false });
    table.roll(2, 2);
    table.roll(1, 1);
    assert_eq!((table.place_of(0), table.player(0).jail_tries), (11, Some(3)));
}

fn before_third_miss(rules: Rules) -> Table {
    let mut table = Table::with(rules, 2).jailed(0);
    for tries_left in [2, 1] {
        assert!(table.roll(4, 6).contains(&Event::StayedInJail { seat: 0, tries_left }));
        table.pass_turn();
    }
    table
}

#[test]
fn the_third_miss_frees_and_moves_with_a_fine_only_by_house_rule() {
    for (third_miss_fine, cash) in [(false, 30_000), (true, 29_000)] {
        let mut table = before_third_miss(
            Rules::new(RuleOptions { third_miss_fine, ..Default::default() }).unwrap(),
        );
        table.roll(4, 6);
        assert_eq!((table.place_of(0), table.cash()[0], table.to_act()), (21, cash, 1));
    }
}

#[test]
fn the_fine_for_the_third_miss_is_raised_before_moving() {
    let table = before_third_miss(
        Rules::new(RuleOptions { third_miss_fine: true, ..Default::default() }).unwrap(),
    );
    let mut table = table.holding(0, 0).owning(0, &[6]);
    table.roll(4, 6);
    assert_eq!((table.place_of(0), table.has_debt()), (11, true));
    table.play(mortgage(6));
    assert_eq!((table.place_of(0), table.cash()[0]), (21, 1000));
}

#[test]
fn a_prisoner_may_build_trade_and_bid() {
    let mut table = Table::of(2).jailed(0).built(0, Group::Blue, &[0, 0]).owning(1, &[6]);
    table.play(build(2));
    table.play(offer(1, bundle(5000, &[]), bundle(0, &[6])));
    table.play(Action::Accept);
    table.roll(1, 2);
    table.land_on(40);
    table.play(Action::DontBuy);
    table.play(bid(100));
    table.play(Action::Pass);
    assert_eq!(table.player(0).deeds, bundle(0, &[2, 4, 6, 40]).deeds);
    assert_eq!(table.player(0).jail_tries, Some(2));
}
