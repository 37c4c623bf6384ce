use rand::{Rng, seq::IndexedRandom};

use crate::Card;

/// The cards that no player holds.
///
/// A pile that was shuffled once needs no hidden order: its top card is any of those not yet
/// seen, and when all have been seen they come in the order in which they went under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    /// The unseen cards, sorted; then the seen ones, top first; then a pardon for each one held.
    cards: [Card; Card::IN_DECK],
    unseen: u8,
    held: u8,
}

impl Pile {
    pub fn shuffled() -> Self {
        let mut cards = [Card::RoyalPardon; Card::IN_DECK];
        cards.iter_mut().zip(Card::deck()).for_each(|(place, card)| *place = card);
        Self { cards, unseen: Card::IN_DECK as u8, held: 0 }
    }

    /// The pile, if its cards and the `held` pardons make up the deck.
    pub fn restore(unseen: &[Card], seen: &[Card], held: usize) -> Option<Self> {
        let pardons = std::iter::repeat_n(&Card::RoyalPardon, held);
        let cards: Vec<Card> = unseen.iter().chain(seen).chain(pardons).copied().collect();
        let mut cards: [Card; Card::IN_DECK] = cards.try_into().ok()?;
        cards[..unseen.len()].sort_unstable();
        let mut copies = [0; Card::ALL.len()];
        cards.iter().for_each(|&card| copies[card as usize] += 1);
        let whole = Card::ALL.iter().all(|&card| copies[card as usize] == card.copies());
        whole.then_some(Self { cards, unseen: unseen.len() as u8, held: held as u8 })
    }

    pub fn unseen(&self) -> &[Card] {
        &self.cards[..self.unseen.into()]
    }

    pub fn seen(&self) -> &[Card] {
        &self.cards[self.unseen.into()..self.len()]
    }

    #[inline]
    pub fn sample(&self, random: &mut impl Rng) -> Card {
        *self.unseen().choose(random).unwrap_or(&self.cards[0])
    }

    /// Takes `card` off the top and puts it under the pile, unless it is a pardon.
    /// Returns whether it could have been on top.
    #[inline]
    pub fn draw(&mut self, card: Card) -> bool {
        let candidates = &self.cards[..self.unseen.max(1).into()];
        let Some(index) = candidates.iter().position(|&other| other == card) else { return false };
        let bottom = self.len() - 1;
        self.cards.copy_within(index + 1..=bottom, index);
        self.cards[bottom] = card;
        self.unseen = self.unseen.saturating_sub(1);
        self.held += u8::from(card == Card::RoyalPardon);
        true
    }

    pub fn take_back_pardons(&mut self, count: u8) {
        self.held -= count;
    }

    fn len(&self) -> usize {
        Card::IN_DECK - usize::from(self.held)
    }
}
