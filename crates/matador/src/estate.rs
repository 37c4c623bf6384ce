//! Deeds, loans and buildings, and the rules that need nothing else.

use spillebord_core::Seat;

use crate::error::require;
use crate::{Deed, Error, Field, Fields, Group, Money, Rules};

/// Who owns what. Everything below `buildings` follows from the rest, and is kept up to date
/// because it is read at every roll and seldom changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Estate {
    unlimited: bool,
    deeds: [Fields; Rules::MAX_SEATS],
    mortgaged: Fields,
    buildings: [u8; Field::COUNT],

    owners: [Option<u8>; Field::COUNT],
    rents: [i32; Field::COUNT],
    owned: Fields,
    /// The streets of groups that one player has all of.
    complete: Fields,
    /// The streets of groups that have buildings.
    developed: Fields,
    /// The streets that are next in line for a building.
    sites: Fields,
    houses: u8,
    hotels: u8,
}

impl Estate {
    pub fn new(rules: &Rules) -> Self {
        Self {
            unlimited: rules.unlimited_buildings(),
            deeds: [Fields::EMPTY; _],
            mortgaged: Fields::EMPTY,
            buildings: [0; _],
            owners: [None; _],
            rents: [0; _],
            owned: Fields::EMPTY,
            complete: Fields::EMPTY,
            developed: Fields::EMPTY,
            sites: Fields::EMPTY,
            houses: 0,
            hotels: 0,
        }
    }

    #[inline]
    pub fn deeds(&self, seat: Seat) -> Fields {
        self.deeds[seat]
    }

    #[inline]
    pub fn owner(&self, field: Field) -> Option<Seat> {
        self.owners[field.index()].map(Seat::from)
    }

    #[inline]
    pub fn buildings(&self, field: Field) -> u8 {
        self.buildings[field.index()]
    }

    /// The rent as things stand; for a brewery, for each pip. Nothing on a mortgaged deed.
    #[inline]
    pub fn rent(&self, field: Field) -> Money {
        self.rents[field.index()].into()
    }

    pub fn unowned(&self) -> Fields {
        Field::DEEDS - self.owned
    }

    pub fn mortgaged(&self) -> Fields {
        self.mortgaged
    }

    pub fn complete(&self) -> Fields {
        self.complete
    }

    pub fn developed(&self) -> Fields {
        self.developed
    }

    pub fn sites(&self) -> Fields {
        self.sites
    }

    /// The streets that would each complete a group for `seat`.
    pub fn missing(&self, seat: Seat) -> Fields {
        Group::COLOURS
            .iter()
            .filter_map(|group| (group.fields() - self.deeds(seat)).only())
            .collect()
    }

    /// The deeds that `seat` may trade away.
    pub fn tradable(&self, seat: Seat) -> Fields {
        self.deeds(seat) - self.developed
    }

    /// What the bank has left, unless its supply is unlimited; negative if it is overdrawn.
    pub fn houses_left(&self) -> Option<i16> {
        (!self.unlimited).then(|| i16::from(Rules::HOUSES) - i16::from(self.houses))
    }

    pub fn hotels_left(&self) -> Option<i16> {
        (!self.unlimited).then(|| i16::from(Rules::HOTELS) - i16::from(self.hotels))
    }

