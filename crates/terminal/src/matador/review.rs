//! The story of a game: worth over time, rent by deed, and the turning points.

use spillebord_core::{Player, Seat};
use spillebord_matador::{DeedRent, Review};
use spillebord_text::matador::turning_point_text;
use spillebord_text::{Language, id, t};

use super::{Game, picture};
use crate::draw::{self, Grid, Series};

/// How many of the deeds that earned most are charted.
const DEEDS_SHOWN: usize = 12;

pub fn draw(lang: Language, game: &Game, review: &Review) -> String {
    let points = review.turning_points.iter();
    let points = points.map(|point| turning_point_text(lang, point, game.players()));
    let sections = [
        (id!("term-matador-review-worth"), worth(lang, game, review)),
        (id!("term-matador-review-rents"), rents(lang, game, &review.rents)),
        (id!("term-matador-review-turning-points"), draw::stack(points)),
    ];
    let told = sections.into_iter().filter(|(_, body)| !body.is_empty());
    draw::stack(told.flat_map(|(title, body)| [draw::heading(&t!(lang, title)), body]))
}

fn worth(lang: Language, game: &Game, review: &Review) -> String {
    let curve = |(seat, player): (Seat, &Player)| {
        let values = review.worth_of(seat).into_iter().map(|worth| worth as f64).collect();
        Series { name: player.name.to_string(), values }
    };
    let curves: Vec<_> = game.players().iter().enumerate().map(curve).collect();
    let first = review.worth.first().map_or(0, |point| point.round);
    draw::lines(lang, &curves, &t!(lang, "term-round"), first.into())
}

fn rents(lang: Language, game: &Game, rents: &[DeedRent]) -> String {
    const NAME_COLUMNS: usize = 12;
    const LONGEST_BAR: usize = 16;
    let Some(best) = rents.first() else { return String::new() };
    let headings = t!(
        lang,
        [
            "term-matador-column-field",
            "term-matador-column-owner",
            "term-matador-column-visits",
            "term-matador-column-rent"
        ]
    );
    let mut grid = Grid::new(headings).left(&[1, 4]);
    for deed in rents.iter().take(DEEDS_SHOWN) {
        grid.row([
            picture::label(lang, deed.field),
            draw::fit(picture::name(game, deed.owner), NAME_COLUMNS),
            lang.number(deed.visits.into()),
            lang.money(deed.rent),
            draw::bar(deed.rent as f64 / best.rent.max(1) as f64, LONGEST_BAR),
        ]);
    }
    grid.to_string()
}
