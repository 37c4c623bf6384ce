//! The state machine. `check` says whether an action is allowed, and the other modules carry out
//! what is, so a refusal can never leave a change behind.

mod auction;
mod check;
mod invariants;
mod landing;
mod money;
mod phase;
mod property;
mod snapshot;
mod talks;
mod turn;

use rand::{Rng, RngExt, seq::IteratorRandom};
use spillebord_core::{Die, Level, Seat, Sink, Waiting};

pub use phase::{Auction, Debt, Phase};
pub use snapshot::{SavedDeed, SavedPlayer, Snapshot};

use crate::error::require;
use crate::estate::Estate;
use crate::pile::Pile;
use crate::{Action, Chance, Error, Event, Field, Money, Rules, Seats, View};
use talks::Talks;

/// Everything about a game at one moment. It allocates nothing, so it is cheap to copy.
///
/// Play through a [`Game`](crate::Game), or drive a position yourself with the methods of
/// [`spillebord_core::Position`] when you need neither names, history nor undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) seats: usize,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    pub(crate) on_turn: Seat,
    /// The latest roll.
    pub(crate) dice: Option<[Die; 2]>,
    /// How many doubles in a row the player on turn has thrown.
    pub(crate) doubles: u8,
    /// Whether the player on turn has a roll to come.
    pub(crate) roll_due: bool,
    /// Whether the table has agreed to stop after this round.
    pub(crate) stopping: bool,
    pub(crate) playing: Seats,
    pub(crate) players: [Player; Rules::MAX_SEATS],
    pub(crate) pot: Money,
    pub(crate) estate: Estate,
    pub(crate) pile: Pile,
    pub(crate) talks: Talks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub cash: Money,
    pub field: Field,
    /// In jail: how many rolls the prisoner has missed.
    pub jail: Option<u8>,
    pub pardons: u8,
    /// Out of the game: in which place.
    pub place: Option<u8>,
}

impl spillebord_core::Position for Position {
    const GAME: &'static str = "matador";
    const LEVELS: &'static [Level] = crate::bots::LEVELS;

    type Rules = Rules;
    type Action = Action;
    type Chance = Chance;
    type Event = Event;
    type Error = Error;
    type Snapshot = Snapshot;
    type View<'a> = View<'a>;

    fn start(rules: &Rules, seats: usize) -> Result<Self, Error> {
        require(Rules::SEATS.contains(&seats), Error::BadPlayerCount)?;
        let (cash, field) = (rules.start_cash(), Field::START);
        Ok(Self {
            rules: *rules,
            seats,
            phase: if rules.quick() { Phase::Deal } else { Phase::BeforeRoll },
            round: 1,
            on_turn: 0,
            dice: None,
            doubles: 0,
            roll_due: true,
            stopping: false,
            playing: (0..seats).collect(),
            players: [Player { cash, field, jail: None, pardons: 0, place: None }; _],
            pot: 0,
            estate: Estate::new(rules),
            pile: Pile::shuffled(),
            talks: Talks::default(),
        })
    }

    fn restore(rules: &Rules, seats: usize, snapshot: &Snapshot) -> Result<Self, Error> {
        let mut position = Self::start(rules, seats)?;
        position.adopt(snapshot).map_err(Error::ImpossiblePosition)?;
        Ok(position)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    #[inline(always)]
    fn waiting(&self) -> Waiting {
        if let Some(offer) = &self.talks.open {
            return Waiting::Seat(offer.trade.to);
        }
        match &self.phase {
            Phase::BeforeRoll | Phase::Buy | Phase::Tax => Waiting::Seat(self.on_turn),
            Phase::Dice => Waiting::Dice { seat: self.on_turn, count: 2 },
            Phase::Auction(Auction { seat, .. }) | Phase::Debt(Debt { seat, .. }) => {
                Waiting::Seat(*seat)
            }
            Phase::Card | Phase::Deal => Waiting::Draw,
            Phase::Over { .. } => Waiting::Over,
        }
    }

    #[inline]
    fn view(&self, seat: Option<Seat>) -> View<'_> {
        View::new(self, seat)
    }

