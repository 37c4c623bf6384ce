//! A table's page, and the page around its review.

use maud::{Markup, Render, html};
use spillebord_text::t;

use super::frame::Frame;
use super::{document, heading, joining, topbar};
use crate::look::{Icon, icon, logo};
use crate::screen::{Region, Screen};
use crate::{At, Route, Sheet, Token};

impl Render for Region {
    fn render(&self) -> Markup {
        html! { div id=(self.id) { (self.html) } }
    }
}

pub fn page<P: Screen>(frame: &Frame<P>, pass: Option<Token>) -> Markup {
    let lang = frame.scene.lang;
    let [seats, undo, notice, result] = frame.own_regions();
    let body = html! {
        a.skip-link href="#table" { (t!(lang, "web-skip")) }
        header.topbar.at-table {
            a.brand href=(Route::Start) aria-label=(t!(lang, "web-to-start")) { (logo()) }
            h1 { (P::title(lang)) }
            (seats)
            (undo)
            button.btn.icon.quiet.roomy type="button" data-sheet=(Sheet::TableRules)
                aria-label=(t!(lang, "web-how-to-play")) title=(t!(lang, "web-how-to-play")) { (icon(Icon::Help)) }
            button.btn.icon.quiet type="button" data-sheet=(Sheet::TableMenu)
                aria-label=(t!(lang, "web-menu")) title=(t!(lang, "web-menu")) { (icon(Icon::Menu)) }
        }
        main.page.wide #table tabindex="-1" data-table=(frame.scene.at(At::Page)) data-game=(P::GAME)
            data-revision=(frame.revision) data-your-turn=(t!(lang, "web-your-turn")) {
            p.toast #table-offline role="status" hidden { (t!(lang, "web-reconnecting")) }
            @if let Some(pass) = pass { (joining::take_over(frame, pass)) }
            (notice)
            (result)
            div class={ "game " (P::GAME) } { @for region in P::regions(&frame.scene) { (region) } }
            section.card.stack #table-log {
                h2.eyebrow { (t!(lang, "web-log")) }
                ol.log tabindex="0" aria-label=(t!(lang, "web-log")) {
                    @for line in frame.log().iter().rev() { li { (line) } }
                }
            }
            .sr-only #table-said aria-live="polite" {}
        }
    };
    document(lang, &P::title(lang), Some(P::KIND), body)
}

pub fn review_page<P: Screen>(frame: &Frame<P>) -> Markup {
    let lang = frame.scene.lang;
    let title = t!(lang, "web-review-of", game = P::title(lang));
    let body = html! {
        (topbar(lang))
        main.page data-table=(frame.scene.at(At::Page)) data-game=(P::GAME) {
            (heading(lang, frame.scene.at(At::Page), &title))
            div class={ "review stack " (P::GAME) } data-panel="review" {
                p.card.center { span.thinking {} " " (t!(lang, "web-thinking")) }
            }
        }
    };
    document(lang, &title, Some(P::KIND), body)
}
