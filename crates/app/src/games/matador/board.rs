//! The board: its ground, the forty fields and the cars.

use std::sync::LazyLock;

use maud::{Markup, PreEscaped, html};
use spillebord_matador::{
    Card, Decision, Field, FieldStatus, Fields, Kind, PlayerStatus, Rent, View,
};
use spillebord_text::matador::field_name;
use spillebord_text::{Language, t};

use super::pieces::{buildings, chance_card, colour, emblem, piece};
use super::{Panel, Scene};
use crate::screen::Region;

/// Fields to a side, counting one of its corners.
const SIDE: usize = Field::COUNT / 4;
const SIDES: [(&str, &str); 4] = [
    ("board-bottom", "bottom"),
    ("board-left", "left"),
    ("board-top", "top"),
    ("board-right", "right"),
];

/// What never changes, drawn once for each language.
struct Print {
    ground: Markup,
    faces: Vec<Markup>,
}

fn print(lang: Language) -> &'static Print {
    static PRINTS: LazyLock<[Print; Language::ALL.len()]> = LazyLock::new(|| {
        Language::ALL.map(|lang| Print {
            ground: html! {
                (PreEscaped(include_str!("../../../assets/art/matador-pieces.svg")))
                .board.road { .green {} }
                // A card is shown in the middle of a move, before the server's picture of it is.
                #deck hidden { @for &card in Card::ALL { (chance_card(lang, card)) } }
            },
            faces: Field::ALL.iter().map(|field| face(lang, field)).collect(),
        })
    });
    &PRINTS[lang as usize]
}

pub fn ground(lang: Language) -> Markup {
    print(lang).ground.clone()
}

/// A field's column and row, from 1 at the top left. Play goes clockwise from the bottom right.
pub fn cell(field: Field) -> (usize, usize) {
    let (along, last) = (field.index() % SIDE, SIDE + 1);
    match field.index() / SIDE {
        0 => (last - along, last),
        1 => (1, last - along),
        2 => (1 + along, 1),
        _ => (last, 1 + along),
    }
}

pub fn side(field: Field) -> &'static str {
    if field.index().is_multiple_of(SIDE) { "corner" } else { SIDES[field.index() / SIDE].1 }
}

pub fn sides<'a>(scene: &'a Scene) -> impl Iterator<Item = Region> + 'a {
    let view = scene.view();
    SIDES.into_iter().enumerate().map(move |(index, (id, _))| {
        let fields = Field::ALL.iter().skip(index * SIDE).take(SIDE);
        Region::new(
            id,
            html! { .board { @for field in fields { (square(scene, &view.field(field))) } } },
        )
    })
}

/// Only Start is a tab stop; the arrow keys lead round the board from there.
fn square(scene: &Scene, status: &FieldStatus) -> Markup {
    let (lang, field) = (scene.lang, status.field);
    let (column, row) = cell(field);
    html! {
        button.square.mortgaged[status.mortgaged] type="button" data-field=(field.number())
            data-col=(column) data-row=(row) data-side=(side(field)) data-kind=(<&str>::from(status.kind))
            data-group=[colour(field)] data-seat=[status.owner]
            data-sheet={ (Panel::Field) "?number=" (field.number()) } tabindex=[(field != Field::START).then_some(-1)]
        {
            (print(lang).faces[field.index()])
            @if status.kind == Kind::Street { span.square-band { (buildings(lang, status)) } }
            @if let Some(deed) = status.deed {
                span.square-tag {
                    @if let Some(owner) = status.owner {
                        b aria-hidden="true" { (scene.initials(owner)) }
                        span.sr-only { " " (scene.name(owner)) " " }
                        (rent_tag(lang, status))
                    } @else {
                        span.num { (lang.number(deed.price)) }
                    }
                }
            }
            @if status.kind == Kind::Parking && let Some(pot) = scene.view().pot() {
                span.badge { (lang.number(pot)) }
            }
        }
    }
}

fn rent_tag(lang: Language, status: &FieldStatus) -> Markup {
    html! {
        @match status.rent {
            Some(Rent::Fixed(rent)) => span.num { (lang.number(rent)) },
            Some(Rent::PerPip(rent)) => span.num { (lang.number(rent)) "×" },
            _ if status.mortgaged => span.loan { (t!(lang, "matador-rent-mortgaged")) },
            _ => {},
        }
    }
}

fn face(lang: Language, field: Field) -> Markup {
    html! {
        span.square-face {
            (emblem(field.kind()))
            span.square-name { (breakable(&field_name(lang, field))) }
        }
    }
}

/// Puts soft hyphens at the joints of long names, since no browser has a dictionary of them.
fn breakable(name: &str) -> String {
    const JOINTS: [&str; 16] = [
        "Rødovre",
        "Hvidovre",
        "Roskilde",
        "Frederiks",
        "Bern",
        "Hellerup",
        "Strand",
        "Østerbro",
        "Grøn",
        "Amager",
        "Vimmel",
        "Rådhus",
        "indkomst",
        "Inkomst",
        "Inntekts",
        "Ekstra",
    ];
    let joint = JOINTS.iter().find(|&start| name.contains(start));
    let name = joint.map_or(name.into(), |start| name.replace(start, &format!("{start}\u{ad}")));
    name.replace("\u{ad} ", " ")
}

pub fn cars(scene: &Scene) -> Markup {
    let view = scene.view();
    let mut players = view.players();
    players.retain(|player| player.playing);
    let spot = |player: &PlayerStatus| (player.field, player.jail_tries.is_some());
    html! {
        .board aria-hidden="true" {
            @for (column, row) in in_question(&view).iter().map(cell) { .here data-col=(column) data-row=(row) {} }
            @for (index, player) in players.iter().enumerate() {
                @let (column, row) = cell(player.field);
                @let place = players[..index].iter().filter(|other| spot(other) == spot(player)).count();
                span.car.jailed[player.jail_tries.is_some()].on-turn[player.seat == view.on_turn()]
                    data-key=(player.seat) data-seat=(player.seat) data-col=(column) data-row=(row)
                    data-side=(side(player.field)) data-place=(place)
                { (piece("car-body", "car")) }
            }
        }
    }
}

/// The fields that the decision at hand is about.
fn in_question(view: &View) -> Fields {
    match view.decision() {
        Decision::Auction(auction) => Fields::of(auction.field),
        Decision::Offer(offer) => offer.trade.give.deeds | offer.trade.take.deeds,
        Decision::Over { .. } => Fields::EMPTY,
        _ => Fields::of(view.here()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_lies_beside_the_next_on_the_rim() {
        for field in Field::ALL {
            let ((column, row), (next_column, next_row)) = (cell(field), cell(field.step(1)));
            assert_eq!(column.abs_diff(next_column) + row.abs_diff(next_row), 1, "{field:?}");
            assert!([column, row].iter().any(|line| [1, 11].contains(line)), "{field:?}");
        }
    }
}
