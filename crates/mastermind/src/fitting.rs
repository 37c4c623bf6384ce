//! Finds the codes that fit some clues by backtracking, without listing the board.
//!
//! Black plus white depends only on how many pegs a code has of each colour. So the search first
//! finds the *blends* (multisets of colours) that fit those sums, and then the arrangements of
//! each blend that fit the blacks. Every row is one bit of a word, and all are tested at once.

use std::{convert::Infallible, ops::ControlFlow};

use rustc_hash::FxHashSet;

use crate::code::Counts;
use crate::colour::{ColourSet, members};
use crate::{Board, Code, Colour, Row, Rules};

/// A dead end is remembered if it took this many steps to find it out.
const MIN_STEPS_TO_REMEMBER: u64 = 16;
/// A table this full is emptied.
const MAX_DEAD_ENDS: usize = 900_000;

/// A set of rows, one bit each.
type RowSet = u64;

const _: () = assert!(Rules::MAX_GUESSES <= RowSet::BITS as usize);

/// Whether some code fits all of `rows`, which are checked ones.
pub(crate) fn any_fits(board: Board, rows: &[Row]) -> bool {
    let agrees = |(index, row): (usize, &Row)| rows[..index].iter().all(|r| may_agree(row, r));
    rows.iter().enumerate().all(agrees) && Fitter::new(board, rows).first().is_some()
}

/// Each peg in which two guesses differ accounts for at most one black between their clues. The
/// search would notice that only at the last places.
fn may_agree(one: &Row, other: &Row) -> bool {
    let same = usize::from(one.guess.clue(other.guess).black);
    usize::from(one.clue.black.abs_diff(other.clue.black)) + same <= one.guess.pegs().len()
}

/// A number from 0 to 15 for each row, bit-sliced: word `n` holds bit `n` of every number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Tally([RowSet; 4]);

impl Tally {
    fn new(numbers: impl Iterator<Item = usize>) -> Self {
        let mut tally = Self::default();
        for (row, number) in numbers.enumerate() {
            for (bit, word) in tally.0.iter_mut().enumerate() {
                *word |= (number as RowSet >> bit & 1) << row;
            }
        }
        tally
    }

    /// The rows whose number is 0.
    fn spent(self) -> RowSet {
        !self.0.iter().fold(0, |any, word| any | word)
    }

    /// One less in each of `rows`; `None` if that would take any below 0.
    fn minus(mut self, mut rows: RowSet) -> Option<Self> {
        for word in &mut self.0 {
            (*word, rows) = (*word ^ rows, !*word & rows);
        }
        (rows == 0).then_some(self)
    }

    /// Each number less that of `other`; `None` if that would take any below 0.
    fn less(mut self, other: Self) -> Option<Self> {
        let mut borrow = 0;
        for (word, taken) in self.0.iter_mut().zip(other.0) {
            (*word, borrow) = (*word ^ taken ^ borrow, !*word & (taken | borrow) | taken & borrow);
        }
        (borrow == 0).then_some(self)
    }

    /// One more in each of `rows`.
    fn plus(mut self, mut rows: RowSet) -> Self {
        for word in &mut self.0 {
            (*word, rows) = (*word ^ rows, *word & rows);
        }
        self
    }
}

/// How many more pegs may hit each row, and how many may miss it.
#[derive(Clone, Copy)]
struct Allowance {
    hits: Tally,
    misses: Tally,
}

impl Allowance {
    fn new(board: Board, hits: impl Iterator<Item = usize> + Clone) -> Self {
        let misses = Tally::new(hits.clone().map(|hits| board.pegs() - hits));
        Self { hits: Tally::new(hits), misses }
    }

    fn spend(self, hit: RowSet, missed: RowSet) -> Option<Self> {
        Some(Self { hits: self.hits.minus(hit)?, misses: self.misses.minus(missed)? })
    }
}

/// A blend that is being laid out from left to right.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    /// Four bits for each place: a word stays in a register, where an array wouldn't.
    pegs: u64,
    placed: u8,
    /// How many pegs are yet to be placed: four bits for each colour.
    left: u64,
    /// The colours that they have.
    colours: ColourSet,
    blacks: Allowance,
}

impl Partial {
    /// The pegs that are placed.
    pub(crate) fn code(&self) -> Code {
        Code::from_fn(self.placed.into(), |place| Colour((self.pegs >> (4 * place) & 15) as u8))
    }
}

