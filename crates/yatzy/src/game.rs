//! A match of Yatzy, without generics or seats to keep track of.

use spillebord_core::{Bot, LoadError, Match, MatchError, Player, Seat, Setup};

use crate::{Action, Category, Correction, Dice, Error, Event, Hold, Position, Rules, View};

/// Why a game refused something. [`Reason`](crate::Reason) gives a stable identifier.
pub type GameError = MatchError<Error>;

/// A game of Yatzy. Each move is made for the player on turn, and returns what happened.
/// A move that is refused changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Game(Match<Position>);

impl Game {
    /// Begins a game between people, with generated dice.
    pub fn new(rules: Rules, names: &[&str]) -> Result<Self, GameError> {
        let players: Result<_, _> = names.iter().map(|name| Player::person(name)).collect();
        Self::with_setup(Setup::new(rules, players?))
    }

    /// Begins a game with bots, a seed or real dice.
    pub fn with_setup(setup: Setup<Rules>) -> Result<Self, GameError> {
        Match::new(setup).map(Self)
    }

    /// Opens a saved game. [`Match::load`] also tells whether its history is whole.
    pub fn load(json: &str) -> Result<Self, LoadError<GameError>> {
        Ok(Self(Match::load(json)?.game))
    }

    /// The whole game as a JSON document.
    pub fn save(&self) -> String {
        self.0.save().to_json()
    }

    /// The table, as the player on turn sees it.
    pub fn view(&self) -> View<'_> {
        self.0.view(self.0.waiting().seat())
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        self.0.players()
    }

    /// The player whose turn it is; `None` when the game is over.
    pub fn player_on_turn(&self) -> Option<&Player> {
        self.players().get(self.view().on_turn()?)
    }

    /// Whether every box is filled.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Rolls all the dice. With real dice, [`enter_dice`](Self::enter_dice) comes next.
    pub fn roll(&mut self) -> Result<Vec<Event>, GameError> {
        self.act(Action::ROLL)
    }

    /// Holds some dice and rolls the others.
    pub fn reroll(&mut self, hold: Hold) -> Result<Vec<Event>, GameError> {
        self.act(Action::Roll { hold })
    }

    /// Holds the dice that show `faces` and rolls the others.
    pub fn keep(&mut self, faces: Dice) -> Result<Vec<Event>, GameError> {
        self.reroll(self.view().dice().hold_faces(&faces).map_err(GameError::Rule)?)
    }

    /// Ends the turn by filling a box with what the dice score in it.
    pub fn score(&mut self, category: Category) -> Result<Vec<Event>, GameError> {
        self.act(Action::Score { category })
    }

    /// With real dice: tells how the dice that were just rolled fell.
    pub fn enter_dice(&mut self, fallen: Dice) -> Result<Vec<Event>, GameError> {
        self.0.enter_dice(self.seat()?, &fallen)
    }

    /// With real dice: tells how all the dice lie after the turn's last roll.
    pub fn final_dice(&mut self, dice: Dice) -> Result<Vec<Event>, GameError> {
        self.act(Action::FinalDice { dice })
    }

    /// With real dice: ends the turn by writing one of a box's possible scores in it.
    pub fn write(&mut self, category: Category, score: u16) -> Result<Vec<Event>, GameError> {
        self.act(Action::Write { category, score })
    }

    /// With real dice: lets the person in the seat `by` correct any pad, also after the end.
    pub fn correct(&mut self, by: Seat, correction: Correction) -> Result<Vec<Event>, GameError> {
        self.0.act(by, Action::Correct(correction))
    }

    /// Makes any move for the player on turn.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, GameError> {
        self.0.act(self.seat()?, action)
    }

    /// What `bot` would do now. Changes nothing.
    pub fn suggest(&self, bot: &dyn Bot<Position>) -> Result<Action, GameError> {
        Ok(self.0.suggest(self.seat()?, bot)?)
    }

    /// Lets `bot` make one move.
    pub fn play(&mut self, bot: &dyn Bot<Position>) -> Result<Vec<Event>, GameError> {
        self.act(self.suggest(bot)?)
    }

    /// Takes back the last entry that a person made, and returns the events taken back.
    /// Generated dice that have been seen can't be taken back.
    pub fn undo(&mut self) -> Result<Vec<Event>, GameError> {
        self.0.undo(self.seat_that_can_undo().unwrap_or_default())
    }

    /// Whether [`undo`](Self::undo) would be accepted.
    pub fn can_undo(&self) -> bool {
        self.seat_that_can_undo().is_some()
    }

    /// The match underneath, with its history and its views for other seats.
    pub fn as_match(&self) -> &Match<Position> {
        &self.0
    }

    /// The match underneath, to run any command on.
    pub fn as_match_mut(&mut self) -> &mut Match<Position> {
        &mut self.0
    }

    fn seat(&self) -> Result<Seat, GameError> {
        self.0.waiting().seat().ok_or(GameError::Rule(Error::GameOver))
    }

    fn seat_that_can_undo(&self) -> Option<Seat> {
        (0..self.players().len()).find(|&seat| self.0.can_undo(seat))
    }
}

impl From<Match<Position>> for Game {
    fn from(game: Match<Position>) -> Self {
        Self(game)
    }
}

impl From<Game> for Match<Position> {
    fn from(game: Game) -> Self {
        game.0
    }
}
