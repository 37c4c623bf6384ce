//! Getting on when a device has gone: a seat for the phone that lost its cookie, and a new host.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::t;

use super::frame::Frame;
use crate::At;
use crate::look::{Icon, icon};
use crate::screen::Screen;

/// The requests that this device may answer, or else the seats that it may ask for.
pub fn notice<P: Screen>(frame: &Frame<P>) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    let own = frame.claims.iter().find(|claim| claim.device == frame.visitor.device);
    let lost = frame.seating.lost_seats(|device| frame.is_connected(device));
    html! {
        @if let Some(claim) = frame.claims.first().filter(|_| frame.has_say()) {
            form.note.notice.asking data-post=(scene.at(At::Arrange)) data-key=(claim.id) {
                input type="hidden" name="claim" value=(claim.id);
                span role="status" { (t!(lang, "web-claim-asked", name = scene.name(claim.seat))) }
                .buttons {
                    button.btn.small name="do" value="refuse" { (t!(lang, "web-claim-refuse")) }
                    button.btn.small.primary name="do" value="admit" { (t!(lang, "web-claim-admit")) }
                }
            }
        } @else if let Some(claim) = own {
            p.note.notice role="status" { span { (t!(lang, "web-claim-waits", name = scene.name(claim.seat))) " " span.thinking {} } }
        } @else if !frame.seating.has_place(frame.visitor.device) && !scene.is_host && !lost.is_empty() {
            (claim_form(frame, &lost))
        }
        @if scene.waiting().seat().is_some_and(|seat| !scene.holds(seat) && lost.contains(&seat)) { (hosting_offer(frame)) }
    }
}

fn claim_form<P: Screen>(frame: &Frame<P>, lost: &[Seat]) -> Markup {
    let (scene, lang) = (&frame.scene, frame.scene.lang);
    html! {
        form.note.notice.asking data-post=(scene.at(At::Arrange)) {
            input type="hidden" name="do" value="claim";
            span { (t!(lang, "web-claim-offer")) }
            .buttons {
                @for &seat in lost {
                    button.btn.small name="seat" value=(seat) { (t!(lang, "web-claim", name = scene.name(seat))) }
                }
            }
        }
    }
}

/// For those who are left, when the host has gone.
pub fn hosting_offer<P: Screen>(frame: &Frame<P>) -> Markup {
    let lang = frame.scene.lang;
    html! {
        @if frame.has_say() && !frame.is_connected(frame.seating.host) {
            form.note.notice.asking data-post=(frame.scene.at(At::Arrange)) {
                span { (t!(lang, "web-host-gone")) }
                button.btn.small name="do" value="take-hosting" data-confirm=(t!(lang, "web-take-hosting-sure")) {
                    (icon(Icon::House)) (t!(lang, "web-take-hosting"))
                }
            }
        }
    }
}
