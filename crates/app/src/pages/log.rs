//! Everything that has happened at a table.

use maud::{Markup, html};
use spillebord_text::t;

use super::{document, heading, topbar};
use crate::At;
use crate::look::{Icon, icon};
use crate::screen::{Scene, Screen};

/// How many events one page tells.
const EVENTS: usize = 1000;

/// Page `number`, from 1, of a scene that has all the game's events.
pub fn page<P: Screen>(scene: &Scene<P>, number: usize) -> Markup {
    let (lang, pages) = (scene.lang, scene.events.len().div_ceil(EVENTS).max(1));
    let number = number.clamp(1, pages);
    let events = scene.events.chunks(EVENTS).nth(number - 1).unwrap_or_default();
    let lines = if number == 1 { scene.log(lang, events) } else { scene.narrate(lang, events) };
    let to = |page: usize| format!("{}?page={page}", scene.at(At::Log));
    let title = t!(lang, "web-log");
    let body = html! {
        (topbar(lang))
        main.page.log-page {
            (heading(lang, scene.at(At::Page), &title))
            .card { @if lines.is_empty() { p.muted { (t!(lang, "data-log-empty")) } } @else { ol { @for line in lines { li { (line) } } } } }
            @if pages > 1 {
                nav.pager.row {
                    @if number > 1 { a.btn href=(to(number - 1)) { (icon(Icon::Back)) (t!(lang, "data-earlier")) } }
                    span.num { (number) " / " (pages) }
                    @if number < pages { a.btn href=(to(number + 1)) { (t!(lang, "data-later")) (icon(Icon::Next)) } }
                    @if number + 1 < pages { a.btn href=(to(pages)) { (t!(lang, "data-latest")) (icon(Icon::Fast)) } }
                }
            }
        }
    };
    document(lang, &title, None, body)
}
