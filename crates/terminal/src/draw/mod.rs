//! Tables, charts and styled text that fit [`WIDTH`] columns.
//!
//! Everything is drawn as a string without a final line break. It may hold colour codes, which
//! `anstream` drops on the way out when the output is no terminal or `NO_COLOR` is set.

mod chart;
mod grid;
mod progress;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use console::{Alignment, pad_str};

pub use chart::{Bar, Series, bar, bars, histogram, lines};
pub use grid::Grid;
pub use progress::Progress;

/// No line is wider than this.
pub const WIDTH: usize = 80;

/// `text` in a style.
pub fn styled(style: Style, text: impl Display) -> String {
    match text.to_string() {
        text if text.is_empty() => text,
        text => format!("{style}{text}{style:#}"),
    }
}

/// Text that leads the eye.
pub fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

/// Text that stays in the background.
pub fn dim(text: impl Display) -> String {
    styled(Style::new().dimmed(), text)
}

/// Something welcome.
pub fn good(text: impl Display) -> String {
    styled(AnsiColor::Green.on_default(), text)
}

/// Something unwelcome.
pub fn bad(text: impl Display) -> String {
    styled(AnsiColor::Red.on_default(), text)
}

/// What is said beside the game: a card, a bot's reason, the coach's remark.
pub fn aside(text: impl Display) -> String {
    styled(AnsiColor::Yellow.on_default(), text)
}

/// `text` with its long lines broken between words. A broken line keeps its indentation.
pub fn wrap(text: &str) -> String {
    let wrap_line = |line: &str| {
        if width(line) <= WIDTH {
            return line.to_owned();
        }
        fill(line, WIDTH, &line[..line.len() - line.trim_start_matches(' ').len()])
    };
    text.split('\n').map(wrap_line).collect::<Vec<_>>().join("\n")
}

fn fill(line: &str, columns: usize, indent: &str) -> String {
    let options = textwrap::Options::new(columns).subsequent_indent(indent);
    textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// `text` with spaces at which no line is broken.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}

/// How many columns `text` takes.
pub fn width(text: &str) -> usize {
    console::measure_text_width(text)
}

/// `text`, cut short with an ellipsis if it is wider than `columns`.
pub fn fit(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    console::truncate_str(text, columns, "…").into_owned()
}

/// Short items side by side, in as many columns as fit, read line by line.
pub fn flow(items: &[String]) -> String {
    let columns = items.iter().map(|item| width(item)).max().unwrap_or(0) + 2;
    let line = |items: &[String]| {
        let padded = items.iter().map(|item| pad_str(item, columns, Alignment::Left, None));
        padded.collect::<String>().trim_end().to_owned()
    };
    items.chunks(((WIDTH + 2) / columns).max(1)).map(line).collect::<Vec<_>>().join("\n")
}

/// Two blocks side by side, with `gap` columns between them.
pub fn beside(left: &str, right: &str, gap: usize) -> String {
    let [left, right] = [left, right].map(|block| block.lines().collect::<Vec<_>>());
    let columns = left.iter().map(|line| width(line)).max().unwrap_or(0) + gap;
    let line = |at| {
        let [left, right] = [&left, &right].map(|block| block.get(at).copied().unwrap_or(""));
        format!("{}{right}", pad_str(left, columns, Alignment::Left, None)).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n")
}

/// A title on a line across the screen.
pub fn heading(title: &str) -> String {
    let title = fit(title, WIDTH - 6);
    format!("{} {} {}", dim("──"), bold(&title), dim("─".repeat(WIDTH - 4 - width(&title))))
}

/// Blocks of text with an empty line between them. Empty blocks are left out.
pub fn stack(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}