/// What a search has done so far.
#[derive(Default)]
struct Trail {
    steps: u64,
    found: u64,
    /// Pegs placed, pegs left that can still hit, and hits wanted, from which no code was reached.
    /// Where guesses are much alike, the same dead end is met in millions of ways.
    dead_ends: FxHashSet<(u8, u64, Tally)>,
}

/// The search for one set of rows.
pub(crate) struct Fitter {
    pub(crate) board: Board,
    rows: RowSet,
    /// For each colour and `n`, the rows whose guess has more than `n` pegs of that colour.
    has: [[RowSet; Board::MAX_PEGS]; Board::MAX_COLOURS],
    /// For each colour and place, the rows whose guess has that colour there.
    at: [[RowSet; Board::MAX_PEGS]; Board::MAX_COLOURS],
    /// For each colour and place, how often each row's guess has that colour from there on.
    onwards: [[Tally; Board::MAX_PEGS + 1]; Board::MAX_COLOURS],
    /// For each place, the four bits of each colour that some guess has from there on.
    can_hit: [u64; Board::MAX_PEGS],
    marks: Allowance,
    blacks: Allowance,
}

impl Fitter {
    pub(crate) fn new(board: Board, rows: &[Row]) -> Self {
        let mut fitter = Self {
            board,
            rows: (1 << rows.len()) - 1,
            has: Default::default(),
            at: Default::default(),
            onwards: Default::default(),
            can_hit: Default::default(),
            marks: Allowance::new(board, rows.iter().map(|row| row.clue.marks())),
            blacks: Allowance::new(board, rows.iter().map(|row| row.clue.black.into())),
        };
        for (index, row) in rows.iter().enumerate() {
            let mut seen = [0; Board::MAX_COLOURS];
            for (place, colour) in row.guess.pegs().iter().map(|peg| peg.index()).enumerate() {
                fitter.at[colour][place] |= 1 << index;
                fitter.has[colour][seen[colour]] |= 1 << index;
                fitter.can_hit[..=place].iter_mut().for_each(|mask| *mask |= 15 << (4 * colour));
                seen[colour] += 1;
            }
        }
        for (onwards, at) in fitter.onwards.iter_mut().zip(&fitter.at).take(board.colours()) {
            for place in (0..board.pegs()).rev() {
                onwards[place] = onwards[place + 1].plus(at[place]);
            }
        }
        fitter
    }

    /// The first code that the search finds.
    pub(crate) fn first(&self) -> Option<Code> {
        self.each_code(&mut ControlFlow::Break).break_value()
    }

    /// Visits every code that fits, blend by blend, until `visit` breaks off.
    pub(crate) fn each_code<B>(&self, visit: &mut impl Visit<Code, B>) -> ControlFlow<B> {
        let mut trail = Trail::default();
        self.each_blend(&mut |blend| match self.begin(blend) {
            Some(partial) => self.complete(partial, &mut trail, visit),
            None => ControlFlow::Continue(()),
        })
    }

    /// Visits every blend that fits the rows' sums of black and white.
    pub(crate) fn each_blend<B>(&self, visit: &mut impl Visit<Counts, B>) -> ControlFlow<B> {
        self.blend(Counts::default(), 0, self.board.pegs(), self.marks, visit)
    }

