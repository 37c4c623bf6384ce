use serde::{Serialize, Serializer};

use crate::{Clue, Code};

/// A whole strategy: a guess, and what to do after each clue.
///
/// As JSON: `{"guess": "1123", "then": {"0,1": {"guess": …}, …}}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tree {
    pub(crate) guess: Code,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "by_clue")]
    pub(crate) then: Vec<(Clue, Tree)>,
    /// Whether the guess can be the secret.
    #[serde(skip)]
    pub(crate) wins: bool,
}

impl Tree {
    /// What to guess now.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// The strategy after `clue`; `None` if that clue wins or can't come.
    pub fn after(&self, clue: Clue) -> Option<&Self> {
        self.then.iter().find(|(known, _)| *known == clue).map(|(_, tree)| tree)
    }

    /// How many secrets take 1, 2, 3, … guesses.
    pub fn found_after(&self) -> Vec<u64> {
        let (mut found, mut level) = (Vec::new(), vec![self]);
        while !level.is_empty() {
            found.push(level.iter().filter(|tree| tree.wins).count() as u64);
            level = level.iter().flat_map(|tree| &tree.then).map(|(_, tree)| tree).collect();
        }
        found
    }

    /// The guesses that it takes to find each secret once.
    pub fn total_guesses(&self) -> u64 {
        self.found_after().iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The most guesses that any secret takes.
    pub fn max_guesses(&self) -> usize {
        1 + self.then.iter().map(|(_, tree)| tree.max_guesses()).max().unwrap_or(0)
    }
}

fn by_clue<S: Serializer>(then: &[(Clue, Tree)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(then.iter().map(|(clue, tree)| (clue.to_string(), tree)))
}
