use spillebord_core::{Die, Reason, Seat};
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use crate::{Category, Dice, MAX_PLAYERS, ROLLS, Rules, Sheet};

/// Why the rules refused something. A sheet comes with a box because it affects the box's name.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("Yatzy is for 1 to {MAX_PLAYERS} players")]
    PlayerCount,
    #[error("the upper sum that earns the bonus must be 1 to {max}")]
    BonusAtOutOfRange { max: u16 },
    #[error("the bonus is at most {}", Rules::MAX_BONUS)]
    BonusTooLarge,

    #[error("a die shows 1 to 6")]
    NoSuchFace,
    #[error("there are at most {} dice", Dice::MAX)]
    TooManyDice,
    #[error("{wanted} dice are needed, not {given}")]
    WrongDiceCount { wanted: usize, given: usize },
    #[error("there is no die in place {0}, counted from 0")]
    NoSuchDie(usize),
    #[error("too few of the dice show {0}")]
    FaceNotShown(Die),

    #[error("the game is over")]
    GameOver,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("roll the dice first")]
    NotRolled,
    #[error("all {ROLLS} rolls are used")]
    NoRollsLeft,
    #[error("every die is held")]
    NothingToRoll,
    #[error("the dice that were thrown must be entered first")]
    AwaitingDice,
    #[error("no dice have been thrown")]
    DiceNotWanted,

    #[error("this sheet has no box {0}")]
    NotOnSheet(Category),
    #[error("{category} is filled already")]
    BoxFilled { sheet: Sheet, category: Category },
    #[error("the boxes are filled from the top, and {next} is next")]
    OutOfOrder { sheet: Sheet, next: Category },
    #[error("the upper boxes are filled first")]
    UpperFirst,
    #[error("no dice give {score} in {category}")]
    ImpossibleScore { sheet: Sheet, category: Category, score: u16 },

    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    #[error("nothing is written in {category}")]
    BoxEmpty { sheet: Sheet, category: Category },
    #[error("the order of play doesn't allow that turn in {to}")]
    MoveOutOfOrder { sheet: Sheet, to: Category },
    #[error("only two filled boxes can be exchanged")]
    NothingToExchange,
    #[error("that is what is written already")]
    NothingCorrected,

    #[error("the pads don't fit the players and their turns")]
    UnevenPads,
    #[error("the dice don't fit the rolls that are left")]
    ImpossibleTurn,
    #[error("0 to {} rolls can be left after a roll", ROLLS - 1)]
    RollsLeftOutOfRange,
    #[error("the upper boxes that are filled can't add up to {0}")]
    ImpossibleUpperSum(u16),
    #[error("only a finished game can be reviewed")]
    GameNotOver,
    #[error("the solution is for other rules")]
    OtherRules,
}

impl Reason for Error {
    fn reason(&self) -> &'static str {
        self.into()
    }
}
