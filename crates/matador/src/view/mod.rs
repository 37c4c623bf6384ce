//! What a seat sees. Matador has no secrets but the order of the cards.

mod choices;
mod parts;

use serde::{Serialize, Serializer};
use spillebord_core::{Die, Seat, Standing};

pub use choices::{Choices, Tradable};
pub use parts::{Decision, FieldStatus, Overview, PlayerStatus, Rent};

use crate::estate::houses_and_hotels;
use crate::{Field, Fields, Money, Phase, Position, Refused, Rules, Seats, Tax};

/// The game as one seat, or an onlooker, sees it: everything that a front end shows, and
/// everything that the seat may do. In JSON it is an [`Overview`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    position: &'a Position,
    seat: Option<Seat>,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(position: &'a Position, seat: Option<Seat>) -> Self {
        Self { position, seat: seat.filter(|&seat| seat < position.seats) }
    }

    /// For this crate's bots, which read what everyone at the table can see.
    #[inline]
    pub(crate) fn position(&self) -> &'a Position {
        self.position
    }

    /// Whose view this is; `None` for an onlooker.
    #[inline]
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The house rules in force.
    pub fn rules(&self) -> &'a Rules {
        &self.position.rules
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.position.round
    }

    /// The round after which the richest wins, by the rules or by agreement.
    pub fn last_round(&self) -> Option<u32> {
        self.position.last_round()
    }

    /// Whose turn it is. Another seat may have the [`decision`](Self::decision) at hand.
    pub fn on_turn(&self) -> Seat {
        self.position.on_turn
    }

    /// Where the player on turn stands.
    pub fn here(&self) -> Field {
        self.position.here()
    }

    /// What the player on turn would pay in income tax, in the one way or the other.
    pub fn tax(&self, tax: Tax) -> Money {
        self.position.tax(tax)
    }

    /// The latest roll, whoever threw it.
    pub fn dice(&self) -> Option<[Die; 2]> {
        self.position.dice
    }

    /// What lies on Parkering, if the table plays with a pot.
    pub fn pot(&self) -> Option<Money> {
        self.rules().parking_pot().then_some(self.position.pot)
    }

    /// How many houses the bank has, unless its supply is unlimited.
    pub fn houses_left(&self) -> Option<u8> {
        self.position.estate.houses_left().map(|left| left as u8)
    }

    /// How many hotels the bank has, unless its supply is unlimited.
    pub fn hotels_left(&self) -> Option<u8> {
        self.position.estate.hotels_left().map(|left| left as u8)
    }

    /// The seats that are still in the game.
    pub fn playing(&self) -> Seats {
        self.position.playing
    }

    /// The player in `seat`, if the table has that seat.
    pub fn player(&self, seat: Seat) -> Option<PlayerStatus> {
        let Position { players, seats, estate, playing, .. } = self.position;
        let player = players[..*seats].get(seat)?;
        let (houses, hotels) = estate.houses_and_hotels(seat);
        Some(PlayerStatus {
            seat,
            playing: playing.contains(seat),
            field: player.field,
            jail_tries: player.jail.map(|misses| Rules::JAIL_TRIES - misses),
            cash: player.cash,
            investments: estate.investments(seat),
            worth: self.position.worth(seat),
            means: self.position.means(seat),
            deeds: estate.deeds(seat),
            houses,
            hotels,
            pardons: player.pardons,
        })
    }

    /// The player whose view this is.
    pub fn me(&self) -> Option<PlayerStatus> {
        self.player(self.seat?)
    }

    /// Every player, in seat order.
    pub fn players(&self) -> Vec<PlayerStatus> {
        (0..self.position.seats).filter_map(|seat| self.player(seat)).collect()
    }

    /// The players by worth, richest first; then those who are out, the last to go first.
    pub fn standings(&self) -> Vec<Standing> {
        let rank_by = |seat: Seat| match self.position.players[seat].place {
            Some(place) => -Money::from(place),
            None => self.position.worth(seat),
        };
        let scores: Vec<_> = (0..self.position.seats).map(rank_by).collect();
        let as_worth = |standing: Standing| Standing { score: standing.score.max(0), ..standing };
        Standing::rank(&scores).into_iter().map(as_worth).collect()
    }

    /// Who has won; nobody until the game is over.
    pub fn winners(&self) -> Seats {
        match self.position.phase {
            Phase::Over { .. } => self.position.leaders(),
            _ => Seats::EMPTY,
        }
    }

    /// How things stand on a field.
    pub fn field(&self, field: Field) -> FieldStatus {
        let Position { estate, players, playing, .. } = self.position;
        let (owner, buildings) = (estate.owner(field), estate.buildings(field));
        let (houses, hotels) = houses_and_hotels(buildings);
        let rent = |owner| match self.position.waiver(field, owner) {
            Some(why) => Rent::Waived(why),
            None => field.rent(estate.rent(field)),
        };
        FieldStatus {
            field,
            name: field.name(),
            kind: field.kind(),
            deed: field.deed(),
            owner,
            houses,
            hotel: hotels > 0,
            mortgaged: estate.mortgaged().contains(field),
            complete: estate.complete().contains(field),
            rent: owner.map(rent),
            players: playing.filter(|seat| players[seat].field == field),
        }
    }

    /// All 40 fields, in board order.
    pub fn fields(&self) -> Vec<FieldStatus> {
        Field::ALL.iter().map(|field| self.field(field)).collect()
    }

    /// The deeds that have a loan on them.
    pub fn mortgaged(&self) -> Fields {
        self.position.estate.mortgaged()
    }

    /// What play waits for, and from whom.
    pub fn decision(&self) -> Decision {
        let position = self.position;
        let (seat, field) = (position.on_turn, position.here());
        if let Some(offer) = position.talks.open {
            return Decision::Offer(offer);
        }
        match position.phase {
            Phase::BeforeRoll => {
                let in_jail = position.players[seat].jail.is_some();
                Decision::Roll { seat, doubles: position.doubles, in_jail }
            }
            Phase::Dice => Decision::Dice { seat },
            Phase::Card | Phase::Deal => Decision::Draw,
            Phase::Buy => Decision::Buy { seat, field, price: field.title().price },
            Phase::Tax => Decision::Tax {
                seat,
                fixed: position.tax(Tax::Fixed),
                tenth: position.tax(Tax::Tenth),
            },
            Phase::Auction(auction) => Decision::Auction(auction),
            Phase::Debt(debt) => {
                Decision::Debt { debt, short: debt.amount - position.cash(debt.seat) }
            }
            Phase::Over { why } => Decision::Over { winners: self.winners(), why },
        }
    }

    /// The debt that has to be settled, also while an offer is being answered.
    pub fn debt(&self) -> Option<crate::Debt> {
        if let Phase::Debt(debt) = self.position.phase { Some(debt) } else { None }
    }

    /// Who has had an offer from this seat in this turn. A polite bot makes them no other.
    #[inline]
    pub fn approached(&self) -> Seats {
        self.seat.map_or(Seats::EMPTY, |seat| self.position.talks.approached[seat])
    }

    /// The offer from this seat that `partner` last refused. A polite bot doesn't repeat it.
    pub fn refused_by(&self, partner: Seat) -> Option<Refused> {
        *self.position.talks.refused[self.seat?].get(partner)?
    }

    /// All of the view as plain data.
    pub fn overview(&self) -> Overview {
        Overview {
            seat: self.seat,
            rules: *self.rules(),
            round: self.round(),
            last_round: self.last_round(),
            on_turn: self.on_turn(),
            dice: self.dice(),
            decision: self.decision(),
            choices: self.choices(),
            players: self.players(),
            standings: self.standings(),
            fields: self.fields(),
            pot: self.pot(),
            houses_left: self.houses_left(),
            hotels_left: self.hotels_left(),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.overview().serialize(to)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for View<'_> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "View".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Overview::json_schema(generator)
    }
}
