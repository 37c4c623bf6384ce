//! Drops guesses that are the same as a lower one in all but name.
//!
//! A guess is dropped only when some relabelling that keeps the position turns it into a lower
//! code. So the lowest of equally good guesses always stays, and ties fall as they would without.

use fearless_simd::{dispatch, prelude::*};

use super::guesses::Guesses;
use super::kernel::{Table, look_up};
use crate::colour::ColourSet;
use crate::{Board, Code};

/// Up to this many pegs, every order of the places is tried; beyond, every swap of two.
const MAX_PEGS_PERMUTED: usize = 6;

type Places = [u8; Board::MAX_PEGS];

const SAME_PLACES: Places = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const SAME_COLOURS: Table = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Turns a code into one whose peg `p` is `colours[pegs[places[p]]]`.
#[derive(Clone, Copy, PartialEq)]
struct Mapping {
    places: Places,
    colours: Table,
}

impl Mapping {
    const IDENTITY: Self = Self { places: SAME_PLACES, colours: SAME_COLOURS };

    /// This mapping, extended to the `free` colours so that it keeps `guess`, if it can be.
    fn keeping(mut self, guess: Code, free: ColourSet) -> Option<Self> {
        let mut open = free;
        for (peg, &place) in guess.pegs().iter().zip(&self.places) {
            let from = guess.pegs()[usize::from(place)].index();
            if open >> from & free >> peg.0 & 1 == 1 {
                open &= !(1 << from);
                self.colours[from] = peg.0;
            } else if open >> from & 1 == 1 || self.colours[from] != peg.0 {
                return None;
            }
        }
        Some(self)
    }
}

/// The relabellings that leave every guess so far as it is.
#[derive(Clone, Default)]
pub(crate) struct Symmetry {
    /// The colours that no guess has used. They can be exchanged at will.
    free: ColourSet,
    /// Those that move places.
    mappings: Vec<Mapping>,
}

impl Symmetry {
    /// Before the first guess.
    pub(crate) fn new(board: Board) -> Self {
        let mut orders = vec![SAME_PLACES];
        for place in 1..board.pegs() {
            let sources = if board.pegs() <= MAX_PEGS_PERMUTED { orders.len() } else { 1 };
            for (source, other) in (0..sources).flat_map(|s| (0..place).map(move |o| (s, o))) {
                let mut order = orders[source];
                order.swap(place, other);
                orders.push(order);
            }
        }
        let mappings = orders[1..].iter().map(|&places| Mapping { places, ..Mapping::IDENTITY });
        Self { free: (1 << board.colours()) - 1, mappings: mappings.collect() }
    }

    /// What is left after `guess`.
    pub(crate) fn after(&self, guess: Code) -> Self {
        Self {
            free: guess.pegs().iter().fold(self.free, |free, peg| free & !(1 << peg.0)),
            mappings: self.mappings.iter().filter_map(|m| m.keeping(guess, self.free)).collect(),
        }
    }

    /// Whether it would drop any guess that the `dead` colours alone wouldn't.
    pub(crate) fn helps(&self, dead: ColourSet) -> bool {
        !self.mappings.is_empty() || (self.free & !dead).count_ones() > 1
    }

    /// The guesses that are worth trying, when no secret has any of the `dead` colours.
    pub(crate) fn narrow(&self, guesses: &Guesses, dead: ColourSet) -> Guesses {
        let alike = [(dead, guesses.board.repeats()), (self.free & !dead, false)];
        let alike = alike.iter().filter(|(colours, _)| colours.count_ones() > 1);
        let alike: Vec<_> = alike.map(|&(colours, merge)| Alike::new(colours, merge)).collect();
        guesses.only(&dispatch!(guesses.level, simd => self.lowest(simd, guesses, &alike)))
    }

    /// For each vector of guesses, the lanes that no mapping makes lower.
    #[inline(always)]
    fn lowest<S: Simd>(&self, simd: S, guesses: &Guesses, alike: &[Alike]) -> Vec<u64> {
        let pegs = guesses.board.pegs();
        let mut image = [S::u8s::splat(simd, 0); Board::MAX_PEGS];
        let mut kept = Vec::new();
        for start in (0..guesses.len()).step_by(S::u8s::LEN) {
            let (vector, mut lanes) = (guesses.vector::<S>(start), guesses.lanes::<S>(start));
            for mapping in [&Mapping::IDENTITY].into_iter().chain(&self.mappings) {
                for (peg, &place) in image[..pegs].iter_mut().zip(&mapping.places) {
                    *peg = look_up(simd, mapping.colours, vector.pegs(simd, place.into()));
                }
                for alike in alike {
                    alike.rename(simd, &mut image[..pegs]);
                }
                let mut lower = 0;
                for (place, peg) in image[..pegs].iter().enumerate().rev() {
                    let own = vector.pegs(simd, place);
                    lower = peg.simd_lt(own).to_bitmask() | peg.simd_eq(own).to_bitmask() & lower;
                }
                lanes &= !lower;
                if lanes == 0 {
                    break;
                }
            }
            kept.push(lanes);
        }
        kept
    }
}

/// Colours that can stand in for each other.
struct Alike {
    /// 1 for each of them.
    members: Table,
    /// What the first, second, … of them in a code is renamed to.
    names: Table,
}

impl Alike {
    /// With `merge`, they can all be replaced by the lowest.
    fn new(colours: ColourSet, merge: bool) -> Self {
        let members: Table = std::array::from_fn(|colour| (colours >> colour & 1) as u8);
        let mut in_order = SAME_COLOURS;
        in_order.sort_by_key(|&colour| members[usize::from(colour)] == 0);
        Self { members, names: if merge { [in_order[0]; 16] } else { in_order } }
    }

    /// Renames them in the order in which they first appear, which gives the lowest code.
    #[inline(always)]
    fn rename<S: Simd>(&self, simd: S, pegs: &mut [S::u8s]) {
        let none = S::u8s::splat(simd, 0);
        let (mut old, mut named) = ([none; Board::MAX_PEGS], none);
        for place in 0..pegs.len() {
            old[place] = pegs[place];
            let mut is_new = look_up(simd, self.members, old[place]);
            let mut name = is_new.simd_eq(0).select(old[place], look_up(simd, self.names, named));
            for earlier in 0..place {
                let same = old[earlier].simd_eq(old[place]);
                (name, is_new) = (same.select(pegs[earlier], name), same.select(none, is_new));
            }
            pegs[place] = name;
            named += is_new;
        }
    }
}
