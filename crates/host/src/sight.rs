//! What the people at one screen may know and do.

use spillebord_core::{Entry, Match, Player, Seat, Waiting};
use spillebord_text::{Language, t};

use crate::ending::people_playing;
use crate::seating::is_unnamed;
use crate::{Cut, Hosted, Score, is_helped};

/// A table as one screen sees it. Screens are drawn from this, so none can give a secret away.
pub struct Sight<'a, P: Hosted> {
    /// The seats that people play at this screen: none for an onlooker, and never a bot's.
    pub seats: Vec<Seat>,
    /// Whether the table is hosted from this screen.
    pub is_host: bool,
    game: &'a Match<P>,
}

impl<'a, P: Hosted> Sight<'a, P> {
    /// The table as seen from a screen that `has` some of its seats.
    pub fn new(game: &'a Match<P>, is_host: bool, has: impl Fn(Seat) -> bool) -> Self {
        let people = (0..game.players().len()).filter(|&seat| game.players()[seat].bot.is_none());
        Self { seats: people.filter(|&seat| has(seat)).collect(), is_host, game }
    }

    /// The table as seen from the one screen that everybody shares.
    pub fn shared(game: &'a Match<P>) -> Self {
        Self::new(game, true, |_| true)
    }

    /// Whether a person plays `seat` at this screen.
    pub fn holds(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    /// Whether the screen is more than an onlooker's.
    pub fn takes_part(&self) -> bool {
        self.is_host || !self.seats.is_empty()
    }

    /// The seat that the screen acts as now: the one that play waits for if it is the screen's,
    /// and otherwise its first.
    pub fn seat(&self) -> Option<Seat> {
        let waited_for = self.waiting().seat().filter(|&seat| self.holds(seat));
        waited_for.or(self.seats.first().copied())
    }

    /// What [`seat`](Self::seat) sees.
    pub fn view(&self) -> P::View<'a> {
        self.game.view(self.seat())
    }

    /// What `seat` sees if it is the screen's, and otherwise what an onlooker sees.
    pub fn view_of(&self, seat: Seat) -> P::View<'a> {
        self.game.view(self.holds(seat).then_some(seat))
    }

    /// What an onlooker sees.
    pub fn public_view(&self) -> P::View<'a> {
        self.game.view(None)
    }

    /// Who or what play waits for.
    pub fn waiting(&self) -> Waiting {
        self.game.waiting()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whose real dice this screen should enter now, and how many. The host and every player
    /// may enter a bot's.
    pub fn dice_wanted(&self) -> Option<(Seat, usize)> {
        let Waiting::Dice { seat, count } = self.waiting() else { return None };
        let for_bot = self.players()[seat].bot.is_some() && self.takes_part();
        (self.holds(seat) || for_bot).then_some((seat, count))
    }

    /// The seat as which the screen may undo now. With real dice, a host may without a seat.
    pub fn undoer(&self) -> Option<Seat> {
        let for_bots = (self.is_host && self.real_dice()).then_some(0);
        self.seats.iter().copied().chain(for_bots).find(|&seat| self.game.can_undo(seat))
    }

    /// What one of the screen's seats last decided, if no more steps ago than there are players.
    pub fn decided_lately(&self, seat: Seat) -> Option<&'a P::Action> {
        let latest = self.game.history().iter().rev().take(self.players().len());
        let mut decisions = latest.filter_map(Entry::decision).filter(|_| self.holds(seat));
        decisions.find_map(|(by, action)| (by == seat).then_some(action))
    }

    /// Whether anything has been decided for a seat.
    pub fn has_played(&self, seat: Seat) -> bool {
        self.game.history().iter().any(|step| step.decision().is_some_and(|(by, _)| by == seat))
    }

    /// Whether it is all one which of these seats a newcomer gets: none has a name, a role or a past.
    pub fn are_alike(&self, seats: &[Seat]) -> bool {
        let is_blank =
            |&seat: &Seat| is_unnamed(&self.players()[seat].name) && !self.has_played(seat);
        !P::HAS_ROLES && seats.iter().all(is_blank)
    }

    /// Whether every person is out of the game.
    pub fn only_bots_left(&self) -> bool {
        people_playing(self.game).is_empty()
    }

    /// The people who would have to agree, if `seat` proposed to end the game.
    pub fn others_with_say(&self, seat: Seat) -> Vec<Seat> {
        people_playing(self.game).into_iter().filter(|&other| other != seat).collect()
    }

    /// The players, in seat order.
    pub fn players(&self) -> &'a [Player] {
        self.game.players()
    }

    /// The name of the player in `seat`.
    pub fn name(&self, seat: Seat) -> &'a str {
        self.players()[seat].name.as_str()
    }

    /// The name that a remark to `seat` needs, if several people share the screen.
    pub fn addressee(&self, seat: Seat) -> Option<&'a str> {
        (self.seats.len() > 1).then(|| self.name(seat))
    }

    /// The variant being played.
    pub fn rules(&self) -> &'a P::Rules {
        self.game.rules()
    }

    /// Whether people throw their own dice.
    pub fn real_dice(&self) -> bool {
        self.game.real_dice()
    }

    /// Whether players may ask for hints.
    pub fn hints(&self) -> bool {
        self.game.hints()
    }

    /// Whether the game holds something that a seat may not know.
    pub fn has_secret(&self) -> bool {
        self.game.position().has_secret()
    }

    /// The log: events as sentences, after a warning if the history doesn't go back to the start.
    pub fn log(&self, lang: Language, events: &[P::Event]) -> Vec<String> {
        let warning = (!self.replays_from_start()).then(|| t!(lang, "history-broken"));
        warning.into_iter().chain(self.narrate(lang, events)).collect()
    }

    /// Whether the history goes back to the start of the game.
    pub fn replays_from_start(&self) -> bool {
        self.game.replays_from_start()
    }

    /// What a finished game counts for.
    pub fn scores(&self) -> Vec<Score> {
        self.game.position().scores(self.players())
    }

    /// Why a finished game gives nobody a win, if that needs saying.
    pub fn result_note(&self, lang: Language) -> Option<String> {
        match self.scores().first() {
            None => Some(t!(lang, "result-none")),
            Some(Score { place: None, cut: Some(Cut::Stopped), .. }) => {
                Some(t!(lang, "result-no-win"))
            }
            Some(_) => None,
        }
    }

    /// Whether a seat's result is marked.
    pub fn is_helped(&self, seat: Seat) -> bool {
        is_helped(&self.players()[seat], self.replays_from_start())
    }

    /// Events as sentences.
    pub fn narrate(&self, lang: Language, events: &[P::Event]) -> Vec<String> {
        let sentence = |event| P::narrate(lang, event, self.rules(), self.players());
        events.iter().filter_map(sentence).collect()
    }
}
