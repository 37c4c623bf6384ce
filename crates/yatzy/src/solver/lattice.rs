//! The lattice of holds: every multiset of dice, linked to those with one die more or fewer.

use std::{collections::HashMap, ops::Range, sync::OnceLock};

use spillebord_core::Die;

use super::LANES;
use crate::{Rules, hand::Hand};

/// A hold's place in the lattice. It is kept multiplied by [`LANES`], as the offset of the
/// hold's vector, so that the inner loops do no arithmetic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u16);

impl Slot {
    /// The hold of no dice.
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub fn new(index: usize) -> Self {
        Self((index * LANES) as u16)
    }

    /// The hold that is `steps` further on. Loops that step so need no multiplication.
    #[inline(always)]
    pub fn moved(self, steps: i16) -> Self {
        Self(self.0.wrapping_add_signed(steps * LANES as i16))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.offset() / LANES
    }

    #[inline(always)]
    pub fn offset(self) -> usize {
        self.0.into()
    }
}

/// Neighbouring holds that have equally many different faces.
pub struct Run {
    /// The first of them.
    pub first: Slot,
    /// How many different faces each has.
    pub faces: usize,
    /// For each of them in turn, the `faces` holds with one die fewer.
    pub shrunk: Vec<Slot>,
    /// For each of them, the probability that one roll of as many dice shows it.
    pub probabilities: Vec<f32>,
}

/// Every hold, smallest first. The last ones hold all the dice, and are called full.
pub struct Lattice {
    pub holds: Vec<Hand>,
    /// For each hold that isn't full, the six with one die more.
    pub grown: Vec<[Slot; 6]>,
    /// The holds that are neither empty nor full.
    pub partial_runs: Vec<Run>,
    pub full_runs: Vec<Run>,
}

impl Lattice {
    pub fn of(rules: Rules) -> &'static Self {
        static LATTICES: [OnceLock<Lattice>; 2] = [const { OnceLock::new() }; 2];
        LATTICES[rules.dice() - 5].get_or_init(|| Self::new(rules.dice()))
    }

    fn new(dice: usize) -> Self {
        let mut holds: Vec<_> = (0..=dice).flat_map(Hand::all).collect();
        holds.sort_by_key(|hold| (hold.len(), hold.faces().count()));
        let slots: HashMap<_, _> = holds.iter().zip((0..).map(Slot::new)).collect();
        let (partial, full) = holds.split_at(holds.partition_point(|hold| hold.len() < dice));
        let grown = partial.iter().map(|hold| Die::ALL.map(|die| slots[&hold.with(die)])).collect();
        let run = |run: &[Hand]| {
            let shrunk = run.iter().flat_map(|hold| hold.faces().map(|die| hold.without(die)));
            let shrunk = shrunk.map(|hold| slots[&hold]).collect();
            let probabilities = run.iter().map(probability).collect();
            Run { first: slots[&run[0]], faces: run[0].faces().count(), shrunk, probabilities }
        };
        let [partial_runs, full_runs] = [&partial[1..], full].map(|holds| {
            holds.chunk_by(|a, b| a.faces().count() == b.faces().count()).map(run).collect()
        });
        Self { holds, grown, partial_runs, full_runs }
    }

    /// The indices of the full holds.
    #[inline(always)]
    pub fn full(&self) -> Range<usize> {
        self.grown.len()..self.holds.len()
    }

    /// The hold with `die` added to one that isn't full.
    pub fn with(&self, hold: Slot, die: Die) -> Slot {
        self.grown[hold.index()][usize::from(die.pips() - 1)]
    }

    /// Every hold that can be made from `hand`, from the empty one to the hand itself.
    pub fn within(&self, hand: Hand) -> Vec<Slot> {
        let mut holds = Vec::with_capacity(1 << hand.len());
        holds.push(Slot::EMPTY);
        for face in hand.faces() {
            // Each further die of this face extends the holds that the one before it made.
            for index in 0..holds.len() * usize::from(hand.count(face)) {
                holds.push(self.with(holds[index], face));
            }
        }
        holds
    }
}

/// The multinomial coefficient over the number of ordered rolls.
fn probability(hand: &Hand) -> f32 {
    let factorial = |n: usize| (1..=n).product::<usize>();
    let alike: usize = hand.faces().map(|face| factorial(hand.count(face).into())).product();
    (factorial(hand.len()) / alike) as f32 / 6_u32.pow(hand.len() as u32) as f32
}
