//! Dice without their order, which is all that scoring looks at.

use spillebord_core::Die;

use crate::Dice;

/// A multiset of dice: how many show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand([u8; 6]);

impl Hand {
    pub fn of(dice: &[Die]) -> Self {
        dice.iter().copied().fold(Self::default(), Self::with)
    }

    /// Every hand of `size` dice.
    pub fn all(size: usize) -> Vec<Self> {
        let grown = |hand: Self| {
            // Adding no face below the highest makes each multiset once.
            let highest = hand.dice().last().copied();
            Die::ALL.into_iter().filter(move |&die| Some(die) >= highest).map(move |d| hand.with(d))
        };
        (0..size)
            .fold(vec![Self::default()], |hands, _| hands.into_iter().flat_map(grown).collect())
    }

    pub fn with(mut self, die: Die) -> Self {
        self.0[usize::from(die.pips() - 1)] += 1;
        self
    }

    pub fn count(self, face: Die) -> u8 {
        self.0[usize::from(face.pips() - 1)]
    }

    pub fn sum(self) -> u8 {
        Die::ALL.into_iter().map(|face| face.pips() * self.count(face)).sum()
    }

    /// The dice, lowest first.
    pub fn dice(self) -> Dice {
        let alike = |face| std::iter::repeat_n(face, self.count(face).into());
        Dice::gather(Die::ALL.into_iter().flat_map(alike))
    }
}
