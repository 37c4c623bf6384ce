use std::collections::BTreeMap;
use std::ops::AddAssign;

use spillebord_core::Sink;

use crate::{Cause, Ending, Event, Field, Money, Phase, Position, Rules};

/// Sums over games. They are whole numbers, so the order of adding makes no difference.
pub(super) struct Tally {
    pub turns: u64,
    /// In parts of a whole win.
    pub wins_by_bot: [u64; Rules::MAX_SEATS],
    pub wins_by_seat: [u64; Rules::MAX_SEATS],
    /// How many games ended with one player left, by round.
    pub endings: BTreeMap<u32, u64>,
    pub rent: [Money; Field::COUNT],
    /// Paid to the bank for deeds and buildings, less what it paid back for buildings.
    pub invested: [Money; Field::COUNT],
}

impl Tally {
    pub fn new() -> Self {
        Self {
            turns: 0,
            wins_by_bot: [0; _],
            wins_by_seat: [0; _],
            endings: BTreeMap::new(),
            rent: [0; _],
            invested: [0; _],
        }
    }

    pub fn add_game(&mut self, end: &Position, rotation: usize) {
        // The first turn has no event.
        self.turns += 1;
        for (seat, won) in end.spoils().into_iter().enumerate() {
            self.wins_by_seat[seat] += won;
            self.wins_by_bot[(seat + rotation) % end.seats] += won;
        }
        if end.phase == (Phase::Over { why: Ending::LastStanding }) {
            *self.endings.entry(end.round).or_default() += 1;
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.turns += other.turns;
        add(&mut self.wins_by_bot, &other.wins_by_bot);
        add(&mut self.wins_by_seat, &other.wins_by_seat);
        add(&mut self.rent, &other.rent);
        add(&mut self.invested, &other.invested);
        for (round, games) in other.endings {
            *self.endings.entry(round).or_default() += games;
        }
        self
    }
}

impl Sink<Event> for Tally {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        match event {
            Event::TurnBegan { .. } => self.turns += 1,
            Event::Paid { amount, cause: Cause::Rent { field }, .. } => {
                self.rent[field.index()] += amount
            }
            Event::Dealt { field, paid: cost, .. }
            | Event::Bought { field, price: cost, .. }
            | Event::AuctionWon { field, price: cost, .. }
            | Event::Built { field, cost, .. } => self.invested[field.index()] += cost,
            Event::Sold { field, proceeds, .. } => self.invested[field.index()] -= proceeds,
            _ => {}
        }
    }
}

fn add<T: AddAssign + Copy>(sums: &mut [T], more: &[T]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += more);
}
