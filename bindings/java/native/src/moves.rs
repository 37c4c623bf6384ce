//! What Java can do to a game, and what it is told afterwards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spillebord_core::{Command, Level, Player, Seat, Standing, Waiting};
use spillebord_yatzy::{
    self as yatzy, Action, Categories, Category, Choice, Dice, Easy, Error, Game, GameError, Hold,
    Medium, PadOverview, Perfect, Rules, Situation,
};

use crate::games::{self, Key};
use crate::solutions;

/// The methods of `Game` that change it.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Roll(Vec<usize>),
    Keep(Dice),
    Score(Category),
    EnterDice(Dice),
    FinalDice(Dice),
    Write(Category, u16),
    Undo,
    Hint,
    Bot,
}

/// The game's own events, and two more, so that listeners hear of every move.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    DiceWanted {
        seat: Seat,
        count: usize,
    },
    Undone {
        events: Vec<Event>,
    },
    #[serde(untagged)]
    Played(yatzy::Event),
}

#[derive(Serialize)]
pub struct Update {
    events: Vec<Event>,
    snapshot: Snapshot,
}

#[derive(Serialize)]
pub struct Snapshot {
    rules: Rules,
    players: Vec<Player>,
    real_dice: bool,
    hints: bool,
    on_turn: Option<Seat>,
    round: usize,
    dice: Dice,
    hold: Hold,
    rolls_left: u8,
    dice_wanted: Option<usize>,
    can_roll: bool,
    can_hold: bool,
    can_score: bool,
    can_undo: bool,
    fillable: Categories,
    choices: BTreeMap<Category, u16>,
    combinations: BTreeMap<Category, u16>,
    situation: Option<Situation>,
    pads: Vec<PadOverview>,
    standings: Vec<Standing>,
}

impl Move {
    /// Java makes one move at a time in each game, so a bot can think without holding up others.
    pub fn make(self, key: Key) -> Result<Update, GameError> {
        let events = match self {
            Self::Roll(hold) => {
                let hold = Hold::new(&hold).map_err(GameError::Rule)?;
                play(key, |game| game.reroll(hold))?
            }
            Self::Keep(faces) => play(key, |game| game.keep(faces))?,
            Self::Score(category) => play(key, |game| game.score(category))?,
            Self::EnterDice(fallen) => play(key, |game| game.enter_dice(fallen))?,
            Self::FinalDice(dice) => play(key, |game| game.final_dice(dice))?,
            Self::Write(category, score) => play(key, |game| game.write(category, score))?,
            Self::Undo => {
                let undone = games::change(key, Game::undo)?;
                vec![Event::Undone { events: undone.into_iter().map(Event::Played).collect() }]
            }
            Self::Hint => games::change(key, take_hint).map(|()| Vec::new())?,
            Self::Bot => {
                let action = bots_action(&games::get(key))?;
                action.map_or(Ok(Vec::new()), |action| play(key, |game| game.act(action)))?
            }
        };
        Ok(Update { events, snapshot: Snapshot::of(&games::get(key)) })
    }
}

fn play(
    key: Key,
    play: impl FnOnce(&mut Game) -> Result<Vec<yatzy::Event>, GameError>,
) -> Result<Vec<Event>, GameError> {
    let mut events: Vec<_> = games::change(key, play)?.into_iter().map(Event::Played).collect();
    if let Waiting::Dice { seat, count } = games::get(key).as_match().waiting() {
        events.push(Event::DiceWanted { seat, count });
    }
    Ok(events)
}

fn bots_action(game: &Game) -> Result<Option<Action>, GameError> {
    let decide = |(_, level)| match level {
        Level::Easy => game.suggest(&Easy),
        Level::Medium => game.suggest(&Medium),
        _ => game.suggest(&Perfect(&solutions::get(game.view().rules()))),
    };
    game.as_match().bot_to_act().map(decide).transpose()
}

/// A player is marked as hinted only if there is something to advise on.
fn take_hint(game: &mut Game) -> Result<(), GameError> {
    let seat = match game.as_match().waiting() {
        Waiting::Seat(seat) if game.view().situation().is_some() => Ok(seat),
        Waiting::Seat(_) => Err(Error::NotRolled),
        Waiting::Over => Err(Error::GameOver),
        Waiting::Dice { .. } | Waiting::Draw => Err(Error::AwaitingDice),
    };
    game.as_match_mut().run(Command::Hint { seat: seat.map_err(GameError::Rule)? }).map(drop)
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let (view, overview) = (game.view(), game.view().overview());
        let by_box = |all: Vec<Choice>| all.iter().map(|one| (one.category, one.score)).collect();
        Self {
            rules: overview.rules,
            players: game.players().to_vec(),
            real_dice: game.as_match().real_dice(),
            hints: game.as_match().hints(),
            on_turn: overview.on_turn,
            round: overview.round,
            dice: overview.dice,
            hold: overview.hold,
            rolls_left: overview.rolls_left,
            dice_wanted: overview.dice_wanted,
            can_roll: overview.can_roll,
            can_hold: overview.can_hold,
            can_score: overview.can_score,
            can_undo: game.can_undo(),
            fillable: view.fillable(),
            choices: by_box(overview.choices),
            combinations: by_box(overview.combinations),
            situation: view.situation(),
            pads: overview.pads,
            standings: overview.standings,
        }
    }
}
