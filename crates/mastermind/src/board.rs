use rand::{Rng, RngExt};

use crate::code::{spelt, words};
use crate::{Clue, Code, Colour, Error, Row, Rules};

/// Which codes there are: how many pegs, how many colours, and whether a colour may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: u8,
    colours: u8,
    repeats: bool,
}

impl Board {
    /// The length of the longest code.
    pub const MAX_PEGS: usize = 10;
    /// The fewest colours.
    pub const MIN_COLOURS: usize = 2;
    /// The most colours.
    pub const MAX_COLOURS: usize = 12;
    /// Four pegs and six colours, with repeats.
    pub const CLASSIC: Self = Self { pegs: 4, colours: 6, repeats: true };

    /// Checks that there is such a board.
    pub fn new(pegs: usize, colours: usize, repeats: bool) -> Result<Self, Error> {
        Rules::on(pegs, colours, repeats).map(Self::of)
    }

    pub(crate) fn of(rules: Rules) -> Self {
        let (pegs, colours) = (rules.pegs() as u8, rules.colours() as u8);
        Self { pegs, colours, repeats: !rules.no_repeats() }
    }

    /// How long a code is.
    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// How many colours there are.
    pub fn colours(self) -> usize {
        self.colours.into()
    }

    /// Whether a code may use a colour more than once.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The colours, in order.
    pub fn palette(self) -> impl Iterator<Item = Colour> + Clone {
        (0..self.colours).map(Colour)
    }

    /// The last of the colours.
    pub fn last_colour(self) -> Colour {
        Colour(self.colours - 1)
    }

    /// How many codes there are.
    pub fn size(self) -> u64 {
        (0..self.pegs()).map(|place| self.choices(place)).product()
    }

    /// Every code, lowest first.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.size()).map(move |rank| self.nth_code(rank))
    }

    /// Any code, all being equally likely.
    pub fn random_code(self, random: &mut impl Rng) -> Code {
        self.nth_code(random.random_range(0..self.size()))
    }

    /// Every clue that may be given, with the winning one last.
    pub fn clues(self) -> impl Iterator<Item = Clue> {
        let with = move |black| (0..=self.pegs).map(move |white| Clue::new(black, white));
        (0..=self.pegs).flat_map(with).filter(move |&clue| self.check_clue(clue).is_ok())
    }

    /// Checks that `code` is one of this board's.
    pub fn check_code(self, code: Code) -> Result<Code, Error> {
        self.code(code.pegs())
    }

    /// The code with these pegs, if the board has it.
    pub fn code(self, pegs: &[Colour]) -> Result<Code, Error> {
        if pegs.iter().any(|&peg| peg > self.last_colour()) {
            return Err(Error::NoSuchColour { last: self.last_colour() });
        }
        if pegs.len() != self.pegs() {
            return Err(Error::WrongLength { pegs: self.pegs(), given: pegs.len() });
        }
        let code = Code::new(pegs)?;
        let allowed = self.repeats || code.counts().iter().all(|&count| count <= 1);
        if allowed { Ok(code) } else { Err(Error::RepeatedColour) }
    }

    /// Checks that `clue` can happen with this many pegs.
    pub fn check_clue(self, clue: Clue) -> Result<Clue, Error> {
        if clue.marks() > self.pegs() {
            Err(Error::TooManyMarks { pegs: self.pegs() })
        } else if clue == Clue::new(self.pegs - 1, 1) {
            Err(Error::LoneWhite { clue })
        } else {
            Ok(clue)
        }
    }

    /// Checks that a game on this board can have such rows. Their clues may still contradict.
    pub fn check_rows(self, rows: &[Row]) -> Result<(), Error> {
        if rows.len() > Rules::MAX_GUESSES {
            return Err(Error::TooManyRows);
        }
        rows.iter().try_for_each(|row| {
            self.check_code(row.guess)?;
            self.check_clue(row.clue).map(drop)
        })
    }

    /// Reads a code as people type it: `1a34`, `1 A 3 4`, `1,11,3,4`.
    pub fn read_code(self, typed: &str) -> Result<Code, Error> {
        let mut words = words(typed);
        if words.len() == self.pegs() {
            // With one word for each peg, the last three colours can only be meant by number.
            for (number, symbol) in [("10", "0"), ("11", "A"), ("12", "B")] {
                words.iter_mut().filter(|word| **word == number).for_each(|word| *word = symbol);
            }
        }
        self.code(&spelt(&words).ok_or(Error::NoSuchColour { last: self.last_colour() })?)
    }

    /// Reads a clue as people type it: `1,2`, `1 2`, `12`; and `0` or all the pegs alone.
    pub fn read_clue(self, typed: &str) -> Result<Clue, Error> {
        let all = self.pegs.to_string();
        let is_negative = typed.split(',').any(|number| number.trim_start().starts_with('-'));
        let (black, white) = match words(typed)[..] {
            _ if is_negative => None,
            [black, white] => Some((black, white)),
            // On ten pegs, `10` is either the end of the game or one black.
            ["10"] if all == "10" => None,
            [black] if black == "0" || black == all => Some((black, "0")),
            [both] if both.len() == 2 => both.split_at_checked(1),
            _ => None,
        }
        .ok_or(Error::UnreadableClue)?;
        let number = |word: &str| word.parse().map_err(|_| Error::UnreadableClue);
        self.check_clue(Clue::new(number(black)?, number(white)?))
    }

    /// How many colours can stand in `place`, once the pegs to its left are chosen.
    fn choices(self, place: usize) -> u64 {
        (self.colours() - if self.repeats { 0 } else { place }) as u64
    }

    /// The digits of `rank`, in a mixed radix, pick among the colours that are still free.
    fn nth_code(self, mut rank: u64) -> Code {
        let mut digits = [0; Self::MAX_PEGS];
        for place in (0..self.pegs()).rev() {
            digits[place] = (rank % self.choices(place)) as usize;
            rank /= self.choices(place);
        }
        let mut free: [_; Self::MAX_COLOURS] = std::array::from_fn(|index| Colour(index as u8));
        Code::from_fn(self.pegs(), |place| {
            let colour = free[digits[place]];
            if !self.repeats {
                free.copy_within(digits[place] + 1.., digits[place]);
            }
            colour
        })
    }
}
