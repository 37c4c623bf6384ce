//! Attempts to pump money or deeds out of the expert.

use rand::RngExt;
use spillebord_core::{Discard, Position as _, random_stream};
use spillebord_matador::{Group::*, Strategy::Expert, *};

use crate::random_play::any_part;
use crate::sharp::{Scheme, best_terms};
use crate::table::*;

const SHARP: Seat = 0;
const MARK: Seat = 1;

impl Table {
    /// Puts the trade to the expert, and returns whether it accepts.
    fn try_on(&mut self, give: Bundle, take: Bundle) -> bool {
        if !self.view().allows(&offer(MARK, give, take)) {
            return false;
        }
        self.play(offer(MARK, give, take));
        let accepts = self.choice_of(Expert) == Action::Accept;
        self.play(if accepts { Action::Accept } else { Action::Decline });
        accepts
    }

    /// Exchanges the deeds at the best price that the expert accepts, if there is one.
    fn squeeze(&mut self, give: Fields, take: Fields) -> bool {
        let trade = best_terms(&self.0, SHARP, MARK, give, take);
        trade.is_some_and(|trade| self.try_on(trade.give, trade.take))
    }
}

/// Tables from games between experts, where the sharp player is on turn with money to burn.
fn midgames() -> impl Iterator<Item = Table> {
    (0..60).filter_map(|seed| {
        let random = &mut random_stream(seed, 0);
        let max_rounds = [None, Some(12), Some(20)][seed as usize % 3];
        let mut table = Table::with(
            Rules::new(RuleOptions { max_rounds, ..Default::default() }).unwrap(),
            random.random_range(2..=5),
        );
        let round = random.random_range(4..=12);
        while !(table.is_before_roll() && table.to_act() == SHARP && table.view().round() >= round)
        {
            match table.0.sample(random) {
                Some(chance) => table.0.resolve(&chance, &mut Discard).unwrap(),
                None => drop(table.play(Expert.decide(&table.view())?)),
            }
        }
        table.player(MARK).playing.then(|| table.holding(SHARP, 300_000))
    })
}

#[test]
fn a_brewery_does_not_buy_the_street_that_completes_a_group() {
    let mut table = Table::of(3).owning(SHARP, &[17, 19, 13]).owning(MARK, &[20, 29]);
    assert!(!table.try_on(bundle(1000, &[13]), bundle(0, &[20])));
    let terms = best_terms(&table.0, SHARP, MARK, Fields::of(field(13)), Fields::of(field(20)));
    assert!(terms.is_none_or(|trade| trade.give.cash > 12_000), "{terms:?}");
}

#[test]
fn it_does_not_change_money_at_a_loss_or_overpay_for_a_pardon() {
    let mut table = Table::of(2).pardoned(SHARP);
    assert!(!table.try_on(bundle(1000, &[]), bundle(1001, &[])));
    assert!(!table.try_on(Bundle { pardons: 1, ..Bundle::default() }, bundle(1000, &[])));
}

#[test]
fn buying_a_deed_and_selling_it_back_loses_money_also_with_a_loan_taken_between() {
    let mut round_trips = 0;
    for before in midgames() {
        for (deed, borrows) in
            before.view().tradable(MARK).deeds.iter().flat_map(|deed| [(deed, false), (deed, true)])
        {
            let (mut table, deeds) = (before.clone(), Fields::of(deed));
            if !table.squeeze(Fields::EMPTY, deeds) {
                continue;
            }
            let borrows = borrows && !table.view().mortgaged().contains(deed);
            if borrows {
                table.play(Action::Mortgage { field: deed });
            }
            if table.squeeze(deeds, Fields::EMPTY) {
                assert!(table.cash()[SHARP] < before.cash()[SHARP], "{deed}");
                assert!(table.player(MARK).worth > before.player(MARK).worth, "{deed}");
                round_trips += 1;
            }
        }
    }
    assert!(round_trips > 100, "{round_trips}");
}

#[test]
fn a_group_sold_street_by_street_and_bought_back_whole_loses_money() {
    for group in Group::COLOURS {
        let mut table =
            Table::of(4).holding(SHARP, 500_000).holding(MARK, 90_000).built(SHARP, group, &[0; 3]);
        let sold = group.fields().filter(|street| table.squeeze(Fields::of(street), Fields::EMPTY));
        assert!(!sold.is_empty() && table.squeeze(Fields::EMPTY, sold), "{group:?}");
        assert!(table.cash()[SHARP] < 500_000, "{group:?}");
    }
}

#[test]
fn no_series_of_trades_leaves_it_with_the_same_deeds_and_no_more_money() {
    let (random, mut trades) = (&mut random_stream(1, 0), 0);
    for mut table in midgames() {
        let mut earlier = vec![table.player(MARK)];
        for _ in 0..200 {
            let [give, take] =
                [SHARP, MARK].map(|seat| any_part(table.view().tradable(seat), random));
            if table.squeeze(give.deeds, take.deeds) {
                let now = table.player(MARK);
                let poorer = |then: &PlayerStatus| then.deeds == now.deeds && then.cash >= now.cash;
                assert!(!earlier.iter().any(poorer), "{now:?} after {earlier:?}");
                earlier.push(now);
                trades += 1;
            }
        }
    }
    assert!(trades > 500, "{trades}");
}

#[test]
fn it_does_not_swap_a_good_group_for_a_poor_one_and_a_tip() {
    let table = Table::of(2).owning(SHARP, &[2, 4]).mortgaged(&[2]).owning(MARK, &[17, 19, 20]);
    assert!(
        !table
            .clone()
            .try_on(bundle(5000, &[2, 4]), Bundle { deeds: Grey.fields(), ..Bundle::default() })
    );
}

#[test]
fn no_scheme_wins_much_more_than_a_fair_share_of_the_games() {
    for scheme in Scheme::ALL {
        let won = scheme.win_rate(800, 1);
        assert!(won < 0.33, "{scheme:?} wins {won}");
    }
}
