//! Reads answers as people type them, in any of the languages.

use spillebord_core::{Die, Refusal};
use unicode_normalization::UnicodeNormalization;

use crate::{Language, Say, excerpt, t};

/// Why an answer wasn't understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    /// Neither yes nor no.
    NotYesOrNo,
    /// Something other than the digits 1 to 6.
    NotDice,
    /// No number at all, or a negative one.
    NotANumber,
    /// A number with decimals, or with digits grouped otherwise than by three.
    NotWhole,
    /// A number with more digits than any game needs.
    TooLarge,
    /// None of the choices.
    Unknown(String),
    /// The beginning of all of these choices.
    Ambiguous(Vec<String>),
}

impl Say for InputError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NotYesOrNo => t!(lang, "input-not-yes-or-no"),
            Self::NotDice => Refusal::NoSuchFace.say(lang),
            Self::NotANumber => t!(lang, "input-not-a-number"),
            Self::NotWhole => t!(lang, "input-not-whole"),
            Self::TooLarge => t!(lang, "input-too-large"),
            Self::Unknown(typed) => t!(lang, "input-unknown", typed = typed),
            Self::Ambiguous(names) => t!(lang, "input-ambiguous", names = lang.list(names)),
        }
    }
}

/// `y`, `yes`, `j`, `ja`; `n`, `no`, `nej`, `nei`.
pub fn yes_or_no(typed: &str) -> Result<bool, InputError> {
    match fold(typed).as_str() {
        "y" | "yes" | "j" | "ja" => Ok(true),
        "n" | "no" | "nej" | "nei" => Ok(false),
        _ => Err(InputError::NotYesOrNo),
    }
}

/// `1 2 3`, `123`, `1,2,3` or `1+2+3`. An empty answer is no dice.
pub fn dice(typed: &str) -> Result<Vec<Die>, InputError> {
    let is_separator = |c: &char| c.is_whitespace() || ",;.+-/&".contains(*c);
    let die = |c: char| Die::new(c.to_digit(10)? as u8);
    let faces = typed.chars().filter(|c| !is_separator(c));
    faces.map(|c| die(c).ok_or(InputError::NotDice)).collect()
}

/// A whole number or an amount: `2000`, `2.000`, `2,000`, `2 000`, `2000 kr`, `kr. 2.000,-`.
pub fn amount(typed: &str) -> Result<u32, InputError> {
    let typed = typed.to_lowercase();
    let mut digits = typed.trim();
    for unit in ["kroner", "kronor", "kr.", "kr", "dkk"] {
        digits = digits.strip_prefix(unit).or(digits.strip_suffix(unit)).unwrap_or(digits).trim();
    }
    let no_decimals = [",-", ".-", ":-", ",00", ".00"];
    let digits = no_decimals.iter().find_map(|end| digits.strip_suffix(end)).unwrap_or(digits);
    let groups: Vec<_> = digits.split(|c: char| c.is_whitespace() || ".,'_".contains(c)).collect();
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|b| b.is_ascii_digit())) {
        return Err(InputError::NotANumber);
    }
    let well_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !well_grouped {
        return Err(InputError::NotWhole);
    }
    groups.concat().parse().map_err(|_| InputError::TooLarge)
}

/// The choice that was named, in full or by a beginning that fits no other.
///
/// A choice may be listed under several names; its number in a menu can be one of them. Letter
/// case, accents, spaces and punctuation don't matter.
pub fn choice<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    choices: impl IntoIterator<Item = (T, N)>,
) -> Result<T, InputError> {
    let wanted = fold(typed);
    let may_be_short = wanted.chars().any(|c| !c.is_ascii_digit());
    let (mut exact, mut begun) = (Vec::<(T, N)>::new(), Vec::new());
    for (value, name) in choices {
        let folded = fold(name.as_ref());
        let fits = if folded == wanted && !wanted.is_empty() || name.as_ref() == typed.trim() {
            &mut exact
        } else if may_be_short && folded.starts_with(&wanted) {
            &mut begun
        } else {
            continue;
        };
        if fits.iter().all(|(other, _)| *other != value) {
            fits.push((value, name));
        }
    }
    let mut fits = if exact.is_empty() { begun } else { exact };
    let is_literal =
        |(_, name): &(T, N)| name.as_ref().to_lowercase() == typed.trim().to_lowercase();
    if fits.iter().any(is_literal) {
        fits.retain(is_literal);
    }
    match fits.len() {
        0 => Err(InputError::Unknown(excerpt(typed.trim()))),
        1 => Ok(fits.remove(0).0),
        _ => Err(InputError::Ambiguous(fits.iter().map(|fit| fit.1.as_ref().to_owned()).collect())),
    }
}

/// Only the letters and digits, in lower case and without accents. Numbers stay apart, so that
/// `1 2` is not `12`.
fn fold(text: &str) -> String {
    let mut folded = String::new();
    let mut after_gap = false;
    for c in text.to_lowercase().replace('ø', "o").replace('æ', "ae").nfd() {
        if c.is_alphanumeric() {
            if after_gap && c.is_ascii_digit() && folded.ends_with(|c: char| c.is_ascii_digit()) {
                folded.push(' ');
            }
            folded.push(c);
        }
        after_gap = !c.is_alphanumeric();
    }
    folded
}
