//! Finds the codes that fit by meeting in the middle, in a time that no rows can make long.
//!
//! Half a code has at most 248,832 forms, of 4,368 blends. Blacks add up over the places, so the
//! right halves are filed by the blacks that they give the rows, and each left half looks up those
//! that it lacks. Black plus white depends on the two blends alone, and is then tested for 64 right
//! blends at once.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::backtrack::{Part, unpack};
use super::tally::{Lanes, Tally};
use super::{ClueSet, Fitter, taking};
use crate::code::Counts;
use crate::{Board, Clue, Code, Row};

const LANES: usize = Lanes::BITS as usize;
const MAX_HALF: usize = Board::MAX_PEGS.div_ceil(2);
/// So many words are merged in the time of one step.
const MERGES_PER_STEP: usize = 8;
/// Opening a file takes as long as so many steps.
const STEPS_PER_FILE: usize = 12;

/// Some right blends, of the 64 that share a word.
#[derive(Clone, Copy)]
struct Blends {
    word: usize,
    lanes: Lanes,
}

/// Right halves that give the same blacks to every row, and `black` to the guess in question.
struct Filed {
    word: u8,
    black: u8,
    lanes: Lanes,
}

/// For each word of right blends and each number of blacks for the guess in question, the blends
/// that can be arranged with a left one so that every row gets its blacks.
type Reach = Vec<[Lanes; Board::MAX_PEGS + 1]>;

/// The search for one set of rows.
pub(super) struct Halves {
    fitter: Fitter,
    /// The first place of the right half.
    middle: usize,
    /// The blends of the guesses, each with its sum of black and white.
    sums: Vec<(Counts, usize)>,
    /// The guess in question, with four bits for each place.
    guess: Option<u64>,
    right: Vec<Counts>,
    /// For each word, colour and `n`, the right blends with more than `n` pegs of that colour.
    has: Vec<[[Lanes; MAX_HALF]; Board::MAX_COLOURS]>,
    /// Which of the files holds the right halves that give the rows these blacks.
    index: FxHashMap<Tally, usize>,
    files: Vec<Vec<Filed>>,
    work: Cell<usize>,
}

impl Halves {
    /// Files the right halves. Give a `guess` in order to ask for its clues.
    pub(super) fn new(board: Board, rows: &[Row], guess: Option<Code>) -> Self {
        let mut sums = Vec::from_iter(rows.iter().map(|r| (r.guess.counts(), r.clue.marks())));
        sums.sort_unstable();
        sums.dedup();
        let (fitter, middle) = (Fitter::new(board, rows), board.pegs() / 2);
        let right = blends(&fitter, board.pegs() - middle);
        let has = right.chunks(LANES).map(sliced).collect();
        let (guess, (index, files, work)) = (guess.map(pack), Default::default());
        Self { fitter, middle, sums, guess, right, has, index, files, work }.filed()
    }

    fn filed(mut self) -> Self {
        let (mut index, mut files) = (FxHashMap::default(), Vec::<Vec<Filed>>::new());
        for (number, &blend) in self.right.iter().enumerate() {
            let (word, lanes) = ((number / LANES) as u8, 1 << (number % LANES));
            self.fitter.each_part(blend, self.middle, &mut |part| {
                let black = self.black(part, self.middle..self.fitter.board.pegs());
                let file = *index.entry(self.given(part)).or_insert_with(|| {
                    files.push(Vec::new());
                    files.len() - 1
                });
                let mut latest = files[file].iter_mut().rev().take_while(|old| old.word == word);
                match latest.find(|old| old.black == black) {
                    Some(old) => old.lanes |= lanes,
                    None => files[file].push(Filed { word, black, lanes }),
                }
                self.spend(1);
            });
        }
        self.spend(STEPS_PER_FILE * files.len());
        (self.index, self.files) = (index, files);
        self
    }

    /// The work so far, in steps of backtracking or what takes about as long.
    pub(super) fn work(&self) -> u64 {
        self.fitter.steps() + self.work.get() as u64
    }

    /// The codes that fit, or `most` of them.
    pub(super) fn codes(&self, most: usize) -> Vec<Code> {
        let pairs = blends(&self.fitter, self.middle).into_iter().flat_map(|left| {
            let partners = self.partners(left, &self.reach(left)).into_iter();
            partners.flat_map(Blends::numbers).map(move |number| (left, self.right[number]))
        });
        pairs.flat_map(|(left, right)| self.join(left, right)).take(most).collect()
    }

    /// Adds the clues that `guess`, the one in question, gets from the codes that fit.
    pub(super) fn add_clues(&self, guess: Code, clues: &mut ClueSet) {
        for left in blends(&self.fitter, self.middle) {
            let (reach, (shared, unmatched)) = (self.reach(left), matched(left, guess.counts()));
            for Blends { word, lanes } in self.partners(left, &reach) {
                let more = self.marks(word, &unmatched);
                for marks in shared..=Board::MAX_PEGS.min(shared + MAX_HALF) {
                    let lanes = lanes & more.equal_to(marks - shared);
                    let blacks = (0..=marks).filter(|&black| reach[word][black] & lanes != 0);
                    blacks.for_each(|b| clues.insert(Clue::new(b as u8, (marks - b) as u8)));
                }
                self.spend(3);
            }
        }
    }

