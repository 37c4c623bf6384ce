use spillebord_core::{Position as _, random_stream};
use spillebord_matador::*;

use crate::table::*;

#[test]
fn cards_pay_and_charge() {
    let estate = Table::of(2).built(0, Group::Blue, &[5, 4]);
    let cards = [
        (Card::TaxRefund, 3000),
        (Card::Dentist, -2000),
        (Card::OilPrices, -4000),
        (Card::PropertyTax, -5500),
    ];
    for (card, change) in cards {
        let mut table = estate.clone();
        table.draw(8, card);
        assert_eq!((table.cash(), table.to_act()), (vec![30_000 + change, 30_000], 1));
    }
}

#[test]
fn the_matador_grant_goes_to_those_worth_at_most_15000() {
    for (cash, after) in [(11_000, 51_000), (11_001, 11_001)] {
        let mut table = Table::of(2).holding(0, cash).owning(0, &[40]).mortgaged(&[40]);
        table.draw(8, Card::MatadorGrant);
        assert_eq!(table.cash()[0], after);
    }
}

#[test]
fn birthday_guests_pay_in_seat_order_and_raise_money_out_of_turn() {
    let mut table = Table::of(4).holding(2, 0).owning(2, &[6]).jailed(3);
    table.pass_turn();
    table.draw(8, Card::Birthday);
    assert_eq!((table.cash(), table.to_act()), (vec![29_800, 30_200, 0, 30_000], 2));
    table.play(mortgage(6));
    assert_eq!(table.cash(), [29_800, 30_600, 1800, 29_800]);
    assert!(table.is_before_roll());
}

#[test]
fn later_guests_still_pay_when_one_goes_bankrupt() {
    let mut table = Table::of(3).holding(1, 100);
    table.draw(8, Card::FamilyParty);
    table.play(Action::GoBankrupt);
    assert_eq!((table.cash(), table.to_act()), (vec![30_600, 0, 29_500], 2));
}

#[test]
fn the_double_rent_card_costs_2000_when_the_owner_has_two_lines() {
    for (card, due) in [(Card::DoubleFare, 2000), (Card::NextFerry, 1000)] {
        let mut table = Table::of(2).owning(1, &[16, 26]);
        table.draw(8, card);
        assert_eq!((table.place_of(0), table.cash()), (16, vec![30_000 - due, 30_000 + due]));
    }
}

#[test]
fn the_next_line_may_lie_past_start_and_be_bought() {
    let mut table = Table::of(2);
    table.draw(37, Card::DoubleFare);
    assert_eq!(table.decision(), Decision::Buy { seat: 0, field: field(6), price: 4000 });
    assert_eq!(table.cash()[0], 34_000);
}

#[test]
fn a_card_to_an_owned_gronningen_costs_400_after_any_salary() {
    for (from, cash) in [(23, 29_600), (34, 33_600)] {
        let mut table = Table::of(2).owning(1, &[25]);
        table.draw(from, Card::ToGronningen);
        assert_eq!(table.cash(), [cash, 30_400]);
    }
}

#[test]
fn three_back_settles_the_new_field_in_full() {
    let back_from = |number| {
        let mut table = Table::of(2);
        table.land_on(number);
        let cash = table.cash();
        table.resolve(Chance::Card(Card::ThreeBack));
        assert_eq!(table.cash(), cash);
        table
    };
    assert_eq!(back_from(3).decision(), Decision::Buy { seat: 0, field: field(40), price: 8000 });
    assert!(matches!(back_from(8).decision(), Decision::Tax { .. }));
    assert_eq!(back_from(34).player(0).jail_tries, Some(3));
    assert_eq!((back_from(37).place_of(0), back_from(37).decision()), (34, Decision::Draw));
}

#[test]
fn an_arrest_pays_no_salary() {
    let mut table = Table::of(2);
    table.draw(37, Card::Arrest);
    assert_eq!((table.place_of(0), table.cash()[0]), (11, 30_000));
}

#[test]
fn a_card_goes_under_the_pile_at_once_and_a_pardon_when_used() {
    let mut table = Table::of(2);
    table.draw(8, Card::RoyalPardon);
    table.draw(8, Card::Harvest);
    assert_eq!(table.0.snapshot().seen_cards, [Card::Harvest]);
    let mut table = table.jailed(0);
    table.play(Action::UsePardon);
    assert_eq!(table.0.snapshot().seen_cards, [Card::Harvest, Card::RoyalPardon]);
}

#[test]
fn the_pile_of_46_is_shuffled_once() {
    let (mut saved, random) = (Table::of(2).0.snapshot(), &mut random_stream(1, 0));
    let draw = |_| {
        let mut table = Table::of(2).edit(|fresh| {
            fresh.unseen_cards.clone_from(&saved.unseen_cards);
            fresh.seen_cards.clone_from(&saved.seen_cards);
            fresh.players[1].pardons = saved.players[0].pardons + saved.players[1].pardons;
        });
        table.land_on(18);
        let Some(Chance::Card(card)) = table.0.sample(random) else { panic!("a card is due") };
        table.resolve(Chance::Card(card));
        saved = table.0.snapshot();
        card
    };
    let drawn: Vec<_> = (0..46 + 44).map(draw).collect();
    let (mut first_pass, second_pass) = (drawn[..46].to_vec(), &drawn[46..]);
    assert!(first_pass.iter().filter(|&&card| card != Card::RoyalPardon).eq(second_pass));
    first_pass.sort();
    assert!(first_pass.into_iter().eq(Card::deck()));
}