    /// How many houses and how many hotels `seat` has.
    pub fn houses_and_hotels(&self, seat: Seat) -> (u8, u8) {
        let streets = (self.deeds(seat) & self.developed).iter();
        let counts = streets.map(|field| houses_and_hotels(self.buildings(field)));
        counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1))
    }

    /// Printed prices and buildings at cost, whatever is mortgaged.
    pub fn taxable(&self, seat: Seat) -> Money {
        self.deeds(seat).price() + self.per_building(seat, |deed| deed.house_price)
    }

    /// Printed prices less loans, and buildings at cost.
    pub fn investments(&self, seat: Seat) -> Money {
        self.taxable(seat) - total(self.deeds(seat) & self.mortgaged, |deed| deed.loan)
    }

    /// What selling every building and mortgaging every deed would bring in.
    pub fn raisable(&self, seat: Seat) -> Money {
        self.loans_open(self.deeds(seat)) + self.per_building(seat, |deed| deed.resale)
    }

    /// What can still be borrowed on these deeds.
    pub fn loans_open(&self, deeds: Fields) -> Money {
        total(deeds - self.mortgaged, |deed| deed.loan)
    }

    fn per_building(&self, seat: Seat, amount: impl Fn(&Deed) -> Money) -> Money {
        let on = |field: Field| Money::from(self.buildings(field)) * amount(field.title());
        (self.deeds(seat) & self.developed).iter().map(on).sum()
    }

    /// The street in the group with the most buildings; of equals, the lowest.
    pub fn most_built(&self, group: Group) -> Field {
        let streets = group.fields().iter();
        streets.min_by_key(|&field| Rules::HOTEL - self.buildings(field)).expect("not empty")
    }

    fn check_owner(&self, seat: Seat, field: Field) -> Result<&'static Deed, Error> {
        let deed = field.deed().ok_or(Error::NotADeed(field))?;
        require(self.deeds(seat).contains(field), Error::NotOwner(field))?;
        Ok(deed)
    }

    /// What the next building on the street costs, if it may be built.
    pub fn check_build(&self, seat: Seat, field: Field) -> Result<Money, Error> {
        require(Field::STREETS.contains(field), Error::NotAStreet(field))?;
        let (deed, buildings) = (self.check_owner(seat, field)?, self.buildings(field));
        require(self.complete.contains(field), Error::GroupIncomplete(field))?;
        require(!self.mortgaged.meets(deed.group.fields()), Error::GroupMortgaged(field))?;
        require(buildings < Rules::HOTEL, Error::HasHotel(field))?;
        require(self.sites.contains(field), Error::BuildEvenly(field))?;
        if buildings + 1 == Rules::HOTEL {
            require(self.hotels_left() != Some(0), Error::NoHotelsLeft)?;
        } else {
            require(self.houses_left() != Some(0), Error::NoHousesLeft)?;
        }
        Ok(deed.house_price)
    }

    pub fn check_sell(&self, seat: Seat, field: Field) -> Result<(), Error> {
        let (deed, buildings) = (self.check_owner(seat, field)?, self.buildings(field));
        require(buildings > 0, Error::NoBuildings(field))?;
        require(buildings == self.buildings(self.most_built(deed.group)), Error::SellEvenly(field))
    }

    pub fn check_mortgage(&self, seat: Seat, field: Field) -> Result<(), Error> {
        self.check_owner(seat, field)?;
        require(!self.mortgaged.contains(field), Error::AlreadyMortgaged(field))?;
        require(!self.developed.contains(field), Error::GroupHasBuildings(field))
    }

    /// What paying off the loan costs, if there is one.
    pub fn check_redeem(&self, seat: Seat, field: Field) -> Result<Money, Error> {
        let deed = self.check_owner(seat, field)?;
        require(self.mortgaged.contains(field), Error::NotMortgaged(field))?;
        Ok(deed.redemption)
    }

    /// Hands a deed to a player, or to the bank.
    pub fn set_owner(&mut self, field: Field, owner: Option<Seat>) {
        if let Some(former) = self.owner(field) {
            self.deeds[former] -= Fields::of(field);
        }
        if let Some(owner) = owner {
            self.deeds[owner] |= Fields::of(field);
        }
        self.owners[field.index()] = owner.map(|seat| seat as u8);
        mark(&mut self.owned, Fields::of(field), owner.is_some());
        self.refresh(field.title().group);
    }

    pub fn set_mortgaged(&mut self, field: Field, mortgaged: bool) {
        mark(&mut self.mortgaged, Fields::of(field), mortgaged);
        self.refresh(field.title().group);
    }

    pub fn set_buildings(&mut self, field: Field, buildings: u8) {
        let (old, new) = (houses_and_hotels(self.buildings(field)), houses_and_hotels(buildings));
        self.houses = self.houses - old.0 + new.0;
        self.hotels = self.hotels - old.1 + new.1;
        self.buildings[field.index()] = buildings;
        self.refresh(field.title().group);
    }

    /// Takes a building off the street. If the bank lacks the houses for a broken hotel, more
    /// come off the most built streets until it has them. Tells `sold` of each, and what is left.
    pub fn sell(&mut self, mut field: Field, mut sold: impl FnMut(Field, u8)) {
        loop {
            self.set_buildings(field, self.buildings(field) - 1);
            sold(field, self.buildings(field));
            if self.houses_left().is_none_or(|left| left >= 0) {
                return;
            }
            field = self.most_built(field.title().group);
        }
    }

    fn refresh(&mut self, group: Group) {
        let fields = group.fields();
        let (mut fewest, mut most, mut complete) = (Rules::HOTEL, 0, false);
        for field in fields {
            let held = self.owner(field).map_or(Fields::EMPTY, |owner| self.deeds(owner) & fields);
            let buildings = self.buildings(field);
            let earns = !held.is_empty() && !self.mortgaged.contains(field);
            self.rents[field.index()] =
                if earns { field.rent_with(held.len(), buildings) as i32 } else { 0 };
            complete = held == fields && Field::STREETS.contains(field);
            (fewest, most) = (fewest.min(buildings), most.max(buildings));
        }
        mark(&mut self.complete, fields, complete);
        mark(&mut self.developed, fields, most > 0);
        self.sites -= fields;
        if complete && fewest < Rules::HOTEL && !self.mortgaged.meets(fields) {
            self.sites |= fields.filter(|field| self.buildings(field) == fewest);
        }
    }
}

/// What stands on a street with this many buildings.
pub(crate) fn houses_and_hotels(buildings: u8) -> (u8, u8) {
    if buildings == Rules::HOTEL { (0, 1) } else { (buildings, 0) }
}

fn total(deeds: Fields, amount: impl Fn(&Deed) -> Money) -> Money {
    deeds.iter().map(|field| amount(field.title())).sum()
}

fn mark(set: &mut Fields, fields: Fields, member: bool) {
    *set = if member { *set | fields } else { *set - fields };
}
