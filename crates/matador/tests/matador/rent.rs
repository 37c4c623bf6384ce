use spillebord_matador::*;

use crate::table::*;

/// What seat 0 pays seat 1 for landing on the field with a roll of three.
fn rent(mut table: Table, number: u8) -> Money {
    table.land_on(number);
    let paid = table.cash()[1] - 30_000;
    assert_eq!((table.cash()[0], table.to_act()), (30_000 - paid, 1));
    paid
}

#[test]
fn strandvejen_costs_what_its_deed_says() {
    assert_eq!(rent(Table::of(2).owning(1, &[19, 20]), 20), 350);
    for (buildings, due) in (0..).zip([700, 1600, 4400, 12_000, 16_000, 20_000]) {
        assert_eq!(rent(Table::of(2).built(1, Group::Grey, &[buildings; 3]), 20), due);
    }
}

#[test]
fn unbuilt_streets_of_a_whole_group_pay_double_beside_a_loan_or_a_house() {
    assert_eq!(rent(Table::of(2).owning(1, &[17, 19, 20]).mortgaged(&[17]), 20), 700);
    assert_eq!(rent(Table::of(2).built(1, Group::Grey, &[1, 0, 0]), 20), 700);
}

#[test]
fn shipping_goes_by_lines_owned_mortgaged_ones_included() {
    let lines = [6, 16, 26, 36];
    for (owned, due) in (1..).zip([500, 1000, 2000, 4000]) {
        let table = Table::of(2).owning(1, &lines[..owned]).mortgaged(&lines[1..]);
        assert_eq!(rent(table, 6), due);
    }
}

#[test]
fn breweries_go_by_the_roll() {
    assert_eq!(rent(Table::of(2).owning(1, &[13]), 13), 300);
    assert_eq!(rent(Table::of(2).owning(1, &[13, 29]), 13), 600);
}

#[test]
fn nothing_is_due_on_a_mortgaged_deed_or_ones_own() {
    assert_eq!(rent(Table::of(2).owning(1, &[20]).mortgaged(&[20]), 20), 0);
    assert_eq!(rent(Table::of(2).owning(0, &[20]), 20), 0);
}

#[test]
fn an_owner_in_jail_collects_only_by_house_rule() {
    for (rent_in_jail, due) in [(false, 0), (true, 350)] {
        let table =
            Table::with(Rules::new(RuleOptions { rent_in_jail, ..Default::default() }).unwrap(), 2);
        assert_eq!(rent(table.owning(1, &[20]).jailed(1), 20), due);
    }
    assert_eq!(rent(Table::of(2).owning(1, &[20]).at(1, 11), 20), 350);
}
