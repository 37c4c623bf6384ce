//! The dice and the score pad.

use spillebord_core::Die;
use spillebord_text::yatzy::{box_name, pace};
use spillebord_text::{Language, t};
use spillebord_yatzy::{BonusStatus, Category, Choice, Dice, Hold, Pad, Rules};

use super::Game;
use crate::draw::{self, Grid, WIDTH, bold, dim, good};

/// The dice side by side. Those that were held have a double edge.
pub fn dice(dice: Dice, hold: Hold) -> String {
    let faces: Vec<_> =
        dice.iter().enumerate().map(|(at, &die)| face(die, hold.contains(at))).collect();
    let line =
        |line: usize| faces.iter().map(|face| face[line].as_str()).collect::<Vec<_>>().join(" ");
    (0..5).map(line).collect::<Vec<_>>().join("\n")
}

fn face(die: Die, is_held: bool) -> [String; 5] {
    const PIPS: [[&str; 3]; 6] = [
        ["     ", "  ●  ", "     "],
        ["●    ", "     ", "    ●"],
        ["●    ", "  ●  ", "    ●"],
        ["●   ●", "     ", "●   ●"],
        ["●   ●", "  ●  ", "●   ●"],
        ["●   ●", "●   ●", "●   ●"],
    ];
    let (top, side, bottom) = if is_held {
        ("╔═══════╗", "║", "╚═══════╝")
    } else {
        ("╭───────╮", "│", "╰───────╯")
    };
    let edge = |text: &str| if is_held { good(text) } else { text.to_owned() };
    let [upper, middle, lower] =
        PIPS[usize::from(die.pips() - 1)].map(|pips| format!("{0} {pips} {0}", edge(side)));
    [edge(top), upper, middle, lower, edge(bottom)]
}

/// What the dice would give in each box, read downwards as on the pad.
pub fn choices(lang: Language, rules: Rules, choices: &[Choice]) -> String {
    let cells = choices.iter().map(|&Choice { category, score }| {
        let style = if score > 0 { bold } else { dim };
        (label(lang, rules, category), style(score.to_string()))
    });
    columns(&cells.collect::<Vec<_>>())
}

/// Boxes with a figure each, in up to three columns.
pub fn columns(cells: &[(String, String)]) -> String {
    let widest = cells.iter().map(|(label, figure)| draw::width(label) + draw::width(figure)).max();
    let across = (WIDTH / (widest.unwrap_or(0) + 5)).clamp(1, 3);
    let rows = cells.len().div_ceil(across);
    let mut grid = Grid::default().left(&[2, 4]);
    for row in 0..rows {
        let in_row = cells.iter().skip(row).step_by(rows);
        grid.row(in_row.flat_map(|(label, figure)| [label.clone(), format!("{figure} ")]));
    }
    grid.to_string()
}

/// A box's number and name.
pub fn label(lang: Language, rules: Rules, category: Category) -> String {
    let number = 1 + rules.categories().iter().take_while(|&other| other != category).count();
    let number = dim(format!("{:>3}", format!("#{number}")));
    format!("{number} {}", box_name(lang, rules.sheet(), category))
}

/// The score pad, with a column for each player. Its halves stand side by side where the names
/// leave room, so that a small window also shows the moves before it.
pub fn pad(lang: Language, game: &Game) -> String {
    const GAP: usize = 4;
    /// A name is cut to no less than this, to make that room.
    const SHORT_NAME: usize = 6;
    let names: Vec<_> = game.players().iter().map(|player| player.name.as_str()).collect();
    let sheet = |rows: &[Row], room| {
        let names = names.iter().map(|name| draw::fit(name, room));
        let mut grid = Grid::new([String::new()].into_iter().chain(names));
        for row in rows {
            grid.row(row);
        }
        grid.to_string()
    };
    let [upper, lower] = halves(lang, game);
    let [left, right] = [&upper, &lower].map(|rows| {
        rows.iter().filter_map(|row| row.first()).map(|label| draw::width(label)).max().unwrap_or(0)
    });
    let room = |spare: usize, columns: usize| (spare / columns).saturating_sub(2);
    let needed = names.iter().map(|name| draw::width(name)).fold(3, usize::max).min(SHORT_NAME);
    match room(WIDTH - left - right - GAP, 2 * names.len()) {
        room if room >= needed => draw::beside(&sheet(&upper, room), &sheet(&lower, room), GAP),
        _ => {
            let rows = [upper, vec![Row::new()], lower].concat();
            sheet(&rows, room(WIDTH - left.max(right), names.len()))
        }
    }
}

/// A label and each player's figure; or nothing, for a line across.
type Row = Vec<String>;

/// The upper boxes with the bonus, and the lower ones with the total.
fn halves(lang: Language, game: &Game) -> [Vec<Row>; 2] {
    let view = game.public_view();
    let (rules, pads) = (view.rules(), view.pads());
    let row = |label: String, cell: &dyn Fn(&Pad) -> String| -> Row {
        [label].into_iter().chain(pads.iter().map(cell)).collect()
    };
    let box_row = |category| row(label(lang, rules, category), &|pad| entry(pad.get(category)));
    let sum_row = |text: String, cell: &dyn Fn(&Pad) -> String| row(format!("    {text}"), cell);
    let upper_sums = [
        Row::new(),
        sum_row(t!(lang, "yatzy-label-upper-sum"), &|pad| pad.upper_sum().to_string()),
        sum_row(
            t!(lang, "yatzy-bonus-terms", bonus = rules.bonus(), at = rules.bonus_at()),
            &bonus,
        ),
    ];
    let total =
        [Row::new(), sum_row(bold(t!(lang, "yatzy-label-total")), &|pad| bold(pad.total()))];
    [
        rules.categories().upper().iter().map(box_row).chain(upper_sums).collect(),
        rules.categories().lower().iter().map(box_row).chain(total).collect(),
    ]
}

fn entry(score: Option<u16>) -> String {
    match score {
        None => dim("·"),
        Some(0) => "—".to_owned(),
        Some(score) => score.to_string(),
    }
}

fn bonus(pad: &Pad) -> String {
    match pad.bonus_status() {
        BonusStatus::Earned => good(pad.bonus()),
        BonusStatus::Missed => entry(Some(0)),
        BonusStatus::Open => entry(None),
    }
}

/// How far the bonus is, while it can still be earned.
pub fn bonus_note(lang: Language, pad: &Pad) -> Option<String> {
    let is_under_way = pad.bonus_status() == BonusStatus::Open && !pad.used().upper().is_empty();
    is_under_way
        .then(|| t!(lang, "term-yatzy-to-bonus", points = pad.to_bonus(), pace = pace(lang, pad)))
}
