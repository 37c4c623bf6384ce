//! The result of a game.

use maud::{Markup, PreEscaped, html};
use spillebord_core::Seat;

use super::{avatar, initials};

/// One line of the result.
pub struct Placing<'a> {
    /// Whose it is.
    pub seat: Seat,
    /// From 1; `None` in a game that nobody won.
    pub place: Option<usize>,
    /// The player's name.
    pub name: &'a str,
    /// The score, in words or figures.
    pub score: String,
    /// A remark under the name, such as that hints were used.
    pub note: Option<String>,
}

/// A headline and everybody's place, with a trophy and confetti unless nobody won.
pub fn celebration(headline: &str, placings: &[Placing]) -> Markup {
    html! {
        .celebration {
            @if placings.iter().all(|placing| placing.place.is_some()) {
                (confetti())
                (PreEscaped(include_str!("../../assets/art/trophy.svg")))
            }
            h2 { (headline) }
            @if !placings.is_empty() {
                ol.placings {
                    @for Placing { seat, place, name, score, note } in placings {
                        li.winner[*place == Some(1)] {
                            @if let Some(place) = place { span.place { (place) } }
                            (avatar(*seat, &initials(name, placings.iter().map(|placing| placing.name))))
                            span.who { (name) @if let Some(note) = note { small { (note) } } }
                            b.num { (score) }
                        }
                    }
                }
            }
        }
    }
}

fn confetti() -> Markup {
    html! {
        svg.confetti aria-hidden="true" {
            // Strides that share no factor with the ranges scatter the pieces evenly.
            @for piece in 0..60 {
                rect data-seat=(piece % 7) x={ (piece * 37 % 100) "%" } y=(-20 - piece * 53 % 160)
                    width=(7 + piece % 4) height="13" rx="2" {}
            }
        }
    }
}
