//! The games, and the device's tables.

use maud::{Markup, html};
use spillebord_host::{Kind, Score, with_game};
use spillebord_store::StoredRoom;
use spillebord_text::{Language, Say, t};

use super::{bookmarks, date, document, topbar};
use crate::look::{Icon, avatar, icon, illustration, initials};
use crate::screen::{Problem, Screen};
use crate::seating::Seating;
use crate::{At, Route, Surroundings, Token, Visitor, limits};

/// How many tables a list shows before the rest are folded away.
const SHOWN: usize = 4;
/// How many finished games can be found here. All of them count in the statistics.
const FINISHED: usize = 30;

pub fn page(around: &Surroundings, visitor: Visitor) -> Result<Markup, Problem> {
    let lang = visitor.lang;
    let rooms = bookmarks(around, visitor)?;
    let (finished, open): (Vec<_>, _) = rooms.iter().partition(|room| room.game.is_over);
    let open: Vec<_> = open.iter().map(|room| row(visitor, room, &[])).collect();
    let finished = finished.iter().take(FINISHED);
    let finished = finished.map(|room| Ok(row(visitor, room, &around.store.scores(room.game.id)?)));
    let finished = finished.collect::<Result<Vec<_>, Problem>>()?;
    let body = html! {
        (topbar(lang))
        main.page.start {
            .welcome {
                h1 { (t!(lang, "web-welcome")) }
                p.muted {
                    @if around.network.is_one_screen() { (t!(lang, "offline-tagline")) } @else { (t!(lang, "web-tagline")) }
                }
            }
            .grid.games { @for kind in Kind::ALL { (game_card(lang, kind)) } }
            .grid.shelves {
                section.card.stack {
                    h2 { (t!(lang, "web-open-tables")) }
                    (list(lang, &open, &t!(lang, "web-no-open-tables")))
                    label.btn.upload {
                        (icon(Icon::Upload)) (t!(lang, "web-open-file"))
                        input.sr-only type="file" name="saved" data-upload=(limits::UPLOAD_BYTES) data-to=(Route::Open);
                    }
                }
                section.card.stack {
                    h2 { (t!(lang, "web-your-results")) }
                    (list(lang, &finished, &t!(lang, "web-no-results")))
                    a.btn href=(Route::Results) { (icon(Icon::Chart)) (t!(lang, "web-statistics")) }
                    a.btn href=(Route::Data) { (icon(Icon::People)) (t!(lang, "data-title")) }
                }
            }
        }
    };
    Ok(document(lang, &t!(lang, "web-welcome"), None, body))
}

fn game_card(lang: Language, kind: Kind) -> Markup {
    html! {
        a.game-card href=(Route::Setup(kind)) {
            (illustration(kind))
            .game-card-text {
                h2 { (kind.say(lang)) }
                p { (t!(lang, "web-about-" + kind)) }
            }
        }
    }
}

fn list(lang: Language, all: &[Markup], if_none: &str) -> Markup {
    let (first, rest) = all.split_at(all.len().min(SHOWN));
    let rows = |rows: &[Markup]| html! { ul.list { @for row in rows { (row) } } };
    html! {
        .spacer {
            @if first.is_empty() { p.muted { (if_none) } } @else { (rows(first)) }
            @if !rest.is_empty() {
                details.fold { summary { (t!(lang, "web-more", count = rest.len())) } (rows(rest)) }
            }
        }
    }
}

fn row(visitor: Visitor, room: &StoredRoom<Seating>, scores: &[Score]) -> Markup {
    let lang = visitor.lang;
    // A damaged game is still listed; its page says what is wrong.
    let players = &room.game.players;
    let names = lang.list(players.iter().map(|player| player.name.as_str()));
    let outcome = scores.iter().filter_map(|score| {
        let outcome = with_game!(room.game.kind, P => P::outcome(lang, score));
        Some(format!("{}: {outcome}", players.get(score.seat)?.name))
    });
    let outcome = outcome.collect::<Vec<_>>().join(" · ");
    let at = |at| Token::parse(&room.link).map(|link| Route::Table(link, at));
    let is_own = |seat: usize| {
        room.seating.places.get(seat).is_some_and(|place| place.holder == Some(visitor.device))
    };
    let is_won = scores.iter().any(|score| score.place == Some(1) && is_own(score.seat));
    html! {
        li {
            a.bookmark href=[at(At::Page)] {
                span.thumbnail { (illustration(room.game.kind)) }
                span.about {
                    b { (room.game.kind.say(lang)) " " small.muted { (date(&room.game.updated)) } }
                    span { @if outcome.is_empty() { (names) } @else { (outcome) } }
                }
                @if is_won { span.won { (icon(Icon::Trophy)) } }
                @let company = players.iter().map(|player| player.name.as_str());
                span.faces { @for (seat, name) in company.clone().enumerate() { (avatar(seat, &initials(name, company.clone()))) } }
            }
            @if !room.game.is_over {
                form data-post=[at(At::Forget)] {
                    button.btn.icon.quiet data-confirm=(t!(lang, "web-forget-sure"))
                        aria-label=(t!(lang, "web-forget", game = room.game.kind.say(lang), names = names)) {
                        (icon(Icon::Close))
                    }
                }
            }
        }
    }
}
