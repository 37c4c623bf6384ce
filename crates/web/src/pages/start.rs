//! The games, and the device's tables.

use maud::{Markup, html};
use spillebord_table::{Kind, StoredRoom};
use spillebord_text::{Language, Say, t};

use super::{document, topbar};
use crate::hall::Hall;
use crate::look::{Icon, avatar, icon, illustration};
use crate::room::Seating;
use crate::screen::Problem;
use crate::visitor::Visitor;

/// How many tables a list shows before the rest are folded away.
const SHOWN: usize = 4;
/// How many finished games can be found here. All of them count in the statistics.
const FINISHED: usize = 30;

type Bookmark = StoredRoom<Seating>;

pub fn page(hall: &Hall, visitor: Visitor) -> Result<Markup, Problem> {
    let lang = visitor.lang;
    let rooms = hall.archive.bookmarks(&visitor.device.to_string())?;
    let (mut finished, open): (Vec<Bookmark>, _) = rooms.into_iter().partition(|room| room.is_over);
    finished.truncate(FINISHED);
    let body = html! {
        (topbar(lang))
        main.page.start {
            .welcome {
                h1 { (t!(lang, "web-welcome")) }
                p.muted { (t!(lang, "web-tagline")) }
            }
            .grid.games { @for kind in Kind::ALL { (game_card(lang, kind)) } }
            .grid.shelves {
                section.card.stack {
                    h2 { (t!(lang, "web-open-tables")) }
                    (list(lang, &open, &t!(lang, "web-no-open-tables")))
                    label.btn.upload {
                        (icon(Icon::Upload)) (t!(lang, "web-open-file"))
                        input.sr-only type="file" name="saved" data-upload;
                    }
                }
                section.card.stack {
                    h2 { (t!(lang, "web-your-results")) }
                    (list(lang, &finished, &t!(lang, "web-no-results")))
                    a.btn href="/results" { (icon(Icon::Chart)) (t!(lang, "web-statistics")) }
                }
            }
        }
    };
    Ok(document(lang, &t!(lang, "web-welcome"), None, body))
}

fn game_card(lang: Language, kind: Kind) -> Markup {
    html! {
        a.game-card href={ "/new/" (kind) } {
            (illustration(kind))
            .game-card-text {
                h2 { (kind.say(lang)) }
                p { (t!(lang, &format!("web-about-{kind}"))) }
            }
        }
    }
}

fn list(lang: Language, rooms: &[Bookmark], if_none: &str) -> Markup {
    let (first, rest) = rooms.split_at(rooms.len().min(SHOWN));
    let rows = |rooms: &[Bookmark]| html! { ul.list { @for room in rooms { (row(lang, room)) } } };
    html! {
        .spacer {
            @if first.is_empty() { p.muted { (if_none) } } @else { (rows(first)) }
            @if !rest.is_empty() {
                details.fold { summary { (t!(lang, "web-more", count = rest.len())) } (rows(rest)) }
            }
        }
    }
}

fn row(lang: Language, room: &Bookmark) -> Markup {
    // A damaged game is still listed; its page says what is wrong.
    let players = room.players().unwrap_or_default();
    let names = lang.list(players.iter().map(|player| player.name.as_str()));
    html! {
        li {
            a.bookmark href={ "/t/" (room.link) } {
                span.thumbnail { (illustration(room.kind)) }
                span.about {
                    b { (room.kind.say(lang)) " " small.muted.num { (room.updated) } }
                    span { (names) }
                }
                span.faces { @for (seat, player) in players.iter().enumerate() { (avatar(seat, player.name.as_str())) } }
            }
            @if !room.is_over {
                form data-post={ "/t/" (room.link) "/forget" } {
                    button.btn.icon.quiet data-confirm=(t!(lang, "web-forget-sure"))
                        aria-label=(t!(lang, "web-forget", game = room.kind.say(lang), names = names)) {
                        (icon(Icon::Close))
                    }
                }
            }
        }
    }
}
