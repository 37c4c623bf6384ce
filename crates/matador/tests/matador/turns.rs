//! The start, rolling, the special fields and their house rules.

use spillebord_core::Position as _;
use spillebord_matador::*;

use crate::table::*;

#[test]
fn two_to_six_players_start_with_30000() {
    for seats in 2..=6 {
        assert_eq!(Table::of(seats).cash(), vec![30_000; seats]);
    }
    for seats in [0, 1, 7, usize::MAX] {
        assert_eq!(Position::start(&Rules::default(), seats), Err(Error::BadPlayerCount));
    }
}

#[test]
fn house_rules_are_checked() {
    let cash = |rules| Table::with(rules, 2).cash();
    let start = |options| Rules::new(options).map(cash);
    let usual = RuleOptions::default();
    assert_eq!(start(RuleOptions { start_cash: 20_000, ..usual }), Ok(vec![20_000; 2]));
    assert_eq!(start(RuleOptions { start_cash: 999, ..usual }), Err(Error::BadStartCash));
    assert_eq!(start(RuleOptions { max_rounds: Some(0), ..usual }), Err(Error::BadMaxRounds));
    assert!(serde_json::from_str::<Rules>(r#"{"start_cash": 999}"#).is_err());
}

#[test]
fn passing_or_landing_on_start_pays() {
    for (double_start, from, pay) in
        [(false, 38, 4000), (false, 40, 4000), (true, 38, 8000), (true, 40, 4000)]
    {
        let mut table =
            Table::with(Rules::new(RuleOptions { double_start, ..Default::default() }).unwrap(), 2)
                .at(0, from);
        table.roll(1, 2);
        assert_eq!(table.cash()[0], 30_000 + pay);
    }
}

#[test]
fn the_turn_passes_by_itself() {
    let mut table = Table::of(2);
    assert_eq!(table.roll(4, 6).last(), Some(&Event::TurnBegan { seat: 1, round: 1 }));
    assert_eq!(table.refusal_to(0, Action::Roll), Error::NotYourTurn);
    assert_eq!(table.roll(4, 6).last(), Some(&Event::TurnBegan { seat: 0, round: 2 }));
}

#[test]
fn a_double_gives_another_roll_once_the_field_is_settled() {
    let mut table = Table::of(2);
    table.roll(3, 3);
    assert_eq!(table.refusal(Action::Roll), Error::NotNow);
    table.play(Action::Buy);
    assert_eq!(table.decision(), Decision::Roll { seat: 0, doubles: 1, in_jail: false });
    table.play(mortgage(7));
    assert_eq!(table.cash()[0], 29_000);
}

#[test]
fn a_third_double_means_jail_without_moving() {
    let mut table = Table::of(2);
    table.roll(5, 5);
    table.roll(5, 5);
    let events = table.roll(5, 5);
    assert_eq!(events[1], Event::Jailed { seat: 0, from: field(21), why: Arrest::ThirdDouble });
    assert_eq!((table.place_of(0), table.player(0).jail_tries, table.to_act()), (11, Some(3), 1));
}

#[test]
fn income_tax_is_4000_or_a_tenth_with_mortgaged_deeds_in_full() {
    let table = Table::of(2).holding(0, 10_009).built(0, Group::Blue, &[2, 1]);
    let mut table = table.owning(0, &[40]).mortgaged(&[40]);
    table.land_on(5);
    assert_eq!(table.decision(), Decision::Tax { seat: 0, fixed: 4000, tenth: 2340 });
    for (tax, left) in [(Tax::Fixed, 6009), (Tax::Tenth, 7669)] {
        let mut table = table.clone();
        table.play(Action::PayTax { tax });
        assert_eq!(table.cash()[0], left);
    }
}

#[test]
fn state_tax_is_2000() {
    let mut table = Table::of(2);
    table.land_on(39);
    assert_eq!((table.cash()[0], table.view().pot()), (28_000, None));
}

#[test]
fn the_pot_takes_taxes_fines_and_card_payments_but_not_purchases() {
    let mut table = Table::with(
        Rules::new(RuleOptions { parking_pot: true, ..Default::default() }).unwrap(),
        4,
    )
    .jailed(2);
    table.land_on(39);
    table.draw(8, Card::CarWash);
    table.play(Action::PayFine);
    table.land_on(14);
    table.play(Action::Buy);
    assert_eq!(table.view().pot(), Some(3300));
    table.land_on(21);
    assert_eq!((table.cash()[3], table.view().pot()), (33_300, Some(0)));
}

#[test]
fn a_quick_game_deals_two_deeds_each_paid_for_if_they_can_be() {
    let mut table = Table::with(
        Rules::new(RuleOptions { quick: true, start_cash: 9000, ..Default::default() }).unwrap(),
        2,
    );
    for number in [40, 2, 38, 4] {
        assert_eq!(table.decision(), Decision::Draw);
        table.resolve(Chance::Deed(field(number)));
    }
    assert_eq!(table.player(0).deeds, Group::Purple.fields());
    assert_eq!((table.cash(), table.is_before_roll()), (vec![1000, 6600], true));
}

#[test]
fn worth_is_cash_prices_less_loans_and_buildings_at_cost() {
    let table = Table::of(2).built(0, Group::Blue, &[5, 4]).owning(0, &[40]).mortgaged(&[40]);
    let player = table.player(0);
    assert_eq!((player.investments, player.worth), (15_400, 45_400));
    assert_eq!((player.houses, player.hotels, player.means), (4, 1, 35_700));
}
