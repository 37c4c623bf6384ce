//! Getting other devices to the table.

use std::fmt::Display;

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};
use spillebord_core::{Name, Seat};
use spillebord_host::seating::is_made_up;
use spillebord_text::{Language, t};

use super::frame::Frame;
use crate::look::{Icon, icon, illustration};
use crate::screen::Screen;
use crate::{At, Reach, Route, Sheet, Token};

/// What stands between this device, or the others, and their seats.
pub fn notice<P: Screen>(frame: &Frame<P>) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let open = if scene.is_over() { Vec::new() } else { frame.seating.open_seats(scene.players()) };
    let has_place = frame.seating.has_place(frame.visitor.device);
    let is_shut_out = |seat: Seat| scene.players()[seat].bot.is_none() && !frame.is_present(seat);
    let invite = |words: String| {
        html! {
            .note.notice {
                span { (words) }
                button.btn.small type="button" data-sheet=(Sheet::TableInvite) { (icon(Icon::Qr)) (t!(lang, "web-invite")) }
            }
        }
    };
    if !open.is_empty() && scene.takes_part() {
        let names = lang.list(open.iter().map(|&seat| scene.name(seat)));
        invite(t!(lang, "web-waiting-to-join", names = names))
    } else if !open.is_empty() && !has_place {
        join_form(frame, &open)
    } else if !scene.takes_part() {
        let words =
            if has_place { t!(lang, "web-bot-stands-in") } else { t!(lang, "web-watching") };
        html! { p.note.notice { span { (icon(Icon::Eye)) " " (words) } } }
    } else if frame.network.is_closed()
        && !scene.is_over()
        && (0..scene.players().len()).any(is_shut_out)
    {
        invite(t!(lang, "web-network-closed"))
    } else {
        html! {}
    }
}

fn join_form<P: Screen>(frame: &Frame<P>, open: &[Seat]) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let expected = match *open {
        [seat] if !is_made_up(&scene.players()[seat]) => scene.name(seat),
        _ => "",
    };
    let seated = (0..scene.players().len()).filter(|seat| !open.contains(seat));
    let company = lang.list(seated.map(|seat| scene.name(seat)));
    html! {
        form.card.stack.join data-post=(frame.scene.at(At::Arrange)) {
            .cover {
                (illustration(P::KIND))
                div {
                    h2 { (t!(lang, "web-join-title", game = P::title(lang))) }
                    @if !company.is_empty() { p { (t!(lang, "web-join-with", names = company)) } }
                }
            }
            input type="hidden" name="do" value="join";
            label.field {
                span { (t!(lang, "web-your-name")) }
                input name="name" value=(expected) maxlength=(Name::MAX_CHARS) autocomplete="given-name"
                    enterkeyhint="go";
            }
            (seat_choice(frame, open))
            button.btn.primary.big { (t!(lang, "web-join")) }
            button.btn.quiet type="button" data-watch { (icon(Icon::Eye)) (t!(lang, "web-just-watch")) }
        }
        .note.notice {
            span { (t!(lang, "web-watching")) }
            button.btn.small type="button" data-watch { (t!(lang, "web-join")) }
        }
    }
}

/// The open seats, each with what sets it apart. None is chosen for the guest, unless any will do.
fn seat_choice<P: Screen>(frame: &Frame<P>, open: &[Seat]) -> Markup {
    let (scene, lang, scores) = (&frame.scene, frame.scene.lang, frame.scene.scores());
    let about = |seat: Seat| {
        let score = scores.iter().find(|score| score.seat == seat && scene.has_played(seat));
        P::role(lang, seat).or(score.map(|score| P::outcome(lang, score)))
    };
    html! {
        fieldset.choices {
            legend { (t!(lang, "web-your-seat")) }
            div {
                @if open.len() > 1 && scene.are_alike(open) {
                    label { input type="radio" name="seat" value="" checked; span { b { (t!(lang, "web-any-seat")) } } }
                }
                @for &seat in open {
                    label data-key=(seat) {
                        input type="radio" name="seat" value=(seat) checked[open.len() == 1];
                        span { b { (scene.name(seat)) } @if let Some(about) = about(seat) { small { (about) } } }
                    }
                }
            }
        }
    }
}

/// What a seat's QR code leads to. It asks first, since apps open links to preview them.
pub fn take_over<P: Screen>(frame: &Frame<P>, pass: Token) -> Markup {
    let lang = frame.scene.lang;
    html! {
        @if let Some(seat) = frame.seating.seat_of_pass(pass) {
            form.card.stack.join.take-over data-post=(frame.scene.at(At::Arrange)) data-then=(frame.scene.at(At::Page)) {
                h2 { (t!(lang, "web-take-title", name = frame.scene.name(seat))) }
                input type="hidden" name="pass" value=(pass);
                button.btn.primary.big name="do" value="take" { (icon(Icon::Phone)) (t!(lang, "web-take")) }
            }
        } @else if frame.scene.seats.is_empty() {
            p.note.bad { (t!(lang, "web-pass-used")) }
        }
    }
}

/// A QR code and a link to `path` for other devices, or what keeps them out.
pub fn invitation<P: Screen>(frame: &Frame<P>, path: impl Display, how: &str) -> Markup {
    let lang = frame.scene.lang;
    let (port, origins) = match frame.network.reach() {
        Reach::Public(origin) => (None, vec![origin]),
        Reach::Local(port, origins) => (Some(port), origins),
        Reach::Offline => return html! { p.note.bad { (t!(lang, "web-network-none")) } },
        Reach::Closed if frame.visitor.is_local => {
            return html! { form.stack #network data-post=(Route::Network) { (network_offer(lang)) } };
        }
        Reach::Closed => return html! { p.note { (t!(lang, "web-network-ask-host")) } },
    };
    let address = format!("{}{path}", origins[0]);
    html! {
        p.center { (how) }
        (qr_code(lang, &address))
        .address {
            input readonly value=(address) aria-label=(t!(lang, "web-link"));
            button.btn type="button" data-copy=(t!(lang, "web-copied")) { (icon(Icon::Copy)) (t!(lang, "web-copy")) }
        }
        @if let Some(port) = port {
            p.small.muted.center { (icon(Icon::Wifi)) " " (t!(lang, "web-same-wifi")) }
            details.fold.small {
                summary { (t!(lang, "web-no-answer")) }
                .stack {
                    p { (t!(lang, "web-firewall", port = port.to_string())) }
                    @for origin in &origins[1..] {
                        p.center { (t!(lang, "web-other-address", address = origin)) }
                        (qr_code(lang, &format!("{origin}{path}")))
                    }
                }
            }
        }
    }
}

/// Asks the person at the host machine to let the local network in. Its form is `#network`.
pub fn network_offer(lang: Language) -> Markup {
    html! {
        p { (t!(lang, "web-network-offer")) }
        button.btn.primary form="network" { (icon(Icon::Wifi)) (t!(lang, "web-network-open")) }
    }
}

fn qr_code(lang: Language, address: &str) -> Markup {
    const MARGIN: usize = 3;
    let code = QrCode::with_error_correction_level(address, EcLevel::L);
    let code = code.expect("an address is far shorter than a code holds");
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|&index| modules[index] == Color::Dark);
    let side = width + 2 * MARGIN;
    html! {
        .qr {
            svg role="img" aria-label=(t!(lang, "web-qr-code")) viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
                path d={ @for index in dark { "M" (MARGIN + index % width) " " (MARGIN + index / width) "h1v1h-1z" } } {}
            }
        }
    }
}
