//! The frame's dialogs.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::{Language, t};

use super::frame::Frame;
use super::{bot_label, joining, returning};
use crate::look::{Icon, icon, illustration};
use crate::screen::{self, Form, Problem, Screen};
use crate::seating::{Sitter, Speed};
use crate::{At, Route, Sheet};

pub fn sheet<P: Screen>(frame: &Frame<P>, sheet: Sheet, form: &Form) -> Result<Markup, Problem> {
    let lang = frame.scene.lang;
    let (title, body) = match sheet {
        Sheet::TableMenu => (t!(lang, "web-menu"), menu(frame)),
        Sheet::TableRules => (t!(lang, "web-how-to-play"), rules(frame)),
        Sheet::TablePlayers => (t!(lang, "web-players"), players(frame)),
        Sheet::TableInvite => (t!(lang, "web-invite"), invite(frame)),
        Sheet::TableMove => (t!(lang, "web-move-seat"), move_seat(frame, form.number("seat")?)?),
    };
    Ok(screen::sheet(lang, &title, body))
}

fn menu<P: Screen>(frame: &Frame<P>) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let opens = |sheet: Sheet, picture, label: String| {
        html! { button.btn type="button" data-sheet=(sheet) { (icon(picture)) (label) } }
    };
    html! {
        .tiles {
            (opens(Sheet::TableRules, Icon::Help, t!(lang, "web-how-to-play")))
            (opens(Sheet::TablePlayers, Icon::People, t!(lang, "web-players")))
            @if !frame.network.is_one_screen() { (opens(Sheet::TableInvite, Icon::Qr, t!(lang, "web-invite"))) }
            @if !scene.has_secret() {
                a.btn href=(frame.scene.at(At::Download)) download { (icon(Icon::Download)) (t!(lang, "web-download")) }
            }
            a.btn href=(scene.at(At::Log)) { (icon(Icon::List)) (t!(lang, "data-whole-log")) }
            a.btn href=(Route::Setup(P::KIND)) { (icon(Icon::Plus)) (t!(lang, "web-new-game")) }
            a.btn href=(Route::Start) { (icon(Icon::Exit)) (t!(lang, "web-leave")) }
        }
        @if scene.takes_part() {
            form data-post=(frame.scene.at(At::Arrange)) data-on-change {
                input type="hidden" name="do" value="speed";
                (segmented(&t!(lang, "web-speed"), "speed", Speed::ALL.map(|speed| {
                    (speed.to_string(), t!(lang, "web-speed-" + speed), speed == frame.seating.speed)
                })))
            }
        }
        (segmented(&t!(lang, "web-language"), "language", Language::ALL.map(|other| {
            (other.code().to_owned(), other.own_name(), other == lang)
        })))
        label.switch { input type="checkbox" name="sound"; span { (t!(lang, "web-sound")) } }
        p.small.muted { (t!(lang, "web-always-saved")) }
    }
}

/// Radio buttons, each from its value, its label and whether it is chosen.
fn segmented(legend: &str, name: &str, options: [(String, String, bool); 4]) -> Markup {
    html! {
        fieldset.segmented {
            legend { (legend) }
            div {
                @for (value, label, chosen) in options {
                    label { input type="radio" name=(name) value=(value) checked[chosen]; span { (label) } }
                }
            }
        }
    }
}

fn rules<P: Screen>(frame: &Frame<P>) -> Markup {
    let (rules, lang) = (frame.scene.rules(), frame.scene.lang);
    let paragraphs = P::how_to_play(lang, rules);
    let steps = paragraphs.iter().filter(|paragraph| definition(paragraph).is_none());
    let terms: Vec<_> = paragraphs.iter().filter_map(|paragraph| definition(paragraph)).collect();
    html! {
        .cover { (illustration(P::KIND)) p { b { (P::title(lang)) } (P::rules_summary(lang, rules)) } }
        ol.steps { @for step in steps { li { (step) } } }
        @if !terms.is_empty() {
            dl.terms { @for (term, meaning) in terms { div { dt { (term) } dd { (meaning) } } } }
        }
    }
}

/// The two halves of a paragraph such as "Full house – three alike and a pair."
fn definition(paragraph: &str) -> Option<(&str, &str)> {
    paragraph.split_once(" – ").filter(|(term, _)| term.split(' ').count() <= 4)
}

