//! A position as it is saved.

use serde::{Deserialize, Serialize};
use spillebord_core::{Die, Seat};

use super::{Phase, Player, Position};
use crate::error::require;
use crate::pile::Pile;
use crate::{Card, Field, Flaw, Money, Offer, Refused, Rules, Seats};

/// A position in readable form, unchecked.
/// [`restore`](spillebord_core::Position::restore) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot {
    /// The round, from 1.
    pub round: u32,
    /// Whose turn it is.
    pub on_turn: Seat,
    /// How far the turn has come.
    pub phase: Phase,
    /// The latest roll.
    pub dice: Option<[Die; 2]>,
    /// How many doubles in a row the player on turn has thrown.
    pub doubles: u8,
    /// Whether the player on turn has a roll to come.
    pub roll_due: bool,
    /// Whether the table has agreed to stop after this round.
    pub stopping: bool,
    /// The players, in seat order.
    pub players: Vec<SavedPlayer>,
    /// The deeds that players own.
    pub deeds: Vec<SavedDeed>,
    /// What lies on Parkering.
    pub pot: Money,
    /// The cards that haven't been drawn yet, in no order.
    pub unseen_cards: Vec<Card>,
    /// The cards under those, top first.
    pub seen_cards: Vec<Card>,
    /// The offer that waits for an answer.
    pub offer: Option<Offer>,
    /// The offer that each player last refused from each of the others.
    pub refused: Vec<Refused>,
}

/// A player in a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SavedPlayer {
    /// Kroner in hand.
    pub cash: Money,
    /// Where the player's car stands.
    pub field: Field,
    /// For a prisoner: how many rolls have been missed.
    pub jail_misses: Option<u8>,
    /// Pardon cards in hand.
    pub pardons: u8,
    /// For a player who is out: in which place.
    pub place: Option<u8>,
    /// Who has had an offer from the player in this turn.
    pub approached: Seats,
}

/// An owned deed in a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SavedDeed {
    /// Which deed.
    pub field: Field,
    /// Whose it is.
    pub owner: Seat,
    /// Houses, where 5 is a hotel.
    pub buildings: u8,
    /// Whether it has a loan on it.
    pub mortgaged: bool,
}

impl Snapshot {
    pub(super) fn of(position: &Position) -> Self {
        let Position { estate, talks, pile, .. } = position;
        let player = |seat: Seat| {
            let Player { cash, field, jail: jail_misses, pardons, place } = position.players[seat];
            let approached = talks.approached[seat];
            SavedPlayer { cash, field, jail_misses, pardons, place, approached }
        };
        let deed = |field| {
            let (buildings, mortgaged) =
                (estate.buildings(field), estate.mortgaged().contains(field));
            Some(SavedDeed { field, owner: estate.owner(field)?, buildings, mortgaged })
        };
        Self {
            round: position.round,
            on_turn: position.on_turn,
            phase: position.phase,
            dice: position.dice,
            doubles: position.doubles,
            roll_due: position.roll_due,
            stopping: position.stopping,
            players: (0..position.seats).map(player).collect(),
            deeds: Field::DEEDS.iter().filter_map(deed).collect(),
            pot: position.pot,
            unseen_cards: pile.unseen().to_vec(),
            seen_cards: pile.seen().to_vec(),
            offer: talks.open,
            refused: talks.refused.iter().flatten().flatten().copied().collect(),
        }
    }
}

impl Position {
    /// Turns a starting position into the saved one, and checks it.
    pub(super) fn adopt(&mut self, saved: &Snapshot) -> Result<(), Flaw> {
        (self.round, self.on_turn, self.phase) = (saved.round, saved.on_turn, saved.phase);
        (self.dice, self.doubles, self.roll_due) = (saved.dice, saved.doubles, saved.roll_due);
        (self.stopping, self.pot, self.talks.open) = (saved.stopping, saved.pot, saved.offer);
        self.adopt_players(&saved.players)?;
        saved.deeds.iter().try_for_each(|deed| self.adopt_deed(deed))?;
        let held = saved.players.iter().map(|player| usize::from(player.pardons)).sum();
        self.pile =
            Pile::restore(&saved.unseen_cards, &saved.seen_cards, held).ok_or(Flaw::Cards)?;
        for refused @ Refused { trade, .. } in &saved.refused {
            require(trade.from.max(trade.to) < self.seats, Flaw::Offers)?;
            let earlier = self.talks.refused[trade.from][trade.to].replace(*refused);
            require(earlier.is_none(), Flaw::Offers)?;
        }
        self.check_invariants()
    }

    fn adopt_players(&mut self, players: &[SavedPlayer]) -> Result<(), Flaw> {
        require(players.len() == self.seats, Flaw::Players)?;
        for (seat, &saved) in players.iter().enumerate() {
            let SavedPlayer { cash, field, jail_misses: jail, pardons, place, approached } = saved;
            self.players[seat] = Player { cash, field, jail, pardons, place };
            self.talks.approached[seat] = approached;
        }
        self.playing = self.playing.filter(|seat| players[seat].place.is_none());
        Ok(())
    }

    fn adopt_deed(&mut self, deed: &SavedDeed) -> Result<(), Flaw> {
        let SavedDeed { field, owner, buildings, mortgaged } = *deed;
        require(self.estate.unowned().contains(field), Flaw::Deeds)?;
        require(self.playing.contains(owner), Flaw::Deeds)?;
        self.estate.set_owner(field, Some(owner));
        if mortgaged {
            self.estate.set_mortgaged(field, true);
        }
        if buildings > 0 {
            require(buildings <= Rules::HOTEL && Field::STREETS.contains(field), Flaw::Buildings)?;
            self.estate.set_buildings(field, buildings);
        }
        Ok(())
    }
}
