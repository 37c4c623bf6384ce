//! Dice without their order, which is all that scoring looks at.

use spillebord_core::Die;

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
            let highest = hand.faces().last();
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

    /// The faces that some die shows, lowest first.
    pub fn faces(self) -> impl Iterator<Item = Die> {
        Die::ALL.into_iter().filter(move |&face| self.count(face) > 0)
    }

    pub fn sum(self) -> u8 {
        Die::ALL.into_iter().map(|face| face.pips() * self.count(face)).sum()
    }
}

#[cfg(feature = "solver")]
impl Hand {
    pub fn len(self) -> usize {
        self.0.iter().sum::<u8>().into()
    }

    /// The hand without one of its dice.
    pub fn without(mut self, die: Die) -> Self {
        self.0[usize::from(die.pips() - 1)] -= 1;
        self
    }

    /// The dice, lowest first.
    pub fn dice(self) -> crate::Dice {
        let alike = |face| std::iter::repeat_n(face, self.count(face).into());
        crate::Dice::gather(Die::ALL.into_iter().flat_map(alike))
    }
}
