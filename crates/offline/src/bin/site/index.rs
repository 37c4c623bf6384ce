//! The site's one document: its head, and what it must be able to say without the WebAssembly.

use maud::{DOCTYPE, Markup, html};
use spillebord_app::Route;
use spillebord_text::{Language, t};

use crate::Files;

/// A static host sends no such header.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
    base-uri 'none'; form-action 'self'";

pub fn page(version: &str, app: &Files) -> String {
    let file = |name: &str| format!("{version}/{name}");
    // Otherwise each level of imports would take a round trip.
    let preload = |folder: &str| {
        let is_wanted = |name: &&String| {
            name.strip_prefix(folder)
                .is_some_and(|rest| rest.ends_with(".js") && !rest.contains('/'))
        };
        html! { @for name in app.keys().filter(is_wanted) { link rel="modulepreload" href=(file(name)); } }
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="description" content=(t!(Language::English, "offline-about"));
                title { "Spillebord" }
                link rel="manifest" href="manifest.json";
                link rel="icon" href=(file("assets/favicon.svg"));
                link rel="apple-touch-icon" href="icon-180.png";
                link rel="stylesheet" href=(file("assets/site.css"));
                link rel="stylesheet" href=(file("offline.css"));
                script type="module" src=(file("start.js")) {}
                (preload(""))
                template #later { (preload("assets/js/shell/")) }
                @for lang in Language::ALL { (words(lang)) }
            }
            body {
                noscript { @for lang in Language::ALL { p.note lang=(lang.code()) { (t!(lang, "web-needs-script")) } } }
                img.loading src=(file("assets/favicon.svg")) alt="Spillebord";
            }
        }
    };
    page.into_string()
}

/// What `words.js` shows, by name.
fn words(lang: Language) -> Markup {
    let two_letters = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let tags: Vec<_> = two_letters.filter(|tag| Language::from_tag(tag) == Some(lang)).collect();
    let (again, problem) = (t!(lang, "offline-again"), t!(lang, "web-problem"));
    html! {
        template lang=(lang.code()) data-tags=(tags.join(" ")) {
            (stop("old", &problem, &t!(lang, "offline-old"), None))
            (stop("insecure", &problem, &t!(lang, "offline-insecure"), None))
            (stop("no-storage", &problem, &t!(lang, "offline-no-storage"), Some(&again)))
            (stop("full", &problem, &t!(lang, "offline-full"), Some(&again)))
            (stop("not-loaded", &problem, &t!(lang, "offline-not-loaded"), Some(&again)))
            (stop("held", &problem, &t!(lang, "offline-held"), Some(&again)))
            (stop("failed", &problem, &t!(lang, "web-failed"), Some(&again)))
            @let [title, moved, back] = t!(lang, ["offline-elsewhere", "offline-moved", "offline-play-here"]);
            (stop("elsewhere", &title, &moved, Some(&back)))
            (keep_safe(lang))
        }
    }
}

/// Covers the page, which can't go on.
fn stop(name: &str, title: &str, why: &str, reload: Option<&str>) -> Markup {
    html! {
        dialog.stop data-name=(name) aria-labelledby="stop-title" {
            .card.stack.center {
                h1 #stop-title { (title) }
                p { (why) }
                @if let Some(label) = reload { button.btn.primary.big type="button" { (label) } }
            }
        }
    }
}

/// For the start page, while the browser hasn't promised to keep the games.
fn keep_safe(lang: Language) -> Markup {
    html! {
        section.card.stack.keep-safe data-name="keep-safe" {
            h2 { (t!(lang, "offline-keep-title")) }
            p { (t!(lang, "offline-keep")) }
            p.in-browser { (t!(lang, "offline-install-how")) }
            p.small.muted.in-browser { (t!(lang, "offline-install-apart")) }
            .row {
                button.btn.primary type="button" hidden { (t!(lang, "offline-install")) }
                a.btn href={ "?" (Route::Data) } { (t!(lang, "offline-backup")) }
            }
        }
    }
}
