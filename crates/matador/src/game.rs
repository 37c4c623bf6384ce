use spillebord_core::{Bot, Die, LoadError, Match, MatchError, Player, Position as _, Seat, Setup};

use crate::{Action, Error, Event, Position, Rules, Strategy, View};

/// Why a [`Game`] refused something.
pub type GameError = MatchError<Error>;

/// A game of Matador, with its players, dice, history and undo.
#[derive(Clone, Debug, PartialEq)]
pub struct Game(Match<Position>);

impl Game {
    /// A game between people, with generated dice.
    pub fn new(rules: Rules, names: &[&str]) -> Result<Self, GameError> {
        let players = names.iter().map(|name| Player::person(name)).collect::<Result<_, _>>()?;
        Self::with_setup(Setup::new(rules, players))
    }

    /// A game with any bots, seed or real dice.
    pub fn with_setup(setup: Setup<Rules>) -> Result<Self, GameError> {
        Match::new(setup).map(Self)
    }

    /// Opens a game that [`save`](Self::save) wrote.
    pub fn load(json: &str) -> Result<Self, LoadError<GameError>> {
        Match::load(json).map(|loaded| Self(loaded.game))
    }

    /// The whole game as JSON.
    pub fn save(&self) -> String {
        self.0.save().to_json()
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        self.0.players()
    }

    /// The seat that play waits for; `None` once the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.0.waiting().seat()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The game as the seat that play waits for sees it.
    pub fn view(&self) -> View<'_> {
        self.0.view(self.to_act())
    }

    /// Rolls for the player on turn.
    pub fn roll(&mut self) -> Result<Vec<Event>, GameError> {
        self.act(Action::Roll)
    }

    /// Carries out a decision of the seat that play waits for.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, GameError> {
        self.0.act(self.awaited()?, action)
    }

    /// Takes what the real dice showed, after a [`roll`](Self::roll).
    pub fn enter_dice(&mut self, first: u8, second: u8) -> Result<Vec<Event>, GameError> {
        self.0.enter_dice(self.awaited()?, &[Die::try_from(first)?, Die::try_from(second)?])
    }

    /// Has a bot take the decision at hand, if it falls to one; else `None`.
    pub fn play_bot(&mut self) -> Option<Vec<Event>> {
        let (seat, level) = self.0.bot_to_act()?;
        let action = Strategy::of(level)?.decide(&self.0.position().view(Some(seat)))?;
        Some(self.0.act(seat, action).expect("the bots keep the rules"))
    }

    /// What a bot would do with the decision at hand.
    pub fn suggest(&self, bot: &dyn Bot<Position>) -> Result<Action, GameError> {
        Ok(self.0.suggest(self.awaited()?, bot)?)
    }

    /// Lets `bot` take the decision at hand, whoever's it is.
    pub fn play(&mut self, bot: &dyn Bot<Position>) -> Result<Vec<Event>, GameError> {
        self.act(self.suggest(bot)?)
    }

    /// Takes back the seat's last entry, as [`Match::undo`] allows, and returns its events.
    pub fn undo(&mut self, seat: Seat) -> Result<Vec<Event>, GameError> {
        self.0.undo(seat)
    }

    /// The match underneath, with its history.
    pub fn as_match(&self) -> &Match<Position> {
        &self.0
    }

    /// The match underneath, to act for any seat, hand one to a bot or store each change.
    pub fn as_match_mut(&mut self) -> &mut Match<Position> {
        &mut self.0
    }

    fn awaited(&self) -> Result<Seat, GameError> {
        self.to_act().ok_or(MatchError::Rule(Error::GameOver))
    }
}

impl From<Match<Position>> for Game {
    fn from(game: Match<Position>) -> Self {
        Self(game)
    }
}
