//! One turn, worked out backwards: from the box that ends it to the roll that opens it.

use super::lattice::Run;
use super::outcomes::Outcomes;
use super::values::{Slots, Value};
use super::{Lattice, Outcome, Slot, Tag};
use crate::{Categories, ROLLS, Rules};

/// The value of every hold at some point of a turn.
///
/// [`fill`](Self::fill) gives the full holds their value with no roll left. Each
/// [`roll`](Self::roll) and [`choose`](Self::choose) then steps one roll back.
pub struct Plan<V: Slots> {
    lattice: &'static Lattice,
    slots: V,
    /// What is certain whatever the dice. The slots hold only the excess, which is far smaller
    /// and so loses less to rounding.
    floor: V::Value,
}

impl<V: Slots> Plan<V> {
    /// Gives each full hold the worth of its best outcome in `boxes`, which mustn't be empty.
    /// Within a box, a higher score must be worth no less.
    #[inline(always)]
    pub fn fill(
        rules: Rules,
        mut slots: V,
        boxes: Categories,
        worth: impl Fn(&Outcome) -> V::Value,
    ) -> Self {
        let (lattice, outcomes) = (Lattice::of(rules), Outcomes::of(rules));
        // Any dice do at least as well as a box's lowest outcome, which is that of most dice.
        let mut floor: Option<V::Value> = None;
        for category in boxes.iter() {
            let lowest = worth(&outcomes.in_box(category)[0]).tagged(Tag::fill(category));
            floor = Some(match floor {
                Some(floor) => floor.or_better(lowest),
                None => lowest,
            });
        }
        let floor = floor.expect("there is a box to fill");
        for hand in lattice.full() {
            slots.set(Slot::new(hand), floor.minus(floor));
        }
        for category in boxes.iter() {
            for outcome in &outcomes.in_box(category)[1..] {
                let excess = worth(outcome).minus(floor).tagged(Tag::fill(category));
                if excess.is_gain() {
                    for &hand in &outcome.hands {
                        slots.set(hand, slots.get(hand).or_better(excess));
                    }
                }
            }
        }
        Self { lattice, slots, floor }
    }

    /// Gives each hold that isn't full the value of rolling from it: the mean of the six holds
    /// with one die more.
    #[inline(always)]
    pub fn roll(&mut self) {
        let (slots, mut hold) = (&mut self.slots, Slot::new(self.lattice.grown.len()));
        for &[a, b, c, d, e, f] in self.lattice.grown.iter().rev() {
            let low = slots.get(a).plus(slots.get(b)).plus(slots.get(c));
            let high = slots.get(d).plus(slots.get(e)).plus(slots.get(f));
            hold = hold.moved(-1);
            slots.set(hold, low.plus(high).times(1.0 / 6.0).tagged(Tag::hold(hold)));
        }
    }

    /// Gives each hold the value of the best hold within it: its own, or that of a hold with
    /// one die fewer.
    #[inline(always)]
    pub fn choose(&mut self) {
        self.choose_among(&self.lattice.partial_runs);
        self.choose_among(&self.lattice.full_runs);
    }

    #[inline(always)]
    fn choose_among(&mut self, runs: &[Run]) {
        self.each_best(
            runs,
            #[inline(always)]
            |slots, hold, best, _| slots.set(hold, best),
        );
    }

    /// Hands `take` each hold of the runs, the best value within it, and its probability.
    #[inline(always)]
    fn each_best(&mut self, runs: &[Run], mut take: impl FnMut(&mut V, Slot, V::Value, f32)) {
        for run in runs {
            match run.faces {
                1 => self.each_best_in::<1>(run, &mut take),
                2 => self.each_best_in::<2>(run, &mut take),
                3 => self.each_best_in::<3>(run, &mut take),
                4 => self.each_best_in::<4>(run, &mut take),
                5 => self.each_best_in::<5>(run, &mut take),
                _ => self.each_best_in::<6>(run, &mut take),
            }
        }
    }

    #[inline(always)]
    fn each_best_in<const FACES: usize>(
        &mut self,
        run: &Run,
        take: &mut impl FnMut(&mut V, Slot, V::Value, f32),
    ) {
        let mut hold = run.first;
        for (shrunk, &probability) in
            run.shrunk.as_chunks::<FACES>().0.iter().zip(&run.probabilities)
        {
            let mut best = self.slots.get(hold);
            for &smaller in shrunk {
                best = best.or_better(self.slots.get(smaller));
            }
            take(&mut self.slots, hold, best, probability);
            hold = hold.moved(1);
        }
    }

    /// From no roll left, steps back to where each hold has the value of keeping it with
    /// `rolls_left`.
    #[inline(always)]
    pub fn step_back(&mut self, rolls_left: u8) {
        for step in 0..rolls_left {
            if step > 0 {
                self.choose();
            }
            self.roll();
        }
    }

    /// From no roll left, steps back to the start of the turn, and gives its value.
    #[inline(always)]
    pub fn whole_turn(mut self) -> V::Value {
        self.step_back(ROLLS - 1);
        self.choose_among(&self.lattice.partial_runs);
        // The last choices go straight into the mean over the opening roll.
        let mut mean = self.floor.minus(self.floor);
        self.each_best(
            &self.lattice.full_runs,
            #[inline(always)]
            |_, _, best, probability| mean = mean.plus(best.times(probability.into())),
        );
        mean.plus(self.floor)
    }

    /// Changes the decision that is noted with a hold's value.
    #[inline(always)]
    pub fn tag(&mut self, hold: Slot, tag: Tag) {
        self.slots.set(hold, self.slots.get(hold).tagged(tag));
    }

    /// A hold's value at the point that has been reached.
    #[inline(always)]
    pub fn value(&self, hold: Slot) -> V::Value {
        self.slots.get(hold).plus(self.floor)
    }
}
