//! Houses, cards and other small things that appear in several places.

use maud::{Markup, html};
use spillebord_matador::{Card, Field, FieldStatus, Fields, Kind};
use spillebord_text::matador::{card_effect, card_story};
use spillebord_text::{Language, Say, t};

/// A drawing from `art/matador-pieces.svg`.
pub fn piece(class: &str, name: &str) -> Markup {
    html! { svg class=(class) aria-hidden="true" { use href={ "#piece-" (name) } {} } }
}

/// The picture on a field. Streets have none.
pub fn emblem(kind: Kind) -> Markup {
    html! { @if kind != Kind::Street { (piece("emblem", kind.into())) } }
}

/// What gives an element the colour of the field's group.
pub fn colour(field: Field) -> Option<&'static str> {
    field.group().map(Into::into)
}

/// The houses or the hotel on a street.
pub fn buildings(lang: Language, status: &FieldStatus) -> Markup {
    html! {
        @if status.hotel {
            (piece("hotel", "hotel"))
            span.sr-only { " " (t!(lang, "matador-deed-hotel")) " " }
        } @else if status.houses > 0 {
            @for _ in 0..status.houses { (piece("house", "house")) }
            span.sr-only { " " (t!(lang, "matador-deed-houses", count = status.houses)) " " }
        }
    }
}

/// A row of tiny deeds, by group.
pub fn hand(deeds: Fields, mortgaged: Fields) -> Markup {
    html! {
        span.hand aria-hidden="true" {
            @for field in by_group(deeds) {
                i.mortgaged[mortgaged.contains(field)] data-group=[colour(field)] {}
            }
        }
    }
}

/// Streets in board order, then shipping lines and breweries.
pub fn by_group(deeds: Fields) -> impl Iterator<Item = Field> {
    spillebord_matador::Group::ALL.into_iter().flat_map(move |group| group.fields() & deeds)
}

/// A deed's name on a label in its colour.
pub fn deed_label(lang: Language, field: Field, mortgaged: bool) -> Markup {
    html! {
        span.deed-label data-group=[colour(field)] {
            (field.name())
            @if mortgaged { " " small { (t!(lang, "matador-rent-mortgaged")) } }
        }
    }
}

/// A Prøv lykken card.
pub fn chance_card(lang: Language, card: Card) -> Markup {
    html! {
        .chance-card data-card=(<&str>::from(card)) {
            p.eyebrow { (emblem(Kind::Chance)) (Kind::Chance.say(lang)) }
            p { (card_story(lang, card)) }
            b { (card_effect(lang, card)) }
        }
    }
}
