//! A finished game as charts: worth over time, the turning points and rent by deed.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{DeedRent, Review, TurningPoint};
use spillebord_text::matador::turning_point_text;
use spillebord_text::t;

use super::Scene;
use super::pieces::colour;
use crate::look::Tone;
use crate::look::chart::{Bar, Curves, Series, bars};

/// How many deeds are charted before the rest are folded away.
const DEEDS_SHOWN: usize = 10;

pub fn review(scene: &Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    html! {
        section.card { (worth(scene, review)) }
        .grid {
            section.card.stack {
                h2 { (t!(lang, "web-matador-turning-points")) }
                @if review.turning_points.is_empty() { p.muted { (t!(lang, "web-matador-no-turning-points")) } } @else {
                    ol.turning-points { @for point in &review.turning_points { (turning_point(scene, point)) } }
                }
            }
            section.card.stack {
                h2 { (t!(lang, "web-matador-rent-by-deed")) }
                (rents(scene, &review.rents))
            }
        }
    }
}

fn worth(scene: &Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    let line = |seat: Seat| {
        let values = review.worth_of(seat).into_iter().map(|worth| worth as f64);
        Series {
            name: scene.name(seat).to_owned(),
            tone: Tone::Seat(seat),
            values: values.collect(),
        }
    };
    let curves = Curves {
        title: &t!(lang, "web-matador-worth-over-time"),
        x_label: &t!(lang, "web-matador-round-axis"),
        series: &(0..scene.players().len()).map(line).collect::<Vec<_>>(),
        first_x: review.worth.first().map_or(0, |point| point.round as usize),
        format: &|kroner| lang.decimal(kroner, 0),
    };
    let mark = |point: &TurningPoint| (point.round as usize, Tone::Seat(point.seat));
    curves.marked(&review.turning_points.iter().map(mark).collect::<Vec<_>>())
}

/// The words, and the chance before and after as two parts of one bar.
fn turning_point(scene: &Scene, point: &TurningPoint) -> Markup {
    let width = |share: f64| format!("{:.0}%", 100.0 * share);
    html! {
        li data-seat=(point.seat) {
            p { (turning_point_text(scene.lang, point, scene.players())) }
            svg aria-hidden="true" {
                rect width=(width(point.after)) height="100%" {}
                rect.before width=(width(point.before)) height="100%" {}
            }
        }
    }
}

/// The bars have the colour of whoever collected the most.
fn rents(scene: &Scene, rents: &[DeedRent]) -> Markup {
    let lang = scene.lang;
    let bar = |&DeedRent { field, owner, rent, visits }: &DeedRent| {
        let note = t!(lang, "web-matador-visits", name = scene.name(owner), visits = visits);
        Bar {
            label: html! { span.rent-deed data-group=[colour(field)] { (field.name()) " " small { (note) } } },
            value: rent as f64,
            text: lang.money(rent),
            tone: Tone::Seat(owner),
        }
    };
    let (best, rest) = rents.split_at(rents.len().min(DEEDS_SHOWN));
    html! {
        @if rents.is_empty() { p.muted { (t!(lang, "web-matador-no-rent")) } } @else {
            (bars(&best.iter().map(bar).collect::<Vec<_>>()))
        }
        @if !rest.is_empty() {
            details.fold {
                summary { (t!(lang, "web-matador-other-deeds", count = rest.len())) }
                ul.list.small {
                    @for Bar { label, text, .. } in rest.iter().map(bar) { li { (label) span.spacer {} b.num { (text) } } }
                }
            }
        }
    }
}