fn players<P: Screen>(frame: &Frame<P>) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let seated = frame.seating.devices();
    let mut onlookers = frame.connected.iter().map(ToString::to_string).collect::<Vec<_>>();
    onlookers.retain(|device| !seated.contains(device));
    onlookers.sort();
    onlookers.dedup();
    html! {
        ul.list.roster {
            @for seat in 0..scene.players().len() {
                li {
                    @if frame.seating.may_move(frame.visitor.device, seat) {
                        details.fold { summary { (player(frame, seat)) } (seat_controls(frame, seat)) }
                    } @else {
                        (player(frame, seat))
                    }
                }
            }
        }
        (returning::hosting_offer(frame))
        @if !onlookers.is_empty() {
            p.muted { (icon(Icon::Eye)) " " (t!(lang, "web-onlookers", count = onlookers.len())) }
        }
        @if frame.network.is_one_screen() {
            p.small.muted { (t!(lang, "offline-phone-each")) }
        } @else {
            button.btn type="button" data-sheet=(Sheet::TableInvite) { (icon(Icon::Qr)) (t!(lang, "web-invite")) }
        }
    }
}

fn player<P: Screen>(frame: &Frame<P>, seat: Seat) -> Markup {
    let role = P::role(frame.scene.lang, seat);
    let is_host =
        frame.seating.places[seat].holder == Some(frame.seating.host) && frame.seating.has_guests();
    html! {
        span.player {
            (frame.face(seat))
            span.about {
                b { (frame.scene.name(seat)) }
                small.muted { @if let Some(role) = role { (role) " · " } (frame.status(seat)) @if is_host { " · " (t!(frame.scene.lang, "web-host")) } }
            }
        }
    }
}

fn seat_controls<P: Screen>(frame: &Frame<P>, seat: Seat) -> Markup {
    let (scene, lang, seating) = (&frame.scene, frame.scene.lang, frame.seating);
    let now = seating.sitter(seat, &scene.players()[seat]);
    let is_anothers = seating.places[seat].holder.is_some_and(|holder| holder != seating.host);
    let may_reseat = scene.is_host && !scene.is_over();
    let offer = |sitter| match sitter {
        Sitter::Here => (Icon::Screen, t!(lang, "web-play-here")),
        Sitter::Away if is_anothers => {
            (Icon::Person, t!(lang, "web-hand-back", name = scene.name(seat)))
        }
        Sitter::Away => (Icon::Person, t!(lang, "web-open-seat")),
        Sitter::Bot(level) => (Icon::Bot, bot_label(lang, level)),
    };
    html! {
        form.seat-controls data-post=(frame.scene.at(At::Arrange)) {
            input type="hidden" name="do" value="seat";
            input type="hidden" name="seat" value=(seat);
            @if !frame.network.is_one_screen() {
                button.btn type="button" data-sheet={ (Sheet::TableMove) "?seat=" (seat) } {
                    (icon(Icon::Phone)) (t!(lang, "web-move-seat"))
                }
            }
            @for sitter in Sitter::offered::<P>(frame.network).filter(|&sitter| may_reseat && sitter != now) {
                @let (picture, label) = offer(sitter);
                @let is_taken_away = is_anothers && frame.is_present(seat) && sitter != Sitter::Away && now == Sitter::Away;
                @let question = is_taken_away.then(|| t!(lang, "web-take-seat-sure", name = scene.name(seat)));
                button.btn name="sitter" value=(sitter.code()) data-confirm=[question] { (icon(picture)) (label) }
            }
            @if scene.is_host && is_anothers {
                button.btn name="do" value="pass-hosting" data-confirm=(t!(lang, "web-pass-hosting-sure", name = scene.name(seat))) {
                    (icon(Icon::House)) (t!(lang, "web-pass-hosting", name = scene.name(seat)))
                }
            }
            @if may_reseat { p.small.muted { (t!(lang, "web-hand-over-note")) } }
        }
    }
}

fn invite<P: Screen>(frame: &Frame<P>) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let is_full = frame.seating.open_seats(scene.players()).is_empty();
    let how = if is_full { t!(lang, "web-scan-to-watch") } else { t!(lang, "web-scan-to-join") };
    html! {
        (joining::invitation(frame, frame.scene.at(At::Page), &how))
        ul.guests { @for seat in 0..scene.players().len() { li { (player(frame, seat)) } } }
        footer.sheet-foot { button.btn.primary[is_full] type="button" data-close { (t!(lang, "web-to-table")) } }
    }
}

fn move_seat<P: Screen>(frame: &Frame<P>, seat: Seat) -> Result<Markup, Problem> {
    if !frame.seating.may_move(frame.visitor.device, seat) {
        return Err(Problem::forbidden(|lang| t!(lang, "web-seat-elsewhere")));
    }
    let path = format!("{}?pass={}", frame.scene.at(At::Page), frame.seating.places[seat].pass);
    let how = t!(frame.scene.lang, "web-scan-to-take", name = frame.scene.name(seat));
    Ok(html! { (player(frame, seat)) (joining::invitation(frame, path, &how)) })
}
