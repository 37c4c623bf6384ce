//! A refusal, as `YatzyException` wants it.

use std::collections::BTreeMap;

use serde::Serialize;
use spillebord_core::Reason;
use spillebord_text::{Language, Say, t};

/// It has every language, because Java chooses one only when the message is read.
#[derive(Debug, Serialize)]
pub struct Failure {
    reason: &'static str,
    messages: BTreeMap<&'static str, String>,
}

impl Failure {
    fn new(reason: &'static str, say: impl Fn(Language) -> String) -> Self {
        Self { reason, messages: Language::ALL.map(|lang| (lang.code(), say(lang))).into() }
    }

    /// A Java `int` that doesn't fit the unsigned number that the rules have for it.
    pub fn number_out_of_range() -> Self {
        Self::new("number-out-of-range", |lang| t!(lang, "java-number-out-of-range"))
    }
}

impl<E: Reason + Say> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.reason(), |lang| error.say(lang))
    }
}

#[cfg(test)]
mod tests {
    use spillebord_core::{LoadError, Refusal};
    use spillebord_yatzy::Error;
    use strum::VariantNames;

    /// Those that only other games give, or that Java sees inside `save-impossible` or not at all.
    const UNREACHABLE: [&str; 5] =
        ["seats-are-final", "holds-secret", "impossible-turn", "other-rules", "uneven-pads"];

    #[test]
    fn java_has_a_constant_for_every_reason() {
        let java = include_str!("../../src/main/java/spillebord/yatzy/Reason.java");
        let constants: Vec<_> = java.lines().map(|line| line.trim_matches([' ', ','])).collect();
        let reasons = [Refusal::VARIANTS, Error::VARIANTS, LoadError::<Error>::VARIANTS].concat();
        for reason in reasons {
            let constant = reason.to_uppercase().replace('-', "_");
            assert_ne!(constants.contains(&&*constant), UNREACHABLE.contains(&reason), "{reason}");
        }
    }
}
