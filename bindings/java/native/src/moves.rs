//! What Java can do to a game, and what it is told afterwards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spillebord_core::{Command, Player, Refusal, Seat, Standing, Waiting};
use spillebord_host::Played;
use spillebord_yatzy::{
    self as yatzy, Action, Categories, Category, Choice, Correction, Dice, Error, GameError, Hold,
    PadOverview, Play, Rules, Situation,
};

use crate::games::{self, Game, Key};
use crate::request::SOLVERS;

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
    Correct(Seat, Category, Category, u16, Option<u16>),
    Undo,
    Hint,
    Judged(Seat),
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
    /// What the coach has been asked to judge.
    judged: Option<Judged>,
}

#[derive(Serialize)]
struct Judged {
    situation: Situation,
    #[serde(flatten)]
    play: Play,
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
        let (game, mut judged) = (games::get(key), None);
        let (sight, coach) = (game.sight(), game.coach(&SOLVERS));
        let seat = sight.waiting().seat().ok_or(GameError::Rule(Error::GameOver));
        let act = |action: Result<Action, Error>| {
            let (seat, action) = (seat.clone()?, action.map_err(GameError::Rule)?);
            play(key, |game| game.act(seat, action))
        };
        let roll = |hold: Result<Hold, Error>| act(hold.map(|hold| Action::Roll { hold }));
        let events = match self {
            Self::Roll(hold) => roll(Hold::new(&hold))?,
            Self::Keep(faces) => roll(sight.view().dice().hold_faces(&faces))?,
            Self::Score(category) => act(Ok(Action::Score { category }))?,
            Self::FinalDice(dice) => act(Ok(Action::FinalDice { dice }))?,
            Self::Write(category, score) => act(Ok(Action::Write { category, score }))?,
            Self::EnterDice(fallen) => play(key, |game| {
                game.run(Command::Dice { seat: seat.clone()?, dice: fallen.to_vec() })
            })?,
            Self::Correct(pad, category, to, score, exchanged) => {
                let to = Some(to).filter(|&to| to != category);
                correct(key, &game, Correction { pad, category, to, score, exchanged })?
            }
            Self::Undo => {
                let undo = Command::Undo { seat: sight.undoer().unwrap_or_default() };
                let undone = games::change(key, |game| game.run(undo))?;
                vec![Event::Undone { events: undone.into_iter().map(Event::Played).collect() }]
            }
            Self::Hint => {
                let help = coach.situation(seat?)?;
                games::change(key, |game| game.show(help)).map(|_| Vec::new())?
            }
            Self::Judged(seat) => {
                let show = |help| games::change(key, |game| game.show(help));
                let played = coach.last_play(&[seat])?.map(show).transpose()?;
                judged = played.map(|Played { situation, play, .. }| Judged { situation, play });
                Vec::new()
            }
            Self::Bot => match game.bot_turn().map(|turn| turn.think(&SOLVERS)).transpose()? {
                Some(decided) => play(key, |game| game.play(decided))?,
                None => Vec::new(),
            },
        };
        Ok(Update { events, snapshot: Snapshot::of(&games::get(key)), judged })
    }
}

fn play(
    key: Key,
    play: impl FnOnce(&mut Game) -> Result<Vec<yatzy::Event>, GameError>,
) -> Result<Vec<Event>, GameError> {
    let mut events: Vec<_> = games::change(key, play)?.into_iter().map(Event::Played).collect();
    if let Waiting::Dice { seat, count } = games::get(key).game().waiting() {
        events.push(Event::DiceWanted { seat, count });
    }
    Ok(events)
}

/// Dice that were wanted still are, so listeners aren't told of them again.
fn correct(key: Key, game: &Game, correction: Correction) -> Result<Vec<Event>, GameError> {
    let sight = game.sight();
    let why_not = if sight.real_dice() { Refusal::NotYourTurn } else { Refusal::NeedsRealDice };
    let by = sight.corrector(correction.pad).ok_or(why_not)?;
    let events = games::change(key, |game| game.act(by, Action::Correct(correction)))?;
    Ok(events.into_iter().map(Event::Played).collect())
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let sight = game.sight();
        let (view, overview) = (sight.view(), sight.view().overview());
        let by_box = |all: Vec<Choice>| all.iter().map(|one| (one.category, one.score)).collect();
        Self {
            rules: overview.rules,
            players: sight.players().to_vec(),
            real_dice: sight.real_dice(),
            hints: sight.hints(),
            on_turn: overview.on_turn,
            round: overview.round,
            dice: overview.dice,
            hold: overview.hold,
            rolls_left: overview.rolls_left,
            dice_wanted: overview.dice_wanted,
            can_roll: overview.can_roll,
            can_hold: overview.can_hold,
            can_score: overview.can_score,
            can_undo: sight.undoer().is_some(),
            fillable: view.fillable(),
            choices: by_box(overview.choices),
            combinations: by_box(overview.combinations),
            situation: view.situation(),
            pads: overview.pads,
            standings: overview.standings,
        }
    }
}