    fn reach(&self, left: Counts) -> Reach {
        let mut wanted = Vec::new();
        self.fitter.each_part(left, 0, &mut |part| {
            let file = self.index.get(&part.wanted);
            wanted.extend(file.map(|&file| (file, self.black(part, 0..self.middle))));
            self.spend(1);
        });
        wanted.sort_unstable();
        wanted.dedup();
        let mut reach = vec![[0; _]; self.has.len()];
        for (file, black) in wanted {
            for filed in &self.files[file] {
                reach[usize::from(filed.word)][usize::from(black + filed.black)] |= filed.lanes;
            }
            self.spend(2 + self.files[file].len() / MERGES_PER_STEP);
        }
        reach
    }

    /// The right blends within `reach` that, with `left`, give every row its black plus white.
    fn partners(&self, left: Counts, reach: &Reach) -> Vec<Blends> {
        let repeats = self.fitter.board.repeats();
        let within = |(word, reach): (usize, &[Lanes; _])| {
            let taken = self.has[word].iter().zip(left).filter(|&(_, count)| count > 0 && !repeats);
            let lanes = reach.iter().fold(0, |any, lanes| any | lanes);
            Blends { word, lanes: taken.fold(lanes, |lanes, (has, _)| lanes & !has[0]) }
        };
        let mut partners = Vec::from_iter(reach.iter().enumerate().map(within));
        partners.retain(|blends| blends.lanes != 0);
        self.spend(reach.len() / 2);
        for &(guess, sum) in &self.sums {
            if partners.is_empty() {
                break;
            }
            let (shared, unmatched) = matched(left, guess);
            self.spend(4 + partners.len());
            partners.retain_mut(|Blends { word, lanes }| {
                *lanes &= self.marks(*word, &unmatched).equal_to(sum - shared);
                *lanes != 0
            });
        }
        partners
    }

    /// How many of the `unmatched` pegs of a guess each right blend of a word has.
    fn marks(&self, word: usize, unmatched: &[(usize, usize)]) -> Tally {
        let has = unmatched.iter().map(|&(colour, nth)| self.has[word][colour][nth]);
        has.fold(Tally::default(), Tally::plus)
    }

    /// The codes of two blends that give every row its blacks.
    fn join(&self, left: Counts, right: Counts) -> Vec<Code> {
        let (mut lefts, mut codes) = (Vec::new(), Vec::new());
        self.fitter.each_part(left, 0, &mut |part| lefts.push(part));
        self.fitter.each_part(right, self.middle, &mut |right| {
            let given = self.given(right);
            let fitting = lefts.iter().filter(|left| left.wanted == given);
            codes.extend(fitting.map(|l| unpack(l.pegs | right.pegs, self.fitter.board.pegs())));
        });
        codes
    }

    /// The blacks that a half gives each row.
    fn given(&self, part: Part) -> Tally {
        self.fitter.blacks().less(part.wanted).expect("a row wants no more than it had")
    }

    /// The blacks that a half in these places gives the guess in question.
    fn black(&self, part: Part, places: std::ops::Range<usize>) -> u8 {
        let same = |guess: u64| places.filter(|p| (guess ^ part.pegs) >> (4 * p) & 15 == 0).count();
        self.guess.map_or(0, same) as u8
    }

    fn spend(&self, steps: usize) {
        self.work.update(|work| work + steps);
    }
}

impl Blends {
    /// Their places in the list of right blends.
    fn numbers(self) -> impl Iterator<Item = usize> {
        let lanes = (0..LANES).filter(move |lane| self.lanes >> lane & 1 == 1);
        lanes.map(move |lane| self.word * LANES + lane)
    }
}

fn blends(fitter: &Fitter, pegs: usize) -> Vec<Counts> {
    let mut blends = Vec::new();
    let _ = fitter.each_blend_of(pegs, &mut taking(|blend| blends.push(blend)));
    blends
}

/// For each colour and `n`, those of up to 64 blends that have more than `n` pegs of that colour.
fn sliced(blends: &[Counts]) -> [[Lanes; MAX_HALF]; Board::MAX_COLOURS] {
    let mut has = [[0; _]; _];
    for (lane, blend) in blends.iter().enumerate() {
        for (has, &count) in has.iter_mut().zip(blend) {
            has.iter_mut().take(count.into()).for_each(|lanes| *lanes |= 1 << lane);
        }
    }
    has
}

/// How many pegs of a guess a left blend matches; and the others, each as its colour and how many
/// of that colour a right blend must exceed to match it.
fn matched(left: Counts, guess: Counts) -> (usize, Vec<(usize, usize)>) {
    let shared = left.iter().zip(guess).map(|(&left, guess)| usize::from(left.min(guess))).sum();
    let others = |colour: usize| usize::from(guess[colour].saturating_sub(left[colour]));
    let pegs = |colour| (0..others(colour).min(MAX_HALF)).map(move |nth| (colour, nth));
    (shared, (0..Board::MAX_COLOURS).flat_map(pegs).collect())
}

fn pack(code: Code) -> u64 {
    code.pegs().iter().rev().fold(0, |pegs, peg| pegs << 4 | u64::from(peg.0))
}