    /// Shares `left` pegs among `colour` and those after it.
    fn blend<B>(
        &self,
        mut counts: Counts,
        colour: usize,
        left: usize,
        mut marks: Allowance,
        visit: &mut impl Visit<Counts, B>,
    ) -> ControlFlow<B> {
        if left == 0 {
            return visit(counts);
        }
        if colour == self.board.colours() {
            return ControlFlow::Continue(());
        }
        self.blend(counts, colour + 1, left, marks, visit)?;
        let most = if self.board.repeats() { left } else { 1 };
        for (count, &hit) in (1..=most).zip(&self.has[colour]) {
            let Some(rest) = marks.spend(hit, self.rows & !hit) else { break };
            (marks, counts[colour]) = (rest, count as u8);
            self.blend(counts, colour + 1, left - count, marks, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// The blend with no peg placed, unless it is plain that no arrangement of it fits.
    pub(crate) fn begin(&self, blend: Counts) -> Option<Partial> {
        let mut partial = Partial { pegs: 0, placed: 0, left: 0, colours: 0, blacks: self.blacks };
        for (colour, &count) in blend[..self.board.colours()].iter().enumerate() {
            partial.left |= u64::from(count) << (4 * colour);
            match count {
                0 => self.run_out(&mut partial, colour)?,
                _ => partial.colours |= 1 << colour,
            }
        }
        Some(partial)
    }

    /// With no more of `colour` to place, every later peg of it in a guess is a miss.
    #[inline(always)]
    fn run_out(&self, partial: &mut Partial, colour: usize) -> Option<()> {
        partial.colours &= !(1 << colour);
        let later = self.onwards[colour][usize::from(partial.placed)];
        partial.blacks.misses = partial.blacks.misses.less(later)?;
        Some(())
    }

    /// Every way of placing the next peg that the rows' blacks allow.
    pub(crate) fn extend(&self, partial: &Partial) -> impl Iterator<Item = Partial> {
        let place = usize::from(partial.placed);
        let open = members(partial.colours).fold(0, |rows, colour| rows | self.at[colour][place]);
        let (must_miss, must_hit) = (partial.blacks.hits.spent(), partial.blacks.misses.spent());
        // Gathered without a branch, since which colours pass can't be predicted.
        let allowed = members(partial.colours).fold(0, |allowed, colour| {
            let hit = self.at[colour][place];
            allowed | ColourSet::from(hit & must_miss | open & !hit & must_hit == 0) << colour
        });
        members(allowed).filter_map(move |colour| self.put(*partial, colour, open))
    }

    /// Places `colour` next. The `open` rows are those whose peg there isn't counted yet.
    #[inline(always)]
    fn put(&self, mut next: Partial, colour: usize, open: RowSet) -> Option<Partial> {
        let hit = self.at[colour][usize::from(next.placed)];
        next.blacks = next.blacks.spend(hit, open & !hit)?;
        next.pegs |= (colour as u64) << (4 * next.placed);
        next.placed += 1;
        next.left -= 1 << (4 * colour);
        if next.left >> (4 * colour) & 15 == 0 {
            self.run_out(&mut next, colour)?;
        }
        Some(next)
    }

    fn complete<B>(
        &self,
        partial: Partial,
        trail: &mut Trail,
        visit: &mut impl Visit<Code, B>,
    ) -> ControlFlow<B> {
        trail.steps += 1;
        if partial.colours == 0 {
            trail.found += 1;
            return visit(partial.code());
        }
        let Partial { placed, left, blacks, .. } = partial;
        let state = (placed, left & self.can_hit[usize::from(placed)], blacks.hits);
        if trail.dead_ends.contains(&state) {
            return ControlFlow::Continue(());
        }
        let Trail { steps, found, .. } = *trail;
        self.extend(&partial).try_for_each(|next| self.complete(next, trail, visit))?;
        if trail.found == found && trail.steps - steps >= MIN_STEPS_TO_REMEMBER {
            if trail.dead_ends.len() >= MAX_DEAD_ENDS {
                trail.dead_ends.clear();
            }
            trail.dead_ends.insert(state);
        }
        ControlFlow::Continue(())
    }
}

/// A visitor that hands everything to `take`, and never breaks off.
pub(crate) fn taking<T>(mut take: impl FnMut(T)) -> impl Visit<T, Infallible> {
    move |found| {
        take(found);
        ControlFlow::Continue(())
    }
}

/// Is shown each thing that a search finds, and may break it off.
pub(crate) trait Visit<T, B>: FnMut(T) -> ControlFlow<B> {}

impl<T, B, F: FnMut(T) -> ControlFlow<B>> Visit<T, B> for F {}

#[cfg(test)]
mod tests {
    use spillebord_core::random_stream;

    use super::*;

    /// Such guesses lead the search into the same dead ends again and again.
    #[test]
    fn no_code_is_lost_after_guesses_that_are_much_alike() {
        for seed in 0..30 {
            let (board, random) = (Board::new(8, 4, true).unwrap(), &mut random_stream(seed, 0));
            let (secret, base) = (board.random_code(random), board.random_code(random));
            let vary = |_| {
                let pegs = [&base.pegs()[..5], &board.random_code(random).pegs()[5..]].concat();
                let guess = board.code(&pegs).unwrap();
                Row { guess, clue: secret.clue(guess) }
            };
            let (rows, mut found) = (Vec::from_iter((0..2 + seed % 3).map(vary)), Vec::new());
            let _ = Fitter::new(board, &rows).each_code(&mut taking(|code| found.push(code)));
            found.sort();
            let fitting = board.codes().filter(|&code| rows.iter().all(|row| row.fits(code)));
            assert_eq!(found, Vec::from_iter(fitting), "{rows:?}");
        }
    }
}
