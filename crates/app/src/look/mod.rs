//! The pieces that every page is drawn from. Their styles are in `assets/css`.

mod avatar;
mod celebration;
pub mod chart;
mod icons;
mod keypad;

use maud::{Markup, PreEscaped, html};
use spillebord_core::Die;
use spillebord_host::Kind;

pub use avatar::{avatar, initials};
pub use celebration::{Placing, celebration};
pub use chart::Tone;
pub use icons::{Icon, icon};
pub use keypad::{Key, Keypad};

/// A die. Screen readers skip it, so say its number in the text or button around it.
pub fn die(face: Die) -> Markup {
    html! { span.die data-face=(face.pips()) aria-hidden="true" {} }
}

/// The place of a die that hasn't been thrown.
pub fn blank_die() -> Markup {
    html! { span.die aria-hidden="true" {} }
}

/// Spillebord's mark.
pub fn logo() -> Markup {
    html! { span.logo aria-hidden="true" { (PreEscaped(include_str!("../../assets/favicon.svg"))) } }
}

/// A picture of a game.
pub fn illustration(kind: Kind) -> Markup {
    let drawing = match kind {
        Kind::Yatzy => include_str!("../../assets/art/yatzy.svg"),
        Kind::Matador => include_str!("../../assets/art/matador.svg"),
        Kind::Mastermind => include_str!("../../assets/art/mastermind.svg"),
    };
    PreEscaped(drawing.to_owned())
}
