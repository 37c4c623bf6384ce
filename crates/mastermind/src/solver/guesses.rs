//! A list of guesses, laid out so that one vector holds the same peg of many.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Code, Colour};

/// The most lanes in a vector of bytes.
pub(crate) const MAX_LANES: usize = 64;

/// One byte of each guess in a block. A vector that straddled two cache lines would be slow.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Plane([u8; MAX_LANES]);

/// Guesses, lowest first, in blocks of [`MAX_LANES`]. A block has a plane for each colour's count
/// and one for each place.
pub(crate) struct Guesses {
    pub(crate) board: Board,
    /// The instruction set that works on them.
    pub(crate) level: Level,
    len: usize,
    planes: Vec<Plane>,
}

/// As many guesses as a vector has lanes.
pub(crate) struct Vector<'a> {
    /// From the block's first plane on. With as many as this, no lookup needs a check.
    planes: &'a [Plane; Vector::PLANES],
    colours: usize,
    lane: usize,
}

impl Vector<'_> {
    const PLANES: usize = 32;

    /// The pegs in `place`.
    #[inline(always)]
    pub(crate) fn pegs<S: Simd>(&self, simd: S, place: usize) -> S::u8s {
        self.counts(simd, self.colours + place)
    }

    /// The numbers of pegs of `colour`.
    #[inline(always)]
    pub(crate) fn counts<S: Simd>(&self, simd: S, colour: usize) -> S::u8s {
        let plane = &self.planes[colour % Self::PLANES].0;
        S::u8s::from_slice(simd, &plane[self.lane..][..S::u8s::LEN])
    }
}

impl Guesses {
    /// Every code of the board.
    pub(crate) fn all(board: Board) -> Self {
        Self::new(board, board.size() as usize, board.codes())
    }

    /// `len` codes, which come in rising order.
    pub(crate) fn new(board: Board, len: usize, codes: impl Iterator<Item = Code>) -> Self {
        let mut guesses = Self::blank(board, Level::new(), len);
        for (index, code) in codes.enumerate() {
            let (block, lane) = (guesses.block(index), index % MAX_LANES);
            for (place, peg) in code.pegs().iter().enumerate() {
                guesses.planes[block + peg.index()].0[lane] += 1;
                guesses.planes[block + board.colours() + place].0[lane] = peg.0;
            }
        }
        guesses
    }

    fn blank(board: Board, level: Level, len: usize) -> Self {
        let planes = (len / MAX_LANES + 1) * (board.colours() + board.pegs()) + Vector::PLANES;
        Self { board, level, len, planes: vec![Plane([0; MAX_LANES]); planes] }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn code(&self, index: usize) -> Code {
        let places = &self.planes[self.block(index) + self.board.colours()..];
        Code::from_fn(self.board.pegs(), |place| Colour(places[place].0[index % MAX_LANES]))
    }

    /// The first plane of the block that holds a guess.
    #[inline(always)]
    fn block(&self, index: usize) -> usize {
        index / MAX_LANES * (self.board.colours() + self.board.pegs())
    }

    /// The guesses from `start` on, which is a multiple of the number of lanes.
    #[inline(always)]
    pub(crate) fn vector<S: Simd>(&self, start: usize) -> Vector<'_> {
        Vector {
            planes: self.planes[self.block(start)..].first_chunk().expect("the planes are padded"),
            colours: self.board.colours(),
            lane: start % MAX_LANES / S::u8s::LEN * S::u8s::LEN,
        }
    }

    /// The lanes that hold a guess in the vector at `start`, one bit each.
    #[inline(always)]
    pub(crate) fn lanes<S: Simd>(&self, start: usize) -> u64 {
        u64::MAX >> (MAX_LANES - S::u8s::LEN.min(self.len - start))
    }

    /// Only the guesses whose lanes are set in `kept`, which has a word for each vector.
    pub(crate) fn only(&self, kept: &[u64]) -> Self {
        let len = kept.iter().map(|lanes| lanes.count_ones() as usize).sum();
        let mut fewer = Self::blank(self.board, self.level, len);
        dispatch!(self.level, simd => self.compress(simd, kept, &mut fewer));
        fewer
    }

    #[inline(always)]
    fn compress<S: Simd>(&self, simd: S, kept: &[u64], into: &mut Self) {
        let planes = self.board.colours() + self.board.pegs();
        let mut row = vec![0; into.len.next_multiple_of(MAX_LANES) + MAX_LANES];
        for plane in 0..planes {
            let mut len = 0;
            for (vector, &lanes) in kept.iter().enumerate() {
                let bytes = self.vector::<S>(vector * S::u8s::LEN).counts(simd, plane);
                let packed = bytes.compress(S::mask8s::from_bitmask(simd, lanes));
                packed.store_slice(&mut row[len..][..S::u8s::LEN]);
                len += lanes.count_ones() as usize;
            }
            for (plane, &bytes) in
                into.planes[plane..].iter_mut().step_by(planes).zip(row.as_chunks().0)
            {
                plane.0 = bytes;
            }
        }
    }
}
