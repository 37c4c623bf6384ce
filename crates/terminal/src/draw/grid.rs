//! Tables without borders.
//!
//! They are laid out here because `tabled` drops a column that it squeezes and spoils a wide
//! character that it cuts, and `comfy-table` draws no line between chosen rows.

use std::fmt;

use console::{Alignment, pad_str};

use super::{WIDTH, bold, dim, fill, fit, width};

const GAP: &str = "  ";
/// A last column that wraps is given at least this much room.
const NARROWEST_WRAP: usize = 10;

/// A table. The first column is flush left and the others flush right, unless
/// [`left`](Self::left) says otherwise. If it is too wide, the widest columns are cut short.
///
/// ```
/// use spillebord_terminal::draw::Grid;
///
/// let mut grid = Grid::default();
/// grid.row(["Søren", "5"]).row(["李", "120"]);
/// assert_eq!(grid.to_string(), "Søren    5\n李     120");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// A row without cells is a rule.
    rows: Vec<Vec<String>>,
    left: Vec<usize>,
    wraps: bool,
}

impl Grid {
    /// A table that begins with these headings.
    pub fn new(headings: impl IntoIterator<Item: fmt::Display>) -> Self {
        let mut grid = Self::default();
        grid.row(headings.into_iter().map(bold)).rule();
        grid
    }

    /// Sets these columns, counted from 0, flush left too.
    pub fn left(self, columns: &[usize]) -> Self {
        Self { left: columns.to_vec(), ..self }
    }

    /// Breaks the last column into lines, where it would be cut short.
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item: Into<String>>) -> &mut Self {
        self.rows.push(cells.into_iter().map(Into::into).collect());
        self
    }

    /// Adds a line across the table.
    pub fn rule(&mut self) -> &mut Self {
        self.rows.push(Vec::new());
        self
    }

    fn widths(&self) -> Vec<usize> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|c: &String| width(c)).max()
        };
        let mut widths: Vec<_> = (0..columns).filter_map(widest).collect();
        for _ in WIDTH..span(&widths) {
            let narrowed = match &mut widths[..] {
                [.., last] if self.wraps && *last > NARROWEST_WRAP => Some(last),
                all => all.iter_mut().max(),
            };
            if let Some(columns) = narrowed {
                *columns = columns.saturating_sub(1);
            }
        }
        widths
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        if row.is_empty() {
            return dim("─".repeat(span(widths)));
        }
        let cell = |(column, (text, &columns)): (usize, (&String, &usize))| {
            if self.wraps && column + 1 == widths.len() {
                let margin = " ".repeat(span(widths) - columns);
                return fill(text, columns, "").replace('\n', &format!("\n{margin}"));
            }
            let is_left = column == 0 || self.left.contains(&column);
            let alignment = if is_left { Alignment::Left } else { Alignment::Right };
            pad_str(&fit(text, columns), columns, alignment, None).into_owned()
        };
        let cells: Vec<_> = row.iter().zip(widths).enumerate().map(cell).collect();
        cells.join(GAP).trim_end_matches(' ').to_owned()
    }
}

fn span(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP.len() * widths.len().saturating_sub(1)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        let lines: Vec<_> = self.rows.iter().map(|row| self.line(row, &widths)).collect();
        f.write_str(&lines.join("\n"))
    }
}
