use maud::Markup;
use spillebord_core::{Match, Player, Seat, Waiting};
use spillebord_table::{Score, Solvers, Store};
use spillebord_text::{Language, t};

use super::{Form, Screen};
use crate::look::{Placing, celebration};

/// A table as one device sees it. It gives away nothing that the device may not know.
pub struct Scene<'a, P: Screen> {
    /// The device's language.
    pub lang: Language,
    /// The seats that people play at this device: none for an onlooker, and never a bot's.
    pub seats: &'a [Seat],
    /// The latest events, oldest first; at most a hundred.
    pub events: &'a [P::Event],
    /// What the bot that made the last move said of it.
    pub remark: Option<&'a Remark>,
    pub(crate) is_host: bool,
    pub(crate) game: &'a Match<P>,
}

/// A bot's reason for a move.
pub struct Remark {
    /// The bot's seat.
    pub seat: Seat,
    /// Whether it differs from the remark on the move before.
    pub(crate) is_news: bool,
    words: Vec<String>,
}

impl Remark {
    /// What the bot in `seat` says of its move in `position`, if anything.
    pub(crate) fn of<P: Screen>(position: &P, seat: Seat, players: &[Player]) -> Option<Self> {
        let (level, view) = (players[seat].bot?, position.view(Some(seat)));
        let words = Language::ALL.into_iter().map(|lang| P::remark(lang, level, &view, players));
        Some(Self { seat, is_news: true, words: words.collect::<Option<_>>()? })
    }

    /// The remark as it stands after the `last` one.
    pub(crate) fn after(self, last: Option<&Self>) -> Self {
        Self { is_news: last.is_none_or(|last| last.words != self.words), ..self }
    }

    /// Its words in a language.
    pub fn words(&self, lang: Language) -> &str {
        &self.words[lang as usize]
    }
}

/// What a [panel](Screen::panel) is made from.
pub struct Study<'a, P: Screen> {
    /// The table as the asking device sees it.
    pub scene: Scene<'a, P>,
    /// The query, or the fields of the form that asked.
    pub form: &'a Form,
    /// The whole match, for the coach. Its secret and generator must stay out of the answer.
    pub game: &'a Match<P>,
    /// The solvers' tables.
    pub solvers: &'a Solvers,
    /// The results of earlier games.
    pub store: &'a Store,
}

impl<'a, P: Screen> Scene<'a, P> {
    /// The seat that the device acts as now: the one that play waits for if it is the device's,
    /// and otherwise its first.
    pub fn seat(&self) -> Option<Seat> {
        let waited_for = self.waiting().seat().filter(|&seat| self.holds(seat));
        waited_for.or(self.seats.first().copied())
    }

    /// What [`seat`](Self::seat) sees.
    pub fn view(&self) -> P::View<'a> {
        self.game.view(self.seat())
    }

    /// What `seat` sees if it is the device's, and otherwise what an onlooker sees.
    pub fn view_of(&self, seat: Seat) -> P::View<'a> {
        self.game.view(self.holds(seat).then_some(seat))
    }

    /// Whether a person plays `seat` at this device.
    pub fn holds(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    /// Who or what play waits for.
    pub fn waiting(&self) -> Waiting {
        self.game.waiting()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whose real dice this device should enter now, and how many. The host and every player
    /// may enter a bot's.
    pub fn dice_wanted(&self) -> Option<(Seat, usize)> {
        let Waiting::Dice { seat, count } = self.waiting() else { return None };
        let for_bot = self.players()[seat].bot.is_some() && self.takes_part();
        (self.holds(seat) || for_bot).then_some((seat, count))
    }

    /// The device's seat that may undo now.
    pub fn undoer(&self) -> Option<Seat> {
        self.seats.iter().copied().find(|&seat| self.game.can_undo(seat))
    }

    /// The players, in seat order.
    pub fn players(&self) -> &'a [Player] {
        self.game.players()
    }

    /// The name of the player in `seat`.
    pub fn name(&self, seat: Seat) -> &'a str {
        self.players()[seat].name.as_str()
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

    /// The winners of a finished game, and everybody's place and score.
    pub fn podium(&self) -> Markup {
        let lang = self.lang;
        let mut scores = self.game.position().scores();
        scores.sort_by_key(|score| score.place);
        let winners = scores.iter().filter(|score| score.place == Some(1));
        let winners: Vec<_> = winners.map(|score| self.name(score.seat)).collect();
        let headline = t!(lang, "web-winners", count = winners.len(), names = lang.list(&winners));
        let placing = |&Score { seat, place, score }: &Score| Placing {
            seat,
            place: place.unwrap_or(1),
            name: self.name(seat),
            score: P::score(lang, score as f64, 0),
            note: self.players()[seat].hinted.then(|| t!(lang, "web-with-help")),
        };
        celebration(&headline, &scores.iter().map(placing).collect::<Vec<_>>())
    }

    /// Whether the device is more than an onlooker.
    pub(crate) fn takes_part(&self) -> bool {
        self.is_host || !self.seats.is_empty()
    }
}
