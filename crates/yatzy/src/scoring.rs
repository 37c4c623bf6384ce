//! What dice score. Play, bots and the solver all get their numbers here.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use spillebord_core::Die;
use spillebord_core::{RuleSet, rules::Typed};

use crate::{Categories, Category, Dice, Error, Rules, Sheet, hand::Hand};

/// A box, and what some dice score in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Choice {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// The points; 0 if the dice don't fit.
    pub score: u16,
}

impl Rules {
    /// How many ways of scoring there are: five or six dice, times two for each switch.
    pub(crate) const SCORINGS: usize = 16;

    /// What `dice` score in a box.
    ///
    /// ```
    /// use spillebord_yatzy::{Category, Rules};
    ///
    /// assert_eq!(Rules::default().score(Category::TwoPairs, "3 3 5 5 5".parse()?)?, 16);
    /// # Ok::<(), spillebord_yatzy::Error>(())
    /// ```
    pub fn score(self, category: Category, dice: Dice) -> Result<u16, Error> {
        self.check_on_sheet(category)?;
        self.check_dice_count(dice.len())?;
        Ok(self.points(category, Hand::of(&dice)).into())
    }

    /// What `dice` score in every box of the sheet, top to bottom.
    pub fn scores(self, dice: Dice) -> Result<Vec<Choice>, Error> {
        self.check_dice_count(dice.len())?;
        Ok(self.choices(self.categories(), Hand::of(&dice)).collect())
    }

    pub(crate) fn choices(self, boxes: Categories, hand: Hand) -> impl Iterator<Item = Choice> {
        let choice = move |category| Choice { category, score: self.points(category, hand).into() };
        boxes.iter().map(choice)
    }

    /// The patterns that `dice` make: the lower boxes that they fit, chance aside.
    pub fn combinations(self, dice: Dice) -> Result<Vec<Choice>, Error> {
        let mut made = self.scores(dice)?;
        made.retain(|&Choice { category, score }| {
            score > 0 && !category.is_upper() && category != Category::Chance
        });
        Ok(made)
    }

    /// Every score that some dice give in a box, lowest first; none if the sheet lacks the box.
    pub fn possible_scores(self, category: Category) -> &'static [u16] {
        static SCORES: [OnceLock<Vec<Vec<u16>>>; Rules::SCORINGS] =
            [const { OnceLock::new() }; Rules::SCORINGS];
        if !self.categories().contains(category) {
            return &[];
        }
        let by_box = SCORES[self.scoring()].get_or_init(|| {
            let hands = Hand::all(self.dice());
            let scores = |&category| {
                let mut scores: Vec<u16> =
                    hands.iter().map(|&hand| self.points(category, hand).into()).collect();
                scores.sort_unstable();
                scores.dedup();
                scores
            };
            Category::ALL.iter().map(scores).collect()
        });
        &by_box[category as usize]
    }

    /// Refuses a score that no dice give in a box.
    pub fn check_score(self, category: Category, score: u16) -> Result<(), Error> {
        let impossible = Error::ImpossibleScore { sheet: self.sheet(), category, score };
        self.possible_scores(category).contains(&score).then_some(()).ok_or(impossible)
    }

    /// A number below [`Self::SCORINGS`], shared by the rules that score alike.
    pub(crate) fn scoring(self) -> usize {
        let switches = self.values().filter_map(bool::from_value);
        switches
            .fold((self.sheet() == Sheet::Maxi).into(), |number, on| 2 * number + usize::from(on))
    }

    pub(crate) fn points(self, category: Category, hand: Hand) -> u8 {
        use Category::*;
        let groups = |sizes: &[u8]| best_groups(hand, sizes, 0).unwrap_or(0);
        match category {
            Ones | Twos | Threes | Fours | Fives | Sixes => {
                category.face().map_or(0, |face| face.pips() * hand.count(face))
            }
            OnePair => groups(&[2]),
            TwoPairs if self.four_alike_is_two_pairs() => groups(&[2, 2]).max(groups(&[4])),
            TwoPairs => groups(&[2, 2]),
            ThreePairs => groups(&[2, 2, 2]),
            ThreeOfAKind => groups(&[3]),
            FourOfAKind => groups(&[4]),
            FiveOfAKind => groups(&[5]),
            SmallStraight | LargeStraight | FullStraight => {
                let run = category.straight();
                let made = run.iter().all(|&face| hand.count(face) > 0);
                if made { Hand::of(run).sum() } else { 0 }
            }
            FullHouse if self.yatzy_is_house() => groups(&[3, 2]).max(groups(&[5])),
            FullHouse => groups(&[3, 2]),
            TwoTriples => groups(&[3, 3]),
            Tower => groups(&[4, 2]),
            Chance => hand.sum(),
            Yatzy => match groups(&[self.dice() as u8]) {
                0 => 0,
                pips => self.sheet().yatzy_score() as u8 + pips * u8::from(self.yatzy_adds_pips()),
            },
        }
    }
}

impl Category {
    /// The faces that a straight needs; none for another box.
    pub(crate) fn straight(self) -> &'static [Die] {
        match self {
            Self::SmallStraight => &Die::ALL[..5],
            Self::LargeStraight => &Die::ALL[1..],
            Self::FullStraight => &Die::ALL,
            _ => &[],
        }
    }
}

/// The highest sum of groups of these sizes, each of its own face. `taken` has a bit for each
/// face that is spent.
fn best_groups(hand: Hand, sizes: &[u8], taken: u8) -> Option<u8> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(0) };
    let with_face = |face: Die| {
        let bit = 1 << face.pips();
        let fits = hand.count(face) >= size && taken & bit == 0;
        Some(size * face.pips() + fits.then(|| best_groups(hand, rest, taken | bit))??)
    };
    // Larger groups come first, so the highest face that works gives the highest sum.
    Die::ALL.into_iter().rev().find_map(with_face)
}
