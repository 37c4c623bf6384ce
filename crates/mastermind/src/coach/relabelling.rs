use std::cmp::Reverse;

use rand::{Rng, seq::SliceRandom};

use crate::{Board, Code, Colour, Row};

/// Other names for the colours and another order of the places: the same game in disguise.
///
/// The breaker thinks in a random disguise. So its ties fall differently each time, and no secret
/// is hard for it in every game.
pub(super) struct Relabelling {
    /// For each place of the disguise, the true place.
    places: Vec<usize>,
    /// For each colour of the disguise, the true colour.
    colours: Vec<Colour>,
}

impl Relabelling {
    /// The one that changes least, of those that make the first guess as low as it can be.
    pub(super) fn plain(board: Board, rows: &[Row]) -> Self {
        Self::identity(board).lowering(rows)
    }

    /// Any of those that make the first guess as low as it can be, such as 1123.
    pub(super) fn random(board: Board, rows: &[Row], random: &mut impl Rng) -> Self {
        let mut any = Self::identity(board);
        any.places.shuffle(random);
        any.colours.shuffle(random);
        any.lowering(rows)
    }

    fn identity(board: Board) -> Self {
        Self { places: (0..board.pegs()).collect(), colours: board.palette().collect() }
    }

    fn lowering(mut self, rows: &[Row]) -> Self {
        if let Some(Row { guess, .. }) = rows.first() {
            self.colours.sort_by_key(|colour| Reverse(guess.counts()[colour.index()]));
            self.places.sort_by_key(|&place| index_of(&self.colours, guess.pegs()[place]));
        }
        self
    }

    pub(super) fn disguise(&self, row: &Row) -> Row {
        let peg = |place: usize| index_of(&self.colours, row.guess.pegs()[self.places[place]]);
        Row { guess: Code::from_fn(self.places.len(), |place| Colour(peg(place) as u8)), ..*row }
    }

    pub(super) fn unmask(&self, code: Code) -> Code {
        let peg = |place| self.colours[code.pegs()[index_of(&self.places, place)].index()];
        Code::from_fn(self.places.len(), peg)
    }
}

/// What no relabelling of two codes changes: for each place, how often its colours occur in them.
pub(super) fn shape(one: Code, other: Code) -> Vec<impl Ord + use<>> {
    let places = || one.pegs().iter().zip(other.pegs());
    let counts = |colour: &Colour| [one, other].map(|code| code.counts()[colour.index()]);
    let alike = |pair| places().filter(|&place| place == pair).count();
    let mut shape =
        Vec::from_iter(places().map(|(a, b)| (counts(a), counts(b), a == b, alike((a, b)))));
    shape.sort_unstable();
    shape
}

fn index_of<T: PartialEq>(permutation: &[T], wanted: T) -> usize {
    permutation.iter().take_while(|&item| *item != wanted).count()
}
