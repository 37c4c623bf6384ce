//! The Prøv lykken cards, as data.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{Field, Money};

/// What a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The bank pays the player.
    Receive(Money),
    /// The player pays the bank.
    Pay(Money),
    /// Each of the others pays the player.
    Collect(Money),
    /// The player pays for each building.
    PayPerBuilding {
        /// For each house.
        house: Money,
        /// For each hotel.
        hotel: Money,
    },
    /// The bank pays a player who is poor enough.
    Grant {
        /// What the bank pays.
        amount: Money,
        /// The most that the player may be worth.
        worth_at_most: Money,
    },
    /// The player drives forward to a field.
    AdvanceTo(Field),
    /// The player drives forward to the next shipping line.
    NextShipping {
        /// How many times the usual rent its owner collects.
        rent_times: u8,
    },
    /// The player drives so many fields forward, or back if negative.
    Move(i8),
    /// The player goes to jail.
    GoToJail,
    /// The player keeps the card, to leave jail with.
    Pardon,
}

macro_rules! deck {
    ($($copies:literal $card:ident: $effect:expr,)*) => {
        /// A Prøv lykken card. The deck has two or three copies of some.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, IntoStaticStr, VariantNames)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[expect(missing_docs, reason = "`effect` says what each does")]
        pub enum Card { $($card),* }

        impl Card {
            /// Every different card.
            pub const ALL: &[Self] = &[$(Self::$card),*];
            /// How many cards the deck has, copies included.
            pub const IN_DECK: usize = 0 $(+ $copies)*;
        }

        static DECK: [(usize, Effect); Card::ALL.len()] = {
            use Effect::*;
            [$(($copies, $effect)),*]
        };
    };
}

deck! {
    1 Harvest: Receive(200),
    2 Lottery: Receive(500),
    3 Dividend: Receive(1000),
    2 PremiumBond: Receive(1000),
    1 FootballPools: Receive(1000),
    1 PayRise: Receive(1000),
    1 OldFurniture: Receive(1000),
    1 TaxRefund: Receive(3000),
    1 Customs: Pay(200),
    1 ParkingTicket: Pay(200),
    1 BeerDelivery: Pay(200),
    1 CarWash: Pay(300),
    1 StopSign: Pay(1000),
    1 CarInsurance: Pay(1000),
    1 NewTyres: Pay(1000),
    1 Dentist: Pay(2000),
    2 CarRepair: Pay(3000),
    1 Birthday: Collect(200),
    1 FamilyParty: Collect(500),
    1 SharedDinner: Collect(500),
    1 OilPrices: PayPerBuilding { house: 500, hotel: 2000 },
    1 PropertyTax: PayPerBuilding { house: 800, hotel: 2300 },
    1 MatadorGrant: Grant { amount: 40_000, worth_at_most: 15_000 },
    2 ToStart: AdvanceTo(Field::START),
    1 ToFrederiksbergAlle: AdvanceTo(Field::numbered(12)),
    1 ToMolsLinien: AdvanceTo(Field::numbered(16)),
    1 ToStrandvejen: AdvanceTo(Field::numbered(20)),
    1 ToGronningen: AdvanceTo(Field::numbered(25)),
    1 ToVimmelskaftet: AdvanceTo(Field::numbered(33)),
    1 ToRadhuspladsen: AdvanceTo(Field::numbered(40)),
    1 NextFerry: NextShipping { rent_times: 1 },
    2 DoubleFare: NextShipping { rent_times: 2 },
    1 ThreeForward: Move(3),
    2 ThreeBack: Move(-3),
    2 Arrest: GoToJail,
    2 RoyalPardon: Pardon,
}

impl Card {
    /// What the card does.
    #[inline]
    pub fn effect(self) -> Effect {
        DECK[self as usize].1
    }

    /// How many of it the deck has.
    pub fn copies(self) -> usize {
        DECK[self as usize].0
    }

    /// The whole deck, copies included.
    pub fn deck() -> impl Iterator<Item = Self> {
        Self::ALL.iter().flat_map(|&card| std::iter::repeat_n(card, card.copies()))
    }
}

impl Effect {
    /// How many times the usual rent is due where the card takes the player.
    pub fn rent_times(self) -> u8 {
        if let Self::NextShipping { rent_times } = self { rent_times } else { 1 }
    }

    /// Where the card takes a player who drew it on `from`, if anywhere.
    pub fn destination(self, from: Field) -> Option<Field> {
        match self {
            Self::AdvanceTo(field) => Some(field),
            Self::NextShipping { .. } => crate::Group::Shipping.fields().after(from),
            Self::Move(steps) => Some(from.step(steps)),
            Self::GoToJail => Some(Field::JAIL),
            _ => None,
        }
    }
}
