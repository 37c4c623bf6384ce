//! The secrets that are still possible, and how a guess splits them.

use fearless_simd::{Level, dispatch};

use super::flat::{Flat, MAX_CLASSES, classes};
use crate::colour::ColourSet;
use crate::fitting::{Fitter, taking};
use crate::{Board, Code, Row};

/// A code's place in its [`Pool`]. A *set* of secrets is a slice of these, in rising order.
pub(crate) type Id = u32;

/// The secrets of one position, with those of the same blend together.
pub(crate) struct Pool {
    pub(crate) board: Board,
    flats: Vec<Flat>,
    level: Level,
}

impl Pool {
    /// `codes` of the same blend should follow each other, or scoring is slower.
    pub(crate) fn new(board: Board, codes: impl IntoIterator<Item = Code>) -> Self {
        Self { board, flats: codes.into_iter().map(Flat::new).collect(), level: Level::new() }
    }

    /// Every code that fits `rows`.
    pub(crate) fn all(board: Board, rows: &[Row]) -> Self {
        let mut flats = Vec::new();
        let _ = Fitter::new(board, rows).each_code(&mut taking(|code| flats.push(Flat::new(code))));
        Self { board, flats, level: Level::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.flats.len()
    }

    /// The set of all its secrets.
    pub(crate) fn ids(&self) -> Vec<Id> {
        (0..self.flats.len() as Id).collect()
    }

    pub(crate) fn flat(&self, id: Id) -> &Flat {
        &self.flats[id as usize]
    }

    /// How many clues a guess can get, the winning one included.
    pub(crate) fn clue_count(&self) -> usize {
        self.board.clues().count()
    }

    /// The colours that no secret of `set` has.
    pub(crate) fn dead_colours(&self, set: &[Id]) -> ColourSet {
        let seen = set.iter().fold(0, |seen, &id| seen | self.flat(id).colours());
        !seen & ((1 << self.board.colours()) - 1)
    }

    /// The member of `set` that, as a guess, has the fewest *clashes*: secrets that get the same
    /// clue as an earlier one. `None` if each has more than `most`. Ties go to the lowest code.
    pub(crate) fn telling_member(&self, set: &[Id], most: usize) -> Option<(usize, Code)> {
        if set.len() > classes(self.board.pegs()) + most {
            return None;
        }
        dispatch!(self.level, _ => self.fewest_clashes(set, most))
    }

    #[inline(always)]
    fn fewest_clashes(&self, set: &[Id], most: usize) -> Option<(usize, Code)> {
        // A bit for each class. The two beyond 64 are those of a lone white and of a win.
        let mut seen = [0u64; MAX_CLASSES + 1];
        let (seen, mut best) = (&mut seen[..set.len()], None);
        for (index, &id) in set.iter().enumerate() {
            let (guess, mut own) = (self.flat(id), seen[index]);
            // Clues are the same both ways round, so each pair is scored once.
            for (seen, &later) in seen[index + 1..].iter_mut().zip(&set[index + 1..]) {
                let class = 1 << guess.class(self.flat(later));
                (own, *seen) = (own | class, *seen | class);
            }
            let clashes = set.len() - 1 - own.count_ones() as usize;
            if clashes <= most && best.is_none_or(|best| (clashes, guess.code) < best) {
                best = Some((clashes, guess.code));
            }
        }
        best
    }

    /// Sorts `set` by the clue that `guess` would get.
    pub(crate) fn split(&self, set: &[Id], guess: Code) -> Split {
        dispatch!(self.level, _ => self.counting_sort(set, &Flat::new(guess)))
    }

    #[inline(always)]
    fn counting_sort(&self, set: &[Id], guess: &Flat) -> Split {
        let (len, classes) = (set.len(), classes(self.board.pegs()));
        let (mut ids, mut ends) = ([set, set].concat(), [0; MAX_CLASSES]);
        let (sorted, class_of) = ids.split_at_mut(len);
        for slot in class_of.iter_mut() {
            let class = guess.class(self.flat(*slot));
            *slot = class as Id;
            ends[class] += 1;
        }
        let mut start = 0;
        for end in &mut ends[..classes] {
            (*end, start) = (start, start + *end);
        }
        for (&id, &class) in set.iter().zip(&*class_of) {
            sorted[ends[class as usize] as usize] = id;
            ends[class as usize] += 1;
        }
        Split { ids, ends, win: classes - 1 }
    }
}

/// A set, divided into *parts* by the clue that one guess gets.
pub(crate) struct Split {
    ids: Vec<Id>,
    ends: [u32; MAX_CLASSES],
    win: usize,
}

impl Split {
    /// The parts that are left to solve, with their classes.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (usize, &[Id])> {
        (0..self.win).map(|class| (class, self.part(class))).filter(|(_, part)| !part.is_empty())
    }

    /// The size of every class, the winning one last.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        (0..=self.win).map(|class| self.part(class).len()).collect()
    }

    /// Whether the guess is one of the secrets.
    pub(crate) fn wins(&self) -> bool {
        !self.part(self.win).is_empty()
    }

    fn part(&self, class: usize) -> &[Id] {
        let start = class.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.ids[start as usize..self.ends[class] as usize]
    }
}