    #[inline(always)]
    fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        self.check(seat, action)?;
        match *action {
            Action::Roll => self.phase = Phase::Dice,
            Action::PayFine => self.pay_fine(events),
            Action::UsePardon => self.use_pardon(events),
            Action::Buy => self.buy(events),
            Action::DontBuy => self.dont_buy(events),
            Action::Bid { amount } => self.speak(Some(amount), events),
            Action::Pass => self.speak(None, events),
            Action::PayTax { tax } => self.pay_tax(tax, events),
            Action::Build { field } => self.build(seat, field, events),
            Action::Sell { field } => self.sell(seat, field, events),
            Action::Mortgage { field } => self.mortgage(seat, field, events),
            Action::Redeem { field } => self.redeem(seat, field, events),
            Action::Offer { to, give, take } => self.offer(seat, to, give, take, events),
            Action::Accept => self.accept(events),
            Action::Decline => self.decline(events),
            Action::Counter { give, take } => self.counter(give, take, events),
            Action::Withdraw => self.withdraw(events),
            Action::GoBankrupt => self.go_bankrupt(events),
            Action::Leave => self.leave(seat, events),
            Action::Stop { when } => self.stop(seat, when, events),
            Action::PlayOn => self.play_on(seat, events),
        }
        Ok(())
    }

    #[inline]
    fn sample(&self, random: &mut impl Rng) -> Option<Chance> {
        match self.phase {
            Phase::Dice => Some(Chance::Dice(throw(random))),
            Phase::Card => Some(Chance::Card(self.pile.sample(random))),
            Phase::Deal => self.estate.unowned().iter().choose(random).map(Chance::Deed),
            _ => None,
        }
    }

    #[inline(always)]
    fn resolve(&mut self, chance: &Chance, events: &mut impl Sink<Event>) -> Result<(), Error> {
        match (&self.phase, *chance) {
            (Phase::Dice, Chance::Dice(dice)) => self.roll(dice, events),
            (Phase::Card, Chance::Card(card)) => {
                require(self.pile.draw(card), Error::WrongChance)?;
                self.follow_card(card, events);
            }
            (Phase::Deal, Chance::Deed(field)) if self.estate.unowned().contains(field) => {
                self.deal(field, events);
            }
            _ => return Err(Error::WrongChance),
        }
        Ok(())
    }

    fn thrown(dice: &[Die]) -> Option<Chance> {
        dice.try_into().ok().map(Chance::Dice)
    }
}

/// One number for both dice halves the generator's work.
#[inline(always)]
pub(crate) fn throw(random: &mut impl Rng) -> [Die; 2] {
    let throw = random.random_range(0..36u32) as usize;
    [Die::ALL[throw / 6], Die::ALL[throw % 6]]
}

impl Position {
    #[inline]
    pub(crate) fn cash(&self, seat: Seat) -> Money {
        self.players[seat].cash
    }

    pub(crate) fn worth(&self, seat: Seat) -> Money {
        self.cash(seat) + self.estate.investments(seat)
    }

    /// The most that `seat` could pay, after selling and mortgaging everything.
    pub(crate) fn means(&self, seat: Seat) -> Money {
        self.cash(seat) + self.estate.raisable(seat)
    }

    /// Where the player on turn stands.
    #[inline]
    pub(crate) fn here(&self) -> Field {
        self.players[self.on_turn].field
    }

    /// The round after which the game ends, if one is set.
    #[inline]
    pub(crate) fn last_round(&self) -> Option<u32> {
        if self.stopping { Some(self.round) } else { self.rules.max_rounds() }
    }

    /// The richest of those still playing.
    pub(crate) fn leaders(&self) -> Seats {
        let most = self.playing.iter().map(|seat| self.worth(seat)).max();
        self.playing.filter(|seat| Some(self.worth(seat)) == most)
    }
}
