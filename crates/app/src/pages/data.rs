//! The people and games that a visitor may change, and the files that hold them.

use maud::{Markup, html};
use spillebord_core::Name;
use spillebord_store::{GameId, ListedGame, MAX_BACKUP_BYTES, Person};
use spillebord_text::{Language, Say, t};

use super::{date, document, heading, topbar};
use crate::form::Form;
use crate::look::{Icon, icon, illustration};
use crate::{Problem, Route, Surroundings, Visitor};

/// How many games one page lists, and how many people.
const GAMES: usize = 20;
const PEOPLE: usize = 500;

pub fn page(around: &Surroundings, visitor: Visitor, asked: &Form) -> Result<Markup, Problem> {
    let (lang, scope) = (visitor.lang, visitor.owns());
    let before = asked.optional_number("before")?.unwrap_or(GameId::MAX);
    let games = around.store.games(&scope, None, before, GAMES as u32 + 1)?;
    let title = t!(lang, "data-title");
    let body = html! {
        (topbar(lang))
        main.page.data-page {
            (heading(lang, Route::Start, &title))
            @if let Some(games) = asked.optional_number::<u32>("games")? {
                @let results: u32 = asked.number("results")?;
                p.note.good role="status" {
                    @if games + results == 0 { (t!(lang, "data-restored-nothing")) }
                    @else { (t!(lang, "data-restored", games = games, results = results)) }
                }
            }
            @if !visitor.is_local { p.note { (t!(lang, "data-hosted-only")) } }
            (files(visitor))
            (people(lang, &around.store.people(&scope)?))
            (game_list(lang, &games))
        }
    };
    Ok(document(lang, &title, None, body))
}

fn files(Visitor { lang, is_local, .. }: Visitor) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(lang, "data-files")) }
            .buttons {
                a.btn href=(Route::Export) download { (icon(Icon::Chart)) (t!(lang, "data-export")) }
                @if is_local {
                    a.btn href=(Route::Backup) download { (icon(Icon::Download)) (t!(lang, "data-backup")) }
                    label.btn.upload {
                        (icon(Icon::Upload)) (t!(lang, "data-restore"))
                        input.sr-only type="file" name="backup" data-upload=(MAX_BACKUP_BYTES + 1) data-to=(Route::Restore);
                    }
                }
            }
            p.small.muted { @if is_local { (t!(lang, "data-about-backup")) } @else { (t!(lang, "data-local-only")) } }
        }
    }
}

fn people(lang: Language, people: &[Person]) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(lang, "data-people")) }
            @if people.is_empty() { p.muted { (t!(lang, "data-no-people")) } } @else {
                ul.list { @for one in people.iter().take(PEOPLE) { li { (person(lang, one)) } } }
            }
            @if people.len() > PEOPLE { p.note { (t!(lang, "data-people-cut", max = PEOPLE)) } }
        }
    }
}

fn person(lang: Language, Person { name, games }: &Person) -> Markup {
    html! {
        details.fold {
            summary { span.about { b { (name) } small.muted { (t!(lang, "data-results", count = games)) } } }
            form.stack data-post=(Route::Edit) {
                input type="hidden" name="person" value=(name);
                label.field {
                    span { (t!(lang, "data-new-name")) }
                    input name="name" value=(name) maxlength=(Name::MAX_CHARS) autocomplete="off";
                    small { (t!(lang, "data-about-merging")) }
                }
                .buttons {
                    button.btn name="do" value="rename" { (icon(Icon::Check)) (t!(lang, "data-rename")) }
                    button.btn.danger name="do" value="forget" data-confirm=(t!(lang, "data-forget-sure", name = name)) {
                        (icon(Icon::Erase)) (t!(lang, "data-forget"))
                    }
                }
            }
        }
    }
}

/// One game too many tells that there are older ones.
fn game_list(lang: Language, games: &[ListedGame]) -> Markup {
    html! {
        section.card.stack #games {
            h2 { (t!(lang, "data-games")) }
            @if games.is_empty() { p.muted { (t!(lang, "data-no-games")) } } @else {
                ul.list { @for one in games.iter().take(GAMES) { li { (game(lang, one)) } } }
            }
            @if let Some(older) = games.get(GAMES) {
                a.btn href={ (Route::Data) "?before=" (older.id + 1) "#games" } { (t!(lang, "data-older")) (icon(Icon::Next)) }
            }
        }
    }
}

fn game(lang: Language, game: &ListedGame) -> Markup {
    let words = game.say(lang);
    html! {
        form data-post=(Route::Edit) {
            input type="hidden" name="game" value=(game.id);
            input type="hidden" name="identity" value=(game.identity);
            button.bookmark name="do" value="open" {
                span.thumbnail { (illustration(game.kind)) }
                span.about {
                    b { (words) }
                    small.muted { (date(&game.updated)) @if !game.is_over { " · " (t!(lang, "data-unfinished")) } }
                }
            }
            button.btn.icon.quiet name="do" value="delete" data-confirm=(t!(lang, "data-delete-sure", game = words))
                aria-label=(t!(lang, "data-delete", game = words)) { (icon(Icon::Bin)) }
        }
    }
}
