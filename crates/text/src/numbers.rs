//! Each country's way of writing numbers.

use crate::Language;

const NO_BREAK_SPACE: char = '\u{a0}';

impl Language {
    /// A whole number, with its digits grouped.
    pub fn number(self, number: i64) -> String {
        self.localised(&number.to_string())
    }

    /// A number rounded to `places` decimals.
    pub fn decimal(self, number: f64, places: usize) -> String {
        self.localised(&format!("{number:.places$}"))
    }

    /// A share from 0 to 1 as a percentage with `places` decimals.
    pub fn percent(self, share: f64, places: usize) -> String {
        let number = self.decimal(100.0 * share, places);
        match self {
            Self::English => format!("{number}%"),
            _ => format!("{number}{NO_BREAK_SPACE}%"),
        }
    }

    /// An amount of kroner.
    pub fn money(self, kroner: impl Into<i64>) -> String {
        let unit = if self == Self::Danish { "kr." } else { "kr" };
        format!("{}{NO_BREAK_SPACE}{unit}", self.number(kroner.into()))
    }

    fn localised(self, plain: &str) -> String {
        let (group, point) = match self {
            Self::English => (',', '.'),
            Self::Danish => ('.', ','),
            Self::Norwegian | Self::Swedish => (NO_BREAK_SPACE, ','),
        };
        let unsigned = plain.trim_start_matches('-');
        let is_zero = unsigned.chars().all(|c| matches!(c, '0' | '.'));
        let mut text = String::from(if plain.starts_with('-') && !is_zero { "-" } else { "" });
        let whole_digits = unsigned.find('.').unwrap_or(unsigned.len());
        for (index, c) in unsigned.char_indices() {
            if (1..whole_digits).contains(&index) && (whole_digits - index).is_multiple_of(3) {
                text.push(group);
            }
            text.push(if c == '.' { point } else { c });
        }
        text
    }
}
