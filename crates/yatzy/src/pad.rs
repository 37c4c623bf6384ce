//! One player's column of the score pad.

use serde::Serialize;

use crate::{Categories, Category, Error, Rules};

/// How a player stands with the bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum BonusStatus {
    /// It can still be earned.
    Open,
    /// The upper sum is high enough.
    Earned,
    /// No dice can bring the upper sum high enough.
    Missed,
}

/// One player's column of the score pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    rules: Rules,
    used: Categories,
    scores: [u8; Category::COUNT],
}

impl Pad {
    /// An empty column.
    pub fn new(rules: Rules) -> Self {
        Self { rules, used: Categories::NONE, scores: [0; Category::COUNT] }
    }

    /// Writes a score, if the box may be filled next and some dice give that score.
    pub fn fill(&mut self, category: Category, score: u16) -> Result<(), Error> {
        self.rules.check_fillable(self.used, category)?;
        self.rules.check_score(category, score)?;
        self.write(category, score as u8);
        Ok(())
    }

    /// Writes what dice scored in a fillable box.
    #[inline]
    pub(crate) fn write(&mut self, category: Category, score: u8) {
        self.used = self.used.with(category);
        self.scores[category as usize] = score;
    }

    /// Empties a box.
    pub(crate) fn erase(&mut self, category: Category) {
        self.used = self.used.except(Categories::NONE.with(category));
        self.scores[category as usize] = 0;
    }

    /// The rules that the column is kept by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What is written in a box, if anything.
    pub fn get(&self, category: Category) -> Option<u16> {
        self.used.contains(category).then(|| self.scores[category as usize].into())
    }

    /// The filled boxes and their scores, top to bottom.
    pub fn entries(&self) -> impl Iterator<Item = (Category, u16)> {
        self.used.iter().map(|category| (category, self.scores[category as usize].into()))
    }

    /// The boxes that are filled.
    pub fn used(&self) -> Categories {
        self.used
    }

    /// The boxes that are empty.
    pub fn open(&self) -> Categories {
        self.rules.categories().except(self.used)
    }

    /// The empty boxes that the order of play allows next.
    pub fn fillable(&self) -> Categories {
        self.rules.fillable(self.used)
    }

    /// Whether every box is filled.
    pub fn is_full(&self) -> bool {
        self.open().is_empty()
    }

    /// The sum above the line.
    #[inline]
    pub fn upper_sum(&self) -> u16 {
        sum(&self.scores[..Categories::UPPER.len()])
    }

    /// The sum below the line.
    pub fn lower_sum(&self) -> u16 {
        sum(&self.scores[Categories::UPPER.len()..])
    }

    /// The bonus, once it is earned; until then 0.
    pub fn bonus(&self) -> u16 {
        self.rules.bonus_for(self.upper_sum())
    }

    /// Both sums and the bonus.
    pub fn total(&self) -> u16 {
        self.upper_sum() + self.bonus() + self.lower_sum()
    }

    /// How many more points above the line earn the bonus.
    pub fn to_bonus(&self) -> u16 {
        self.rules.bonus_at().saturating_sub(self.upper_sum())
    }

    /// Whether the bonus is earned, missed or still open.
    pub fn bonus_status(&self) -> BonusStatus {
        match self.to_bonus() {
            0 => BonusStatus::Earned,
            needed if needed > self.rules.dice() as u16 * self.open().face_sum() => {
                BonusStatus::Missed
            }
            _ => BonusStatus::Open,
        }
    }

    /// How far the upper sum is ahead of the filled boxes' share of what earns the bonus, or
    /// behind it. A box's share goes by its face: three of it, on the Nordic pad.
    pub fn bonus_pace(&self) -> i16 {
        let due = self.rules.bonus_at() * self.used.face_sum();
        self.upper_sum() as i16 - due.div_ceil(Categories::UPPER.face_sum()) as i16
    }
}

impl Categories {
    /// What one die of each face scores in the upper boxes among these.
    #[inline]
    pub(crate) fn face_sum(self) -> u16 {
        self.upper().iter().filter_map(Category::face).map(|face| u16::from(face.pips())).sum()
    }
}

#[inline]
fn sum(scores: &[u8]) -> u16 {
    scores.iter().copied().map(u16::from).sum()
}
