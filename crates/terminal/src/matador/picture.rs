//! The board, the players and the deeds.

use anstyle::Ansi256Color;
use spillebord_core::{Seat, Standing};
use spillebord_matador::{Field, Fields, Group, Kind, PlayerStatus, View};
use spillebord_text::matador::{about_field, deed_rows, field_name, rent_rows};
use spillebord_text::{Language, Say, t};

use super::Game;
use crate::draw::{self, Grid, bold, dim};

const MORTGAGED: &str = "*";
const JAILED: &str = "†";

/// A patch of the field's colour; blank where it has none.
pub fn swatch(field: Field) -> String {
    let Some(group) = field.group() else { return " ".to_owned() };
    let colour = match group {
        Group::Blue => 33,
        Group::Orange => 208,
        Group::Green => 34,
        Group::Grey => 245,
        Group::Red => 160,
        Group::White => 253,
        Group::Yellow => 220,
        Group::Purple => 129,
        Group::Shipping => 31,
        Group::Brewery => 130,
    };
    draw::styled(
        Ansi256Color(colour).on_default(),
        if field.kind() == Kind::Street { "█" } else { "▒" },
    )
}

/// A field's number, colour and name.
pub fn label(lang: Language, field: Field) -> String {
    format!("{:>2} {} {}", field.number(), swatch(field), field_name(lang, field))
}

/// What follows the name of a mortgaged deed.
pub fn loan_mark(view: &View, field: Field) -> &'static str {
    if view.mortgaged().contains(field) { MORTGAGED } else { "" }
}

/// What the [`loan_mark`] means.
pub fn loan_legend(lang: Language) -> String {
    format!("{MORTGAGED} {}", t!(lang, "matador-rent-mortgaged"))
}

pub fn name<'a>(game: &Game<'a>, seat: Seat) -> &'a str {
    game.players()[seat].name.as_str()
}

/// One line for each field, and more where the players on it need them.
pub fn board(lang: Language, game: &Game) -> String {
    const NAME_COLUMNS: usize = 9;
    let view = game.public_view();
    let headings = t!(
        lang,
        [
            "term-matador-column-field",
            "term-matador-column-group",
            "term-matador-column-owner",
            "term-matador-column-houses",
            "term-matador-column-hotel",
            "term-matador-column-here"
        ]
    );
    let short = |seat| draw::unbroken(&draw::fit(name(game, seat), NAME_COLUMNS));
    let is_jailed = |player: &PlayerStatus| player.playing && player.jail_tries.is_some();
    let visitor = |player: PlayerStatus| {
        bold(short(player.seat) + if is_jailed(&player) { JAILED } else { "" })
    };
    let mut grid = Grid::new(headings).left(&[1, 2]).wrapping();
    for status in view.fields() {
        let visitors = status.players.iter().filter_map(|seat| view.player(seat)).map(visitor);
        let count = |count: u8| match status.owner {
            Some(_) if status.kind == Kind::Street => count.to_string(),
            _ => String::new(),
        };
        grid.row([
            label(lang, status.field) + loan_mark(&view, status.field),
            status.field.group().map(|group| dim(group.say(lang))).unwrap_or_default(),
            status.owner.map(short).unwrap_or_default(),
            count(status.houses),
            count(status.hotel.into()),
            visitors.collect::<Vec<_>>().join(" "),
        ]);
    }
    let legend = [
        (!view.mortgaged().is_empty()).then(|| loan_legend(lang)),
        view.players()
            .iter()
            .any(is_jailed)
            .then(|| format!("{JAILED} {}", t!(lang, "term-matador-in-jail"))),
    ];
    draw::stack([
        grid.to_string(),
        dim(legend.into_iter().flatten().collect::<Vec<_>>().join("   ")),
    ])
}

/// The players, richest first, and what the bank has left.
pub fn players(lang: Language, game: &Game) -> String {
    let view = game.public_view();
    let headings = t!(
        lang,
        [
            "term-matador-column-name",
            "term-matador-column-cash",
            "term-matador-column-investments",
            "term-matador-column-worth"
        ]
    );
    let mut grid = Grid::new(headings);
    let mut notes = Vec::new();
    for Standing { seat, place, .. } in view.standings() {
        let Some(player) = view.player(seat) else { continue };
        let money = [player.cash, player.investments, player.worth].map(|sum| lang.money(sum));
        let out = [String::new(), String::new(), dim(t!(lang, "term-matador-out"))];
        let ranked = format!("{place}. {}", draw::fit(name(game, seat), 24));
        grid.row([ranked].into_iter().chain(if player.playing { money } else { out }));
        if player.pardons > 0 {
            let pardons = t!(lang, "matador-bundle-pardons", count = player.pardons);
            notes.push(t!(lang, "term-matador-has", name = name(game, seat), things = pardons));
        }
    }
    if !game.is_over() {
        let supply = view.houses_left().zip(view.hotels_left());
        notes.extend(supply.map(|(houses, hotels)| {
            t!(lang, "term-matador-supply", houses = houses, hotels = hotels)
        }));
        notes.extend(view.pot().map(|pot| t!(lang, "term-matador-pot", amount = pot)));
    }
    draw::stack([grid.to_string(), notes.join("\n")])
}

/// Everything about a field.
pub fn deed(lang: Language, game: &Game, field: Field) -> String {
    if let Some(about) = about_field(lang, game.rules(), field) {
        return format!("{}\n{about}", title(lang, field));
    }
    let mut grid = Grid::default();
    grid.rule();
    for (label, amount) in deed_rows(lang, field) {
        grid.row([label, amount]);
    }
    grid.rule();
    if let Some(rent) = game.public_view().field(field).rent {
        grid.row([bold(t!(lang, "term-matador-rent-now")), bold(rent.say(lang))]);
    }
    format!("{}\n{grid}\n{}", title(lang, field), owners(lang, game, field))
}

/// What a buyer wants to know of a deed, in three lines.
pub fn for_sale(lang: Language, game: &Game, field: Field) -> String {
    let rents: Vec<_> =
        rent_rows(lang, field).into_iter().map(|(_, rent)| rent.say(lang)).collect();
    let price = field.deed().map_or(0, |deed| deed.price);
    let figures = rents
        .first()
        .zip(rents.last())
        .map(|(low, high)| t!(lang, "term-matador-figures", price = price, low = low, high = high));
    format!(
        "{}\n{}\n{}",
        title(lang, field),
        figures.unwrap_or_default(),
        owners(lang, game, field)
    )
}

/// A field's colour, name, number and group.
pub fn title(lang: Language, field: Field) -> String {
    let group = field.group().map(|group| format!(" · {}", group.say(lang))).unwrap_or_default();
    format!("{} {} ({}){group}", swatch(field), bold(field_name(lang, field)), field.number())
        .trim_start()
        .to_owned()
}

/// Who has each deed of the field's group.
fn owners(lang: Language, game: &Game, field: Field) -> String {
    let owned = |field: Field| {
        let owner = game.public_view().field(field).owner.map(|seat| name(game, seat).to_owned());
        let owner = owner.unwrap_or_else(|| t!(lang, "matador-party-bank"));
        draw::unbroken(&format!("{}: {owner}", field_name(lang, field)))
    };
    let group = field.group().map_or(Fields::EMPTY, Group::fields);
    dim(group.iter().map(owned).collect::<Vec<_>>().join(" · "))
}
