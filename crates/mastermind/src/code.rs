use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Board, Clue, Colour, Error};

/// A row of coloured pegs: a secret or a guess. Codes of one length sort as they are written.
///
/// ```
/// use spillebord_mastermind::{Clue, Code};
///
/// let secret: Code = "1634".parse()?;
/// assert_eq!(secret.clue("5 4 3 6".parse()?), Clue::new(1, 2));
/// # Ok::<(), spillebord_mastermind::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    /// Those beyond `len` have the first colour, so that equal codes compare equal.
    pegs: [Colour; Board::MAX_PEGS],
    len: u8,
}

impl Code {
    /// The code with these pegs, from left to right.
    pub fn new(pegs: &[Colour]) -> Result<Self, Error> {
        match pegs.len() {
            1..=Board::MAX_PEGS => Ok(Self::from_fn(pegs.len(), |place| pegs[place])),
            _ => Err(Error::PegsOutOfRange),
        }
    }

    pub(crate) fn from_fn(len: usize, mut peg: impl FnMut(usize) -> Colour) -> Self {
        let pegs = std::array::from_fn(|place| if place < len { peg(place) } else { Colour(0) });
        Self { pegs, len: len as u8 }
    }

    /// The pegs, from left to right.
    pub fn pegs(&self) -> &[Colour] {
        &self.pegs[..self.len.into()]
    }

    /// The clue that `guess` gets if this is the secret. It is the same the other way round.
    pub fn clue(self, guess: Self) -> Clue {
        let black = self.pegs().iter().zip(guess.pegs()).filter(|(a, b)| a == b).count() as u8;
        let shared: u8 = self.counts().into_iter().zip(guess.counts()).map(|(a, b)| a.min(b)).sum();
        Clue::new(black, shared - black)
    }

    pub(crate) fn counts(self) -> Counts {
        let mut counts = Counts::default();
        self.pegs().iter().for_each(|peg| counts[peg.index()] += 1);
        counts
    }
}

/// How many pegs a code has of each colour.
pub(crate) type Counts = [u8; Board::MAX_COLOURS];

/// The words of a typed answer, between whatever people put between them.
pub(crate) fn words(typed: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || ",;.:/-+|()[]\u{feff}".contains(c);
    typed.split(separates).filter(|word| !word.is_empty()).collect()
}

/// The colours that `words` spell, one symbol each.
pub(crate) fn spelt(words: &[&str]) -> Option<Vec<Colour>> {
    words.iter().flat_map(|word| word.chars()).map(Colour::from_symbol).collect()
}

/// Reads a code for any board. [`Board::read_code`] knows the board, and so says more.
impl FromStr for Code {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        Self::new(&spelt(&words(typed)).ok_or(Error::NoSuchColour { last: Colour::LAST })?)
    }
}

impl TryFrom<String> for Code {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self, Error> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.pegs().iter().map(|peg| peg.symbol()).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
