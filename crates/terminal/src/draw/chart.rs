//! Bars, histograms and curves.

use anstyle::AnsiColor;
use spillebord_text::Language;

use super::{Grid, WIDTH, dim, styled, unbroken, width};

/// A bar that fills `share`, from 0 to 1, of `columns`, to an eighth of a column.
pub fn bar(share: f64, columns: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * columns as f64).round() as usize;
    styled(AnsiColor::Cyan.on_default(), "█".repeat(eighths / 8) + EIGHTHS[eighths % 8])
}

/// One row of [`bars`].
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// What is measured.
    pub label: String,
    /// How much, as people read it.
    pub figure: String,
    /// How much.
    pub value: f64,
}

/// A bar chart in which the largest value fills the line.
pub fn bars(rows: impl IntoIterator<Item = Bar>) -> String {
    const LONGEST_BAR: usize = 48;
    const SHORTEST_BAR: usize = 16;
    let rows: Vec<Bar> = rows.into_iter().collect();
    let largest = rows.iter().map(|row| row.value).fold(f64::MIN_POSITIVE, f64::max);
    let widest = |text: fn(&Bar) -> &str| rows.iter().map(|row| width(text(row))).max();
    let taken = widest(|row| &row.label).unwrap_or(0) + widest(|row| &row.figure).unwrap_or(0);
    let columns = WIDTH.saturating_sub(taken + 4).clamp(SHORTEST_BAR, LONGEST_BAR);
    let mut grid = Grid::default().left(&[2]);
    for Bar { label, figure, value } in rows {
        grid.row([label, figure, bar(value / largest, columns)]);
    }
    grid.to_string()
}

/// How often each value occurs, given as `(value, count)`, in at most 20 bins of a round size.
pub fn histogram(lang: Language, counts: impl IntoIterator<Item = (i64, u64)>) -> String {
    const MAX_BINS: i64 = 20;
    let counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    let values = || counts.iter().map(|&(value, _)| value);
    let (Some(low), Some(high)) = (values().min(), values().max()) else { return String::new() };
    let size = round_step((high - low + 1) as f64 / MAX_BINS as f64).max(1.0) as i64;
    let total: u64 = counts.iter().map(|&(_, count)| count).sum();
    bars((low.div_euclid(size)..=high.div_euclid(size)).map(|bin| {
        let in_bin = counts.iter().filter(|(value, _)| value.div_euclid(size) == bin);
        let value = in_bin.map(|&(_, count)| count).sum::<u64>() as f64 / total as f64;
        let (first, last) = (lang.number(bin * size), lang.number(bin * size + size - 1));
        let label = if size == 1 { first } else { format!("{first}–{last}") };
        Bar { label, figure: lang.percent(value, 1), value }
    }))
}

/// One curve of [`lines`].
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// What the legend calls it.
    pub name: String,
    /// Its values, one for each step along the axis.
    pub values: Vec<f64>,
}

/// Curves over a common axis, such as rounds, that begins at `first`. Each has its own mark as
/// well as its own colour.
pub fn lines(lang: Language, series: &[Series], axis: &str, first: i64) -> String {
    const MAX_ROWS: f64 = 10.0;
    const COLUMNS: usize = 60;
    let values = || series.iter().flat_map(|curve| curve.values.iter().copied());
    let (Some(low), Some(high)) = (values().reduce(f64::min), values().reduce(f64::max)) else {
        return String::new();
    };
    let step = round_step((high - low) / MAX_ROWS).max(1.0);
    let row_of = |value: f64| (value / step).round() as i64;
    let points = series.iter().map(|curve| curve.values.len()).max().unwrap_or(0);
    let columns = if points > 1 { COLUMNS } else { 1 };
    let at = |column| (column * (points - 1)) as f64 / (COLUMNS - 1) as f64;
    let mut grid = Grid::default().left(&[2]);
    for row in (row_of(low)..=row_of(high)).rev() {
        let cell = |column| {
            let is_here = |curve: &Series| curve.value_at(at(column)).map(row_of) == Some(row);
            series.iter().position(is_here).map_or(" ".to_owned(), mark)
        };
        let label = lang.decimal(row as f64 * step, 0);
        let curves: String = (0..columns).map(cell).collect();
        grid.row([String::new(), label, dim("┤") + &curves]);
    }
    let [first, last] = [first, first + points as i64 - 1].map(|end| lang.number(end));
    let between = COLUMNS.saturating_sub(width(&first) + width(&last));
    grid.row(["", "", &dim(format!("└{}", "─".repeat(COLUMNS)))]);
    grid.row(["", "", &format!(" {first}{axis:^between$}{last}")]);
    let named = series
        .iter()
        .enumerate()
        .map(|(index, curve)| unbroken(&format!("{} {}", mark(index), curve.name)));
    format!("{grid}\n{}", named.collect::<Vec<_>>().join("   "))
}

impl Series {
    /// The value between two points, on the straight line that joins them.
    fn value_at(&self, at: f64) -> Option<f64> {
        let before = self.values.get(at.floor() as usize)?;
        let after = self.values.get(at.ceil() as usize)?;
        Some(before + (after - before) * at.fract())
    }
}

fn mark(index: usize) -> String {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    const MARKS: [char; 8] = ['●', '○', '■', '▲', '×', '+', '◇', '*'];
    const COLOURS: [AnsiColor; 6] = [Cyan, Yellow, Magenta, Green, Red, Blue];
    styled(COLOURS[index % COLOURS.len()].on_default(), MARKS[index % MARKS.len()])
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].map(|n| n * power).into_iter().find(|&n| n >= least).unwrap_or(10.0 * power)
}
