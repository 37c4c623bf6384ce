//! A list of guesses, laid out so that one vector holds the same peg of many.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Code, Colour};

/// The most lanes in a vector of bytes.
pub(crate) const MAX_LANES: usize = 64;

/// Guesses, lowest first, as one plane of bytes for each place and one for each colour's count.
pub(crate) struct Guesses {
    pub(crate) board: Board,
    /// The instruction set that works on them.
    pub(crate) level: Level,
    len: usize,
    /// A plane's length: a vector may be read or written at any guess.
    stride: usize,
    planes: Vec<u8>,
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
            for (place, peg) in code.pegs().iter().enumerate() {
                guesses.planes[place * guesses.stride + index] = peg.0;
                guesses.planes[(board.pegs() + peg.index()) * guesses.stride + index] += 1;
            }
        }
        guesses
    }

    fn blank(board: Board, level: Level, len: usize) -> Self {
        let stride = len.next_multiple_of(MAX_LANES) + MAX_LANES;
        let planes = vec![0; stride * (board.pegs() + board.colours())];
        Self { board, level, len, stride, planes }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn code(&self, index: usize) -> Code {
        Code::from_fn(self.board.pegs(), |place| Colour(self.planes[place * self.stride + index]))
    }

    /// The peg in `place` of the guesses from `start` on.
    #[inline(always)]
    pub(crate) fn pegs<S: Simd>(&self, simd: S, place: usize, start: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.planes[place * self.stride + start..][..S::u8s::LEN])
    }

    /// How many pegs of `colour` the guesses from `start` on have.
    #[inline(always)]
    pub(crate) fn counts<S: Simd>(&self, simd: S, colour: usize, start: usize) -> S::u8s {
        self.pegs(simd, self.board.pegs() + colour, start)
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
        for (plane, into) in fewer.planes.chunks_exact_mut(fewer.stride).enumerate() {
            dispatch!(self.level, simd => self.compress(simd, plane, kept, into));
        }
        fewer
    }

    #[inline(always)]
    fn compress<S: Simd>(&self, simd: S, plane: usize, kept: &[u64], into: &mut [u8]) {
        let mut len = 0;
        for (vector, &lanes) in kept.iter().enumerate() {
            if lanes != 0 {
                let bytes = self.pegs(simd, plane, vector * S::u8s::LEN);
                let packed = bytes.compress(S::mask8s::from_bitmask(simd, lanes));
                packed.store_slice(&mut into[len..][..S::u8s::LEN]);
                len += lanes.count_ones() as usize;
            }
        }
    }
}
