//! What a seat sees.

use serde::{Serialize, Serializer};
use spillebord_core::{Seat, Standing};

use crate::hand::Hand;
use crate::{Categories, Category, Choice, Dice, Hold, Overview, Pad, Position, Rules};

/// Everything that a screen or a bot needs to know, and what the seat may do now.
///
/// Yatzy has no secrets, so the dice and [`choices`](Self::choices) are always those of the
/// player on turn. Only [`is_my_turn`](Self::is_my_turn), [`is_seated`](Self::is_seated) and the
/// `can_` methods depend on who looks. It serializes as its [`Overview`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    position: &'a Position,
    seat: Option<Seat>,
}

impl<'a> View<'a> {
    pub(crate) fn new(position: &'a Position, seat: Option<Seat>) -> Self {
        Self { position, seat }
    }

    /// The variant being played. It knows the sheet's boxes and their possible scores.
    pub fn rules(&self) -> Rules {
        self.position.rules
    }

    /// Whose turn it is; `None` when the game is over.
    pub fn on_turn(&self) -> Option<Seat> {
        self.position.on_turn()
    }

    /// Whether it is the turn of the seat that looks.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.on_turn()
    }

    /// Whether a player looks, and not an onlooker. With real dice, any may correct a pad.
    pub fn is_seated(&self) -> bool {
        self.seat.is_some_and(|seat| seat < self.pads().len())
    }

    /// Whether every box is filled.
    pub fn is_over(&self) -> bool {
        self.on_turn().is_none()
    }

    /// The round being played, from 1; the last one when the game is over.
    pub fn round(&self) -> usize {
        (self.position.turns_played / self.pads().len() + 1).min(self.rounds())
    }

    /// How many rounds the game has: one for each box.
    pub fn rounds(&self) -> usize {
        self.rules().categories().len()
    }

    /// The dice in table order; none before a turn's first roll. A held die keeps its place.
    pub fn dice(&self) -> Dice {
        self.position.turn.dice
    }

    /// The dice that stayed in the latest roll.
    pub fn hold(&self) -> Hold {
        self.position.turn.hold
    }

    /// How many of the turn's rolls haven't fallen yet: 3 at its start, 0 when the game is over.
    pub fn rolls_left(&self) -> u8 {
        if self.is_over() { 0 } else { self.position.turn.rolls_left }
    }

    /// How many real dice have been thrown and must be entered, if play waits for that.
    pub fn dice_wanted(&self) -> Option<usize> {
        self.position.turn.in_the_air(self.rules())
    }

    /// Whether the seat may roll now.
    pub fn can_roll(&self) -> bool {
        self.is_my_turn() && self.position.turn.throw(Hold::NONE).is_ok()
    }

    /// Whether the seat may hold dice and roll the others now.
    pub fn can_hold(&self) -> bool {
        self.can_roll() && self.can_score()
    }

    /// Whether the seat may fill one of the [`choices`](Self::choices) now.
    pub fn can_score(&self) -> bool {
        self.is_my_turn() && self.at_rest().is_some()
    }

    /// Every player's column, in seat order.
    pub fn pads(&self) -> &'a [Pad] {
        &self.position.pads
    }

    /// The column of the player on turn.
    pub fn pad_on_turn(&self) -> Option<&'a Pad> {
        self.pads().get(self.on_turn()?)
    }

    /// The boxes that the player on turn may end the turn in.
    pub fn fillable(&self) -> Categories {
        self.pad_on_turn().map_or(Categories::NONE, Pad::fillable)
    }

    /// What the dice would score in each fillable box, top to bottom; nothing before a roll.
    pub fn choices(&self) -> Vec<Choice> {
        let choices = |dice: Dice| self.rules().choices(self.fillable(), Hand::of(&dice)).collect();
        self.at_rest().map(choices).unwrap_or_default()
    }

    /// What the dice would score in a box, if it is one of the [`choices`](Self::choices).
    pub fn would_score(&self, category: Category) -> Option<u16> {
        let dice = self.at_rest()?;
        self.rules().score(category, dice).ok().filter(|_| self.fillable().contains(category))
    }

    /// The patterns that the dice make, whether or not their boxes are open.
    pub fn combinations(&self) -> Vec<Choice> {
        self.at_rest().and_then(|dice| self.rules().combinations(dice).ok()).unwrap_or_default()
    }

    /// The players by their totals so far, highest first.
    pub fn standings(&self) -> Vec<Standing> {
        self.position.standings()
    }

    /// All of the above as plain data.
    pub fn overview(&self) -> Overview {
        Overview::of(self)
    }

    /// The dice, when there is a decision to make about them.
    pub(crate) fn at_rest(&self) -> Option<Dice> {
        self.position.turn.at_rest().ok()
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.overview().serialize(to)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for View<'_> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "View".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Overview::json_schema(generator)
    }
}
