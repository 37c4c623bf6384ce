//! The pages around the games.

pub mod data;
pub mod frame;
mod joining;
pub mod log;
pub mod results;
mod returning;
pub mod setup;
pub mod sheets;
pub mod start;
pub mod table;

use std::fmt::Display;

use maud::{DOCTYPE, Markup, html};
use spillebord_core::Level;
use spillebord_host::Kind;
use spillebord_store::StoredRoom;
use spillebord_text::{Language, Say, t};

use crate::look::{Icon, blank_die, icon, logo};
use crate::seating::Seating;
use crate::{Answer, Problem, Route, Surroundings, Visitor, limits};

/// A whole page. A game's pages also get its styles.
fn document(lang: Language, title: &str, game: Option<Kind>, body: Markup) -> Markup {
    let asset = |file: &str| Route::Asset(file.to_owned());
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content="#ecdfc6" media="(prefers-color-scheme: light)";
                meta name="theme-color" content="#17120e" media="(prefers-color-scheme: dark)";
                meta name="robots" content="noindex";
                title { (title) " · Spillebord" }
                link rel="icon" href=(asset("favicon.svg"));
                link rel="stylesheet" href=(asset("site.css"));
                @if let Some(game) = game { link rel="stylesheet" href=(asset(&format!("{game}.css"))); }
                script type="module" src=(asset("js/main.js")) {}
            }
            body data-offline=(t!(lang, "web-offline")) data-slow=(t!(lang, "web-slow"))
                data-send-again=(t!(lang, "web-send-again")) data-moved-on=(t!(lang, "web-moved-on")) {
                noscript { p.note.bad { (t!(lang, "web-needs-script")) } }
                (body)
                dialog.sheet #sheet tabindex="-1" {}
                dialog.sheet #confirm aria-labelledby="question" {
                    h2 #question {}
                    form.sheet-foot method="dialog" {
                        button.btn value="" { (t!(lang, "web-cancel")) }
                        button.btn.primary value="yes" { (t!(lang, "web-yes")) }
                    }
                }
            }
        }
    }
}

/// The top of every page but a table's.
fn topbar(lang: Language) -> Markup {
    html! {
        header.topbar {
            a.brand href=(Route::Start) { (logo()) "Spillebord" }
            span.spacer {}
            label.language {
                (icon(Icon::Globe))
                select name="language" aria-label=(t!(lang, "web-language")) {
                    @for other in Language::ALL {
                        option value=(other.code()) lang=(other.code()) selected[other == lang] {
                            (other.own_name())
                        }
                    }
                }
            }
        }
    }
}

/// A page's heading, after a link to where one came from.
fn heading(lang: Language, back: impl Display, title: &str) -> Markup {
    html! {
        .heading {
            a.btn.icon.quiet href=(back) aria-label=(t!(lang, "web-back")) { (icon(Icon::Back)) }
            h1 { (title) }
        }
    }
}

/// A date, with or without the time, which the page's script writes in the language's own way.
fn date(iso: &str) -> Markup {
    html! { time.num datetime=(iso.replace(' ', "T")) { (iso) } }
}

/// The tables that a device has hosted or sat at, the latest played first.
fn bookmarks(around: &Surroundings, visitor: Visitor) -> Result<Vec<StoredRoom<Seating>>, Problem> {
    Ok(around.store.bookmarks(&visitor.device.to_string(), limits::BOOKMARKS)?)
}

fn bot_label(lang: Language, level: Level) -> String {
    t!(lang, "web-bot", level = level.say(lang))
}

/// What is shown in place of a page that can't be.
pub fn problem(lang: Language, problem: &Problem) -> Answer {
    let title = t!(lang, "web-problem");
    let body = html! {
        (topbar(lang))
        main.page.narrow {
            .card.stack.empty {
                .felt.row.center { (blank_die()) (blank_die()) (blank_die()) }
                h1 { (title) }
                p { (problem.say(lang)) }
                a.btn.primary href=(Route::Start) { (t!(lang, "web-to-start")) }
            }
        }
    };
    document(lang, &title, None, body).into()
}
