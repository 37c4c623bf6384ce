//! A view as plain data, for clients in other languages.

use std::collections::BTreeMap;

use serde::Serialize;
use spillebord_core::{Seat, Standing};

use crate::{BonusStatus, Category, Choice, Dice, Hold, Pad, Rules, View};

/// What a seat sees, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Overview {
    /// The variant being played.
    pub rules: Rules,
    /// The sheet's boxes, top to bottom.
    pub boxes: Vec<Category>,
    /// Whose turn it is; none when the game is over.
    pub on_turn: Option<Seat>,
    /// The round being played, from 1.
    pub round: usize,
    /// The dice in table order; none before a turn's first roll.
    pub dice: Dice,
    /// The places of the dice that stayed in the latest roll.
    pub hold: Hold,
    /// How many of the turn's rolls haven't fallen yet.
    pub rolls_left: u8,
    /// How many real dice must be entered, if play waits for that.
    pub dice_wanted: Option<usize>,
    /// Whether the seat may roll.
    pub can_roll: bool,
    /// Whether the seat may hold dice in that roll.
    pub can_hold: bool,
    /// Whether the seat may fill one of the choices.
    pub can_score: bool,
    /// The boxes that the player on turn may end the turn in.
    pub fillable: Vec<Category>,
    /// What the dice would score in each of those.
    pub choices: Vec<Choice>,
    /// The patterns that the dice make, whether or not their boxes are open.
    pub combinations: Vec<Choice>,
    /// Every player's column, in seat order.
    pub pads: Vec<PadOverview>,
    /// The players by their totals so far, highest first.
    pub standings: Vec<Standing>,
}

/// One player's column, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PadOverview {
    /// The filled boxes.
    pub scores: BTreeMap<Category, u16>,
    /// The sum above the line.
    pub upper_sum: u16,
    /// How many more points above the line earn the bonus.
    pub to_bonus: u16,
    /// How far the upper sum is ahead of the filled boxes' share of what earns the bonus, or
    /// behind it.
    pub bonus_pace: i16,
    /// Whether the bonus is earned, missed or still open.
    pub bonus_status: BonusStatus,
    /// The bonus, once it is earned; until then 0.
    pub bonus: u16,
    /// The sum below the line.
    pub lower_sum: u16,
    /// Both sums and the bonus.
    pub total: u16,
}

impl Overview {
    pub(crate) fn of(view: &View<'_>) -> Self {
        Self {
            rules: view.rules(),
            boxes: view.rules().categories().iter().collect(),
            on_turn: view.on_turn(),
            round: view.round(),
            dice: view.dice(),
            hold: view.hold(),
            rolls_left: view.rolls_left(),
            dice_wanted: view.dice_wanted(),
            can_roll: view.can_roll(),
            can_hold: view.can_hold(),
            can_score: view.can_score(),
            fillable: view.fillable().iter().collect(),
            choices: view.choices(),
            combinations: view.combinations(),
            pads: view.pads().iter().map(PadOverview::of).collect(),
            standings: view.standings(),
        }
    }
}

impl PadOverview {
    fn of(pad: &Pad) -> Self {
        Self {
            scores: pad.entries().collect(),
            upper_sum: pad.upper_sum(),
            to_bonus: pad.to_bonus(),
            bonus_pace: pad.bonus_pace(),
            bonus_status: pad.bonus_status(),
            bonus: pad.bonus(),
            lower_sum: pad.lower_sum(),
            total: pad.total(),
        }
    }
}
