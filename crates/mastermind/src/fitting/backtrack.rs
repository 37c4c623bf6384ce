//! Finds the codes that fit some clues by backtracking, without listing the board.
//!
//! Black plus white depends only on how many pegs a code has of each colour. So the search first
//! finds the *blends* (multisets of colours) that fit those sums, and then the arrangements of
//! each blend that fit the blacks. Every row is one bit of a word, and all are tested at once.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::Visit;
use super::tally::{Allowance, Lanes, Tally};
use crate::code::Counts;
use crate::colour::{ColourSet, members};
use crate::{Board, Code, Colour, Row};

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
        unpack(self.pegs, self.placed.into())
    }

    /// Moves a peg of `colour` from those that are left to the next place.
    #[inline(always)]
    fn take(&mut self, colour: usize) {
        self.pegs |= (colour as u64) << (4 * self.placed);
        self.placed += 1;
        self.left -= 1 << (4 * colour);
        self.colours &= !(ColourSet::from(self.left >> (4 * colour) & 15 == 0) << colour);
    }
}

/// Some places of a code, filled.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// Four bits for each place, which are 0 in the other places.
    pub(super) pegs: u64,
    /// The blacks that each row wants from the other places.
    pub(super) wanted: Tally,
}

/// The code whose pegs are four bits each.
pub(super) fn unpack(pegs: u64, len: usize) -> Code {
    Code::from_fn(len, |place| Colour((pegs >> (4 * place) & 15) as u8))
}

/// The search for one set of rows.
pub(crate) struct Fitter {
    pub(crate) board: Board,
    rows: Lanes,
    /// For each colour and `n`, the rows whose guess has more than `n` pegs of that colour.
    has: [[Lanes; Board::MAX_PEGS]; Board::MAX_COLOURS],
    /// For each colour and place, the rows whose guess has that colour there.
    at: [[Lanes; Board::MAX_PEGS]; Board::MAX_COLOURS],
    /// For each colour and place, how often each row's guess has that colour from there on.
    onwards: [[Tally; Board::MAX_PEGS + 1]; Board::MAX_COLOURS],
    marks: Allowance,
    blacks: Allowance,
    steps: Cell<u64>,
    max_steps: u64,
}

impl Fitter {
    pub(crate) fn new(board: Board, rows: &[Row]) -> Self {
        let mut fitter = Self {
            board,
            rows: (1 << rows.len()) - 1,
            has: Default::default(),
            at: Default::default(),
            onwards: Default::default(),
            marks: Allowance::new(board, rows.iter().map(|row| row.clue.marks())),
            blacks: Allowance::new(board, rows.iter().map(|row| row.clue.black.into())),
            steps: Cell::new(0),
            max_steps: u64::MAX,
        };
        for (index, row) in rows.iter().enumerate() {
            let mut seen = [0; Board::MAX_COLOURS];
            for (place, colour) in row.guess.pegs().iter().map(|peg| peg.index()).enumerate() {
                fitter.at[colour][place] |= 1 << index;
                fitter.has[colour][seen[colour]] |= 1 << index;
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

    /// The same search, which finds nothing more after so many steps.
    pub(crate) fn within(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Whether the steps ran out, so that codes may have been missed.
    pub(crate) fn gave_up(&self) -> bool {
        self.steps() > self.max_steps
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps.get()
    }

    /// The blacks of each row.
    pub(super) fn blacks(&self) -> Tally {
        self.blacks.hits
    }

    /// Visits every code that fits, blend by blend, until `visit` breaks off.
    pub(crate) fn each_code<B>(&self, visit: &mut impl Visit<Code, B>) -> ControlFlow<B> {
        self.each_blend(&mut |blend| match self.begin(blend) {
            Some(partial) => self.complete(partial, visit),
            None => ControlFlow::Continue(()),
        })
    }

    /// Visits every blend that fits the rows' sums of black and white.
    pub(crate) fn each_blend<B>(&self, visit: &mut impl Visit<Counts, B>) -> ControlFlow<B> {
        self.each_blend_of(self.board.pegs(), visit)
    }

    /// Visits every blend of so many pegs that gives no row too many hits or misses.
    pub(super) fn each_blend_of<B>(
        &self,
        pegs: usize,
        visit: &mut impl Visit<Counts, B>,
    ) -> ControlFlow<B> {
        self.blend(Counts::default(), 0, pegs, self.marks, visit)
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
        if colour == self.board.colours() || !self.step() {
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
    fn put(&self, mut next: Partial, colour: usize, open: Lanes) -> Option<Partial> {
        let hit = self.at[colour][usize::from(next.placed)];
        next.blacks = next.blacks.spend(hit, open & !hit)?;
        next.take(colour);
        if next.colours >> colour & 1 == 0 {
            self.run_out(&mut next, colour)?;
        }
        Some(next)
    }

    fn complete<B>(&self, partial: Partial, visit: &mut impl Visit<Code, B>) -> ControlFlow<B> {
        if !self.step() {
            return ControlFlow::Continue(());
        }
        if partial.colours == 0 {
            return visit(partial.code());
        }
        self.extend(&partial).try_for_each(|next| self.complete(next, visit))
    }

    /// Counts a step, and tells whether it may be taken.
    fn step(&self) -> bool {
        self.steps.update(|steps| steps + 1);
        !self.gave_up()
    }

    /// Visits the arrangements of `blend`, from the place `start` on, that give no row too many
    /// hits or misses.
    pub(super) fn each_part(&self, blend: Counts, start: usize, visit: &mut impl FnMut(Part)) {
        let left = (0..).zip(blend).map(|(colour, count)| u64::from(count) << (4 * colour)).sum();
        let colours = (0..).zip(blend).map(|(colour, count)| ColourSet::from(count > 0) << colour);
        let (placed, colours) = (start as u8, colours.sum());
        self.lay(Partial { pegs: 0, placed, left, colours, blacks: self.blacks }, visit);
    }

    fn lay(&self, partial: Partial, visit: &mut impl FnMut(Part)) {
        self.step();
        if partial.colours == 0 {
            return visit(Part { pegs: partial.pegs, wanted: partial.blacks.hits });
        }
        for colour in members(partial.colours) {
            let hit = self.at[colour][usize::from(partial.placed)];
            let Some(blacks) = partial.blacks.spend(hit, self.rows & !hit) else { continue };
            let mut next = Partial { blacks, ..partial };
            next.take(colour);
            self.lay(next, visit);
        }
    }
}
