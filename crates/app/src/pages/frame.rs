//! The regions that every game's table has.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_store::Caveat;
use spillebord_text::{Say, t};

use super::{bot_label, joining, returning};
use crate::look::{Icon, icon};
use crate::screen::{Region, Scene, Screen};
use crate::seating::{Claim, Seating};
use crate::{At, Network, Route, Sheet, Token, Visitor};

/// A table and its room, as one visitor sees them.
pub struct Frame<'a, P: Screen> {
    pub scene: Scene<'a, P>,
    pub visitor: Visitor,
    pub revision: i64,
    pub seating: &'a Seating,
    /// The device behind each open page.
    pub connected: Vec<Token>,
    pub claims: &'a [Claim],
    /// Why the finished game doesn't count as it seems to.
    pub caveat: Option<Caveat>,
    pub network: &'a dyn Network,
}

impl<P: Screen> Frame<'_, P> {
    /// The frame's own regions: two for the top bar, and two to go above the game.
    pub fn own_regions(&self) -> [Region; 4] {
        [
            Region::new("table-seats", self.seats()),
            Region::new("table-undo", self.undo()),
            Region::new(
                "table-notice",
                html! { (joining::notice(self)) (returning::notice(self)) (P::notice(&self.scene)) },
            ),
            Region::new("table-result", self.result()),
        ]
    }

    /// The frame's regions and the game's.
    pub fn regions(&self) -> Vec<Region> {
        self.own_regions().into_iter().chain(P::regions(&self.scene)).collect()
    }

    /// The latest sentences, oldest first.
    pub fn log(&self) -> Vec<String> {
        self.scene.log(self.scene.lang, self.scene.events)
    }

    /// Whether play waits for a decision or dice from this device.
    pub fn waits_for_device(&self) -> bool {
        let scene = &self.scene;
        scene.waiting().seat().is_some_and(|seat| scene.holds(seat))
            || scene.dice_wanted().is_some()
    }

    /// Whether a device has the table open. The visitor has, even before the socket opens.
    pub fn is_connected(&self, device: Token) -> bool {
        device == self.visitor.device || self.connected.contains(&device)
    }

    /// Whether a seat's person is at the table.
    pub fn is_present(&self, seat: Seat) -> bool {
        self.seating.places[seat].holder.is_some_and(|device| self.is_connected(device))
    }

    /// Whether the visitor may let someone back into a seat, or take over from an absent host.
    pub fn has_say(&self) -> bool {
        self.visitor.is_local || self.scene.is_host || self.seating.has_place(self.visitor.device)
    }

    /// Who plays a seat, and from where.
    pub fn status(&self, seat: Seat) -> String {
        let lang = self.scene.lang;
        match (self.scene.players()[seat].bot, self.seating.places[seat].holder) {
            (Some(level), _) => bot_label(lang, level),
            (None, None) => t!(lang, "web-status-open"),
            _ if self.scene.holds(seat) => t!(lang, "web-sitter-here"),
            _ if self.is_present(seat) => t!(lang, "web-status-connected"),
            _ => t!(lang, "web-status-away"),
        }
    }

    /// A player's disc, with a mark for a bot or for whether the person is connected.
    pub fn face(&self, seat: Seat) -> Markup {
        html! {
            span.face {
                (self.scene.avatar(seat))
                @if self.scene.players()[seat].bot.is_some() {
                    span.mark { (icon(Icon::Bot)) }
                } @else {
                    span.presence.on[self.is_present(seat)] {}
                }
            }
        }
    }

    fn seats(&self) -> Markup {
        let scene = &self.scene;
        html! {
            button.seats type="button" data-sheet=(Sheet::TablePlayers) data-count=(scene.players().len()) {
                span.sr-only { (t!(scene.lang, "web-players")) ": " }
                @for (seat, player) in scene.players().iter().enumerate() {
                    span.seat-chip.active[scene.waiting().seat() == Some(seat)]
                        .away[player.bot.is_none() && !self.is_present(seat)] data-seat=(seat) {
                        (self.face(seat))
                        span.name { (player.name) }
                        span.sr-only { " (" (self.status(seat)) ") " }
                    }
                }
            }
        }
    }

    fn undo(&self) -> Markup {
        let label = t!(self.scene.lang, "web-undo");
        html! {
            @if !self.scene.seats.is_empty() {
                form data-act {
                    button.btn.icon.quiet name="do" value="undo" aria-label=(label) title=(label)
                        disabled[self.scene.undoer().is_none()] { (icon(Icon::Undo)) }
                }
            }
        }
    }

    fn result(&self) -> Markup {
        let lang = self.scene.lang;
        html! {
            @if self.scene.is_over() {
                section.card.stack.result tabindex="-1" data-focus aria-label=(t!(lang, "web-result")) {
                    (P::result(&self.scene))
                    @for note in self.scene.result_note(lang).into_iter().chain(self.caveat.map(|caveat| caveat.say(lang))) {
                        p.center.muted { (note) }
                    }
                    form.afterwards data-post=(self.scene.at(At::Arrange)) {
                        @if let Some(link) = self.seating.rematch {
                            a.btn.primary.big href=(Route::Table(link, At::Page)) {
                                (icon(Icon::Next))
                                @if self.seating.is_swapped { (t!(lang, "web-to-swapped")) } @else { (t!(lang, "web-to-rematch")) }
                            }
                        } @else if self.scene.takes_part() {
                            button.btn.primary.big name="do" value="rematch" {
                                (icon(Icon::Again)) (t!(lang, "web-rematch"))
                            }
                            @if P::HAS_ROLES {
                                button.btn name="do" value="swap" { (icon(Icon::Swap)) (t!(lang, "web-swap-roles")) }
                            }
                        }
                        a.btn href=(self.scene.at(At::Review)) { (icon(Icon::Hint)) (t!(lang, "web-review")) }
                        a.btn href={ (Route::Results) "?game=" (P::GAME) } { (icon(Icon::Chart)) (t!(lang, "web-statistics")) }
                    }
                }
            }
        }
    }
}
