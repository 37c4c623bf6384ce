use std::fmt::Display;
use std::ops::Deref;

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_host::{Coach, Contest, Proposal, Remark, Score, Sight};
use spillebord_text::{Language, Say, t};

use super::{Form, Problem, Screen};
use crate::look::{Placing, avatar, celebration, initials};
use crate::{At, Route, Token};

/// A table as one device sees it. It holds nothing that the device may not know.
pub struct Scene<'a, P: Screen> {
    pub lang: Language,
    pub link: Token,
    pub sight: Sight<'a, P>,
    /// The latest events, oldest first; at most a hundred.
    pub events: &'a [P::Event],
    pub remark: Option<&'a Remark<P>>,
    pub proposal: Option<&'a Proposal<P>>,
    /// Those of the device's seats that the coach is switched on for.
    pub coached: Vec<Seat>,
}

/// What a [panel](Screen::panel) is made from.
pub struct Study<'a, P: Screen> {
    pub scene: Scene<'a, P>,
    /// The query, or the fields of the form that asked.
    pub form: &'a Form,
    pub coach: Coach<'a, P>,
    /// How the players compare in earlier games.
    pub contest: &'a dyn Fn() -> Result<Contest, Problem>,
    /// Whether anyone still waits for the panel.
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl<'a, P: Screen> Deref for Scene<'a, P> {
    type Target = Sight<'a, P>;

    fn deref(&self) -> &Sight<'a, P> {
        &self.sight
    }
}

impl<P: Screen> Study<'_, P> {
    /// The seat that asks.
    pub fn seat(&self) -> Result<Seat, Problem> {
        self.scene.seat_in(self.form)
    }

    /// The review, which waits for the end.
    pub fn review(&self) -> Result<P::Review, Problem> {
        if !self.scene.is_over() {
            return Err(Problem::forbidden(|lang| t!(lang, "web-review-later")));
        }
        Ok(self.coach.review_while(self.is_wanted).ok_or_else(Problem::not_found)??)
    }
}

impl<P: Screen> Scene<'_, P> {
    /// An address at this table.
    pub fn at(&self, at: At) -> Route {
        Route::Table(self.link, at)
    }

    /// The address of a panel that helps the seat at hand, and no other however long it is open.
    pub fn for_seat(&self, panel: impl Display) -> String {
        format!("{panel}?seat={}", self.seat().unwrap_or_default())
    }

    /// The device's seat that a form is for: the one that it names, or else the one at hand.
    pub fn seat_in(&self, form: &Form) -> Result<Seat, Problem> {
        let seat = form.optional_number("seat")?.or(self.seat());
        seat.filter(|&seat| self.holds(seat)).ok_or_else(Problem::not_your_seat)
    }

    /// What tells a player from the others at this table, in a letter or two.
    pub fn initials(&self, seat: Seat) -> String {
        initials(self.name(seat), self.players().iter().map(|player| player.name.as_str()))
    }

    /// A player's disc.
    pub fn avatar(&self, seat: Seat) -> Markup {
        avatar(seat, &self.initials(seat))
    }

    /// The winners of a finished game, and everybody's place and score.
    pub fn podium(&self) -> Markup {
        let lang = self.lang;
        let scores = self.scores();
        let winners = scores.iter().filter(|score| score.place == Some(1));
        let winners: Vec<_> = winners.map(|score| self.name(score.seat)).collect();
        let headline = match winners.len() {
            0 if self.players().len() > 1 => t!(lang, "web-no-winner"),
            count => t!(lang, "web-winners", count = count, names = lang.list(&winners)),
        };
        if scores.is_empty() {
            return html! { .celebration { h2 { (headline) } } };
        }
        let placing = |score: &Score| {
            let help = self.is_helped(score.seat).then(|| t!(lang, "web-with-help"));
            let notes: Vec<_> =
                help.into_iter().chain(score.cut.map(|cut| cut.say(lang))).collect();
            Placing {
                seat: score.seat,
                place: score.place.or((self.players().len() == 1).then_some(1)),
                name: self.name(score.seat),
                score: P::outcome(lang, score),
                note: (!notes.is_empty()).then(|| notes.join(" · ")),
            }
        };
        celebration(&headline, &scores.iter().map(placing).collect::<Vec<_>>())
    }
}
