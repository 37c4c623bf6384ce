use crate::{Board, Error};

spillebord_core::rules! {
    /// A board and a guess limit, checked.
    pub struct Rules, or Error {
        /// How long a code is.
        pegs: usize = Board::CLASSIC.pegs(),
            in 1..=Board::MAX_PEGS => Error::PegsOutOfRange,
            { is_main: true };
        /// How many colours there are.
        #[serde(alias = "colors")]
        colours: usize = Board::CLASSIC.colours(),
            in Board::MIN_COLOURS..=Board::MAX_COLOURS => Error::ColoursOutOfRange,
            { is_main: true };
        /// Whether no code may use a colour twice. That takes at least as many colours as pegs.
        no_repeats: bool = false, if no_repeats && colours < pegs => Error::TooFewColours { pegs };
        /// How many guesses the breaker has. Usually pegs plus colours, and at least 10.
        max_guesses: usize as Option<usize> = (pegs + colours).max(10),
            in 1..=Rules::MAX_GUESSES => Error::LimitOutOfRange;
    }
}

impl Rules {
    /// The highest guess limit.
    pub const MAX_GUESSES: usize = 60;

    /// The board with its usual guess limit.
    pub fn new(board: Board) -> Self {
        Self::on(board.pegs(), board.colours(), board.repeats()).expect("a board is checked")
    }

    pub(crate) fn on(pegs: usize, colours: usize, repeats: bool) -> Result<Self, Error> {
        RuleOptions { pegs, colours, no_repeats: !repeats, ..RuleOptions::default() }.try_into()
    }

    /// The same board with another guess limit.
    pub fn with_max_guesses(self, max_guesses: usize) -> Result<Self, Error> {
        RuleOptions { max_guesses: Some(max_guesses), ..self.options() }.try_into()
    }

    /// Which codes there are.
    pub fn board(self) -> Board {
        Board::of(self)
    }
}

impl From<Rules> for RuleOptions {
    fn from(rules: Rules) -> Self {
        Self { max_guesses: Some(rules.max_guesses), ..rules.options() }
    }
}
