//! What the games' command-line flags share.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use spillebord_text::{Language, Say, input};

/// Reads one of `values` by its identifier, and lists them in help, errors and completions.
pub fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Into<&'static str> + FromStr<Err: std::error::Error + Send + Sync> + Send + Sync,
    T: 'static,
{
    PossibleValuesParser::new(values.iter().map(|&value| value.into()))
        .try_map(|identifier| identifier.parse::<T>())
}

/// Reads a whole number as people write it: `20000`, `20.000` or `20 000 kr`.
pub fn amount(typed: &str) -> Result<u32, String> {
    input::amount(typed).map_err(|error| error.say(Language::English))
}

/// Reads an amount that isn't 0.
pub fn at_least_one(typed: &str) -> Result<u32, String> {
    Some(amount(typed)?).filter(|&count| count > 0).ok_or_else(|| "not 1 or more".into())
}
