//! A table that a test can arrange, with dice and cards that it chooses. Fields go by number.

use spillebord_core::Position as _;
use spillebord_matador::{
    Action, Bundle, Card, Chance, Decision, Die, Error, Event, Field, FieldStatus, Group, Kind,
    Money, PlayerStatus, Position, Rules, SavedDeed, Seat, Snapshot, Strategy, View,
};

pub fn field(number: u8) -> Field {
    Field::new(number).unwrap()
}

pub fn bundle(cash: Money, deeds: &[u8]) -> Bundle {
    Bundle { cash, deeds: deeds.iter().copied().map(field).collect(), pardons: 0 }
}

pub fn offer(to: Seat, give: Bundle, take: Bundle) -> Action {
    Action::Offer { to, give, take }
}

pub fn build(number: u8) -> Action {
    Action::Build { field: field(number) }
}

pub fn sell(number: u8) -> Action {
    Action::Sell { field: field(number) }
}

pub fn mortgage(number: u8) -> Action {
    Action::Mortgage { field: field(number) }
}

pub fn redeem(number: u8) -> Action {
    Action::Redeem { field: field(number) }
}

pub fn bid(amount: Money) -> Action {
    Action::Bid { amount }
}

#[derive(Clone, Debug)]
pub struct Table(pub Position);

/// Arranging. Every step passes the checks that a saved game does.
impl Table {
    pub fn of(seats: usize) -> Self {
        Self::with(Rules::default(), seats)
    }

    pub fn with(rules: Rules, seats: usize) -> Self {
        Self(Position::start(&rules, seats).unwrap())
    }

    pub fn try_edit(&self, change: impl FnOnce(&mut Snapshot)) -> Result<Self, Error> {
        let mut saved = self.0.snapshot();
        let seats = saved.players.len();
        change(&mut saved);
        Position::restore(self.view().rules(), seats, &saved).map(Self)
    }

    pub fn edit(self, change: impl FnOnce(&mut Snapshot)) -> Self {
        self.try_edit(change).unwrap()
    }

    pub fn holding(self, seat: Seat, cash: Money) -> Self {
        self.edit(|saved| saved.players[seat].cash = cash)
    }

    pub fn at(self, seat: Seat, number: u8) -> Self {
        self.edit(|saved| saved.players[seat].field = field(number))
    }

    pub fn jailed(self, seat: Seat) -> Self {
        self.at(seat, 11).edit(|saved| saved.players[seat].jail_misses = Some(0))
    }

    pub fn pardoned(self, seat: Seat) -> Self {
        self.edit(|saved| {
            assert_eq!(saved.unseen_cards.pop(), Some(Card::RoyalPardon));
            saved.players[seat].pardons += 1;
        })
    }

    pub fn owning(self, owner: Seat, numbers: &[u8]) -> Self {
        let deed = |&n: &u8| SavedDeed { field: field(n), owner, buildings: 0, mortgaged: false };
        self.edit(|saved| saved.deeds.extend(numbers.iter().map(deed)))
    }

    pub fn mortgaged(self, numbers: &[u8]) -> Self {
        let mark = |deed: &mut SavedDeed| deed.mortgaged |= numbers.contains(&deed.field.number());
        self.edit(|saved| saved.deeds.iter_mut().for_each(mark))
    }

    /// Gives `owner` the whole group, with so many buildings on each of its streets.
    pub fn built(self, owner: Seat, group: Group, buildings: &[u8]) -> Self {
        let deed = |(field, &buildings)| SavedDeed { field, owner, buildings, mortgaged: false };
        self.edit(|saved| saved.deeds.extend(group.fields().iter().zip(buildings).map(deed)))
    }
}

/// Playing, as the seat that play waits for.
impl Table {
    pub fn play(&mut self, action: Action) -> Vec<Event> {
        self.play_as(self.to_act(), action)
    }

    pub fn play_as(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        assert_eq!(self.0.act(seat, &action, &mut events), Ok(()), "{action:?}");
        events
    }

    pub fn refusal(&self, action: Action) -> Error {
        self.refusal_to(self.to_act(), action)
    }

    /// Why the action is refused, after checking that the refusal changed nothing.
    pub fn refusal_to(&self, seat: Seat, action: Action) -> Error {
        let (mut position, mut events) = (self.0.clone(), Vec::new());
        let error = position.act(seat, &action, &mut events).unwrap_err();
        assert!(position == self.0 && events.is_empty());
        error
    }

    pub fn resolve(&mut self, chance: Chance) -> Vec<Event> {
        let mut events = Vec::new();
        self.0.resolve(&chance, &mut events).unwrap();
        events
    }

    pub fn roll(&mut self, first: u8, second: u8) -> Vec<Event> {
        self.play(Action::Roll);
        self.resolve(Chance::Dice([first, second].map(|pips| Die::try_from(pips).unwrap())))
    }

    /// Lands on the field from three before it, or from four where no car can stand on that.
    pub fn land_on(&mut self, number: u8) -> Vec<Event> {
        let steps = if field(number).step(-3).kind() == Kind::GoToJail { 4 } else { 3 };
        *self = self.clone().at(self.to_act(), field(number).step(-steps).number());
        self.roll(1, steps as u8 - 1)
    }

    /// Lands on a chance field and draws the card.
    pub fn draw(&mut self, number: u8, card: Card) -> Vec<Event> {
        self.land_on(number);
        self.resolve(Chance::Card(card))
    }

    /// The player on turn drives to Parkering, where nothing happens.
    pub fn pass_turn(&mut self) {
        self.land_on(21);
    }

    pub fn choice_of(&self, bot: Strategy) -> Action {
        bot.decide(&self.view()).unwrap()
    }

    /// Has the bot decide for as long as `goes_on`, and returns what it did.
    pub fn let_play(&mut self, bot: Strategy, goes_on: impl Fn(&Self) -> bool) -> Vec<Action> {
        let mut actions = Vec::new();
        while goes_on(self) {
            let action = self.choice_of(bot);
            self.play(action);
            actions.push(action);
        }
        actions
    }
}

/// Looking.
impl Table {
    pub fn view(&self) -> View<'_> {
        self.0.view(self.0.waiting().seat())
    }

    pub fn to_act(&self) -> Seat {
        self.0.waiting().seat().unwrap()
    }

    pub fn decision(&self) -> Decision {
        self.view().decision()
    }

    pub fn is_before_roll(&self) -> bool {
        matches!(self.decision(), Decision::Roll { .. })
    }

    pub fn has_debt(&self) -> bool {
        self.view().debt().is_some()
    }

    pub fn player(&self, seat: Seat) -> PlayerStatus {
        self.view().player(seat).unwrap()
    }

    pub fn cash(&self) -> Vec<Money> {
        self.view().players().iter().map(|player| player.cash).collect()
    }

    pub fn place_of(&self, seat: Seat) -> u8 {
        self.player(seat).field.number()
    }

    pub fn status(&self, number: u8) -> FieldStatus {
        self.view().field(field(number))
    }

    /// The buildings on each street of the group, where 5 is a hotel.
    pub fn buildings(&self, group: Group) -> Vec<u8> {
        let streets = group.fields().iter().map(|street| self.view().field(street));
        streets.map(|street| if street.hotel { Rules::HOTEL } else { street.houses }).collect()
    }
}
