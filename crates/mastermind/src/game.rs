use spillebord_core::{Bot, LoadError, Match, MatchError, Player, Refusal, Seat, Setup};

use crate::{Action, BREAKER, Clue, Code, Computer, Error, Event, Position, Rules, View};

/// Why a [`Game`] refused something.
pub type GameError = MatchError<Error>;

/// A game of Mastermind, with its players, history and chance.
///
/// Bots take their turns by themselves, and each method returns all that happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Game(Match<Position>);

impl Game {
    /// One person breaks a random code. The same seed gives the same code.
    pub fn solo(rules: Rules, seed: Option<u64>) -> Self {
        let breaker = Player::person("Breaker").expect("the name is short");
        Self::with_setup(Setup { seed, ..Setup::new(rules, vec![breaker]) })
            .expect("one seat is allowed")
    }

    /// Begins a game. The first player breaks the code, and the second, if any, makes it.
    pub fn with_setup(setup: Setup<Rules>) -> Result<Self, GameError> {
        let mut game = Self(Match::new(setup)?);
        game.play_bots()?;
        Ok(game)
    }

    /// What `seat` sees: [`BREAKER`] or [`MAKER`](crate::MAKER).
    pub fn view(&self, seat: Seat) -> View<'_> {
        self.0.view(Some(seat))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The breaker tries a code. Returns its clue, unless the maker has to give that.
    pub fn guess(&mut self, code: Code) -> Result<Option<Clue>, GameError> {
        let row = self.view(BREAKER).rows().len();
        self.act(Action::Guess { code })?;
        Ok(self.view(BREAKER).rows().get(row).map(|row| row.clue))
    }

    /// Takes any action, for the seat that it belongs to.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, GameError> {
        let mut events = self.0.act(action.kind().seat(), action)?;
        events.extend(self.play_bots()?);
        Ok(events)
    }

    /// Lets `bot` decide for the seat that play waits for.
    pub fn play(&mut self, bot: &impl Bot<Position>) -> Result<Vec<Event>, GameError> {
        let seat = self.0.waiting().seat().ok_or(Refusal::NothingToDecide)?;
        self.act(self.0.suggest(seat, bot)?)
    }

    /// Takes back the seat's last entry, unless the program has given a clue since.
    pub fn undo(&mut self, seat: Seat) -> Result<Vec<Event>, GameError> {
        self.0.undo(seat)
    }

    /// The whole game as a JSON document, secret included.
    pub fn save(&self) -> String {
        self.0.save().to_json()
    }

    /// Opens a saved game.
    pub fn load(json: &str) -> Result<Self, LoadError<GameError>> {
        let mut game = Self(Match::load(json)?.game);
        game.play_bots().map_err(LoadError::SaveImpossible)?;
        Ok(game)
    }

    /// The match underneath: players, history and events.
    pub fn as_match(&self) -> &Match<Position> {
        &self.0
    }

    fn play_bots(&mut self) -> Result<Vec<Event>, GameError> {
        let mut events = Vec::new();
        while let Some((seat, level)) = self.0.bot_to_act()
            && let Ok(action) = self.0.suggest(seat, &Computer(level))
        {
            events.extend(self.0.act(seat, action)?);
        }
        Ok(events)
    }
}

impl From<Game> for Match<Position> {
    fn from(game: Game) -> Self {
        game.0
    }
}
