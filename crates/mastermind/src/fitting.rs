//! Finds the codes that fit some clues by backtracking, without listing the board.
//!
//! Black plus white depends only on how many pegs a code has of each colour. So the search first
//! finds the *blends* (multisets of colours) that fit those sums, and then the arrangements of
//! each blend that fit the blacks. Every row is one bit of a word, and all are tested at once.

use std::ops::ControlFlow;

use rand::{Rng, seq::SliceRandom};

use crate::code::Counts;
use crate::{Board, Code, Colour, Row, Rules};

/// A set of rows, one bit each.
type RowSet = u64;

const _: () = assert!(Rules::MAX_GUESSES <= RowSet::BITS as usize);

/// Whether some code fits all of `rows`, which are checked ones.
pub(crate) fn any_fits(board: Board, rows: &[Row]) -> bool {
    Fitter::new(board, rows).codes(&mut |_| ControlFlow::Break(())).is_break()
}

/// Some code that fits all of `rows`: the lowest, with colours and places in a random order.
pub(crate) fn random_fit(board: Board, rows: &[Row], random: &mut impl Rng) -> Option<Code> {
    let mut fitter = Fitter::new(board, rows);
    let mut blends = fitter.blends();
    blends.shuffle(random);
    fitter.shuffle(random);
    blends.iter().find_map(|blend| fitter.arrange(blend, &mut ControlFlow::Break).break_value())
}

/// A number from 0 to 15 for each row, bit-sliced: word `n` holds bit `n` of every number.
#[derive(Clone, Copy, Default)]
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

/// The search for one set of rows.
pub(crate) struct Fitter {
    board: Board,
    rows: RowSet,
    /// For each colour and `n`, the rows whose guess has more than `n` pegs of that colour.
    has: [[RowSet; Board::MAX_PEGS]; Board::MAX_COLOURS],
    /// For each place and colour, the rows whose guess has that colour there.
    at: [[RowSet; Board::MAX_COLOURS]; Board::MAX_PEGS],
    marks: Allowance,
    blacks: Allowance,
    /// The order in which colours are tried in each place.
    order: [[Colour; Board::MAX_COLOURS]; Board::MAX_PEGS],
}

impl Fitter {
    pub(crate) fn new(board: Board, rows: &[Row]) -> Self {
        let mut fitter = Self {
            board,
            rows: (1 << rows.len()) - 1,
            has: Default::default(),
            at: Default::default(),
            marks: Allowance::new(board, rows.iter().map(|row| row.clue.marks())),
            blacks: Allowance::new(board, rows.iter().map(|row| row.clue.black.into())),
            order: [std::array::from_fn(|index| Colour(index as u8)); Board::MAX_PEGS],
        };
        for (index, row) in rows.iter().enumerate() {
            let mut seen = [0; Board::MAX_COLOURS];
            for (place, colour) in row.guess.pegs().iter().map(|peg| peg.index()).enumerate() {
                fitter.at[place][colour] |= 1 << index;
                fitter.has[colour][seen[colour]] |= 1 << index;
                seen[colour] += 1;
            }
        }
        fitter
    }

    /// Makes the search try colours in a random order.
    pub(crate) fn shuffle(&mut self, random: &mut impl Rng) {
        for order in &mut self.order[..self.board.pegs()] {
            order[..self.board.colours()].shuffle(random);
        }
    }

    /// Visits every code that fits, until `visit` breaks off.
    pub(crate) fn codes<B>(
        &self,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.each_blend(&mut |blend| self.arrange(blend, visit))
    }

    /// Every blend that fits the rows' sums of black and white.
    pub(crate) fn blends(&self) -> Vec<Counts> {
        let mut blends = Vec::new();
        let _ = self.each_blend::<()>(&mut |&blend| {
            blends.push(blend);
            ControlFlow::Continue(())
        });
        blends
    }

    fn each_blend<B>(&self, visit: &mut impl FnMut(&Counts) -> ControlFlow<B>) -> ControlFlow<B> {
        self.blend(Counts::default(), 0, self.board.pegs(), self.marks, visit)
    }

    /// Shares `left` pegs among `colour` and those after it.
    fn blend<B>(
        &self,
        mut counts: Counts,
        colour: usize,
        left: usize,
        mut marks: Allowance,
        visit: &mut impl FnMut(&Counts) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if left == 0 {
            return visit(&counts);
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

    /// Visits every arrangement of `blend` that fits the rows' blacks, until `visit` breaks off.
    pub(crate) fn arrange<B>(
        &self,
        blend: &Counts,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut state = Arrangement { left: *blend, ..Arrangement::default() };
        let mut blacks = self.blacks;
        for place in 0..self.board.pegs() {
            let order = &self.order[place][..self.board.colours()];
            for &colour in order.iter().filter(|colour| blend[colour.index()] > 0) {
                state.open[place] |= self.at[place][colour.index()];
                state.choices[place][state.choice_count[place]] = colour;
                state.choice_count[place] += 1;
            }
            // A guessed colour that the blend lacks is a miss, however it is arranged.
            let Some(rest) = blacks.spend(0, self.rows & !state.open[place]) else {
                return ControlFlow::Continue(());
            };
            blacks = rest;
        }
        self.place(&mut state, 0, blacks, visit)
    }

    fn place<B>(
        &self,
        state: &mut Arrangement,
        place: usize,
        blacks: Allowance,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if place == self.board.pegs() {
            return visit(Code::from_fn(place, |place| state.pegs[place]));
        }
        let open = state.open[place];
        let (must_miss, must_hit) = (blacks.hits.spent(), blacks.misses.spent() & open);
        for choice in 0..state.choice_count[place] {
            let colour = state.choices[place][choice];
            let hit = self.at[place][colour.index()];
            if state.left[colour.index()] == 0 || (hit & must_miss) | (!hit & must_hit) != 0 {
                continue;
            }
            let Some(rest) = blacks.spend(hit, open & !hit) else { continue };
            state.pegs[place] = colour;
            state.left[colour.index()] -= 1;
            self.place(state, place + 1, rest, visit)?;
            state.left[colour.index()] += 1;
        }
        ControlFlow::Continue(())
    }
}

/// A blend that is being laid out from left to right.
#[derive(Default)]
struct Arrangement {
    pegs: [Colour; Board::MAX_PEGS],
    left: Counts,
    /// For each place, the rows that some colour of the blend would hit there.
    open: [RowSet; Board::MAX_PEGS],
    choices: [[Colour; Board::MAX_COLOURS]; Board::MAX_PEGS],
    choice_count: [usize; Board::MAX_PEGS],
}
