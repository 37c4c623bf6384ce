//! Where to build, and when to stop.

use super::funds::least_by;
use super::rates::SWEET_SPOT;
use super::weights::WEIGHTS;
use super::{Expert, Hint, Why};
use crate::{Action, Field, Fields, Money, Rules};

impl Expert<'_> {
    /// The next step towards the building with the best return, or why it builds no more.
    pub(super) fn build(&self) -> Result<Hint, Why> {
        let whole = self.deeds & self.estate.complete();
        let sites = (whole & self.estate.sites()).filter(|field| self.is_supplied(field));
        let hoarded = self.hoarded(sites);
        let candidates = (sites - hoarded) | (whole & self.estate.mortgaged());
        let payback = |field: Field| self.cost_to_build(field) as f32 / self.extra_rent(field);
        let Some(field) = least_by(candidates, payback) else {
            return Err(if hoarded.is_empty() { Why::NothingToDo } else { Why::KeepsHouses });
        };
        let (why, action, cost) = match self.estate.mortgaged().contains(field) {
            true => (Why::ClearsTheWay, Action::Redeem { field }, field.title().redemption),
            false => (Why::BestReturn, Action::Build { field }, field.title().house_price),
        };
        // A house bought now is sold at half price if a rent then can't be paid.
        let left = self.liquid(Fields::EMPTY) - cost;
        if left < 0 || self.risk_of_owing(left) * payback(field) > WEIGHTS.eagerness {
            return Err(Why::KeepsCash);
        }
        if self.cash >= cost {
            return Ok(why.so(action));
        }
        let mortgage = self.mortgage_loose(Fields::EMPTY).ok_or(Why::KeepsCash)?;
        Ok(Why::FundsBuilding { field }.so(mortgage))
    }

    fn is_supplied(&self, site: Field) -> bool {
        self.estate.check_build(self.seat, site).is_ok()
    }

    /// The sites where a hotel would hand scarce houses to a rival, as it has no use for them itself.
    fn hoarded(&self, sites: Fields) -> Fields {
        let ready = sites.filter(|site| self.estate.buildings(site) == Rules::HOTEL - 1);
        let Some(left) = self.estate.houses_left().filter(|_| !ready.is_empty()) else {
            return Fields::EMPTY;
        };
        let wanted = |deeds: Fields| {
            let streets = (deeds & self.estate.complete()).iter();
            streets
                .map(|street| SWEET_SPOT.saturating_sub(self.estate.buildings(street)))
                .sum::<u8>()
        };
        let is_contested = i16::from(wanted(self.rivals_deeds())) > left;
        if is_contested && wanted(self.deeds) == 0 { ready } else { Fields::EMPTY }
    }

    fn cost_to_build(&self, field: Field) -> Money {
        let deed = field.title();
        let pledged = (deed.group.fields() & self.estate.mortgaged()).iter();
        // The loans are shared among the houses that paying them off makes possible.
        let loans: Money = pledged.map(|street| street.title().redemption).sum();
        deed.house_price + loans / (2 * Money::from(SWEET_SPOT))
    }

    /// The rent that one more building on the street adds in the coming round.
    fn extra_rent(&self, field: Field) -> f32 {
        let (rates, rents) = (self.appraiser.rates, field.title().rents);
        let level = usize::from(self.estate.buildings(field));
        let rise_to = |goal: usize| (rents[goal] - rents[level]) as f32 / (goal - level) as f32;
        let (next, ahead) = (rise_to(level + 1), rise_to((level + 1).max(SWEET_SPOT.into())));
        let visits = self.rivals.iter().map(|rival| {
            let near = rates.next_visits(self.position.players[rival].field, field);
            WEIGHTS.near * near + (1.0 - WEIGHTS.near) * rates.visits(field)
        });
        visits.sum::<f32>() * (next + WEIGHTS.ahead * (ahead - next))
    }

    /// How likely it is to be asked for more than `funds` soon.
    fn risk_of_owing(&self, funds: Money) -> f32 {
        let (rates, here) = (self.appraiser.rates, self.position.here());
        let dear = (self.rivals_deeds() & self.estate.developed()).iter();
        let dear = dear.filter(|&street| self.estate.rent(street) > funds);
        let visits = dear.map(|street| {
            rates.visits(street) + WEIGHTS.next_roll * rates.next_visits(here, street)
        });
        let bare = 1.0 - funds as f32 / WEIGHTS.petty_sum;
        visits.sum::<f32>() + WEIGHTS.petty_risk * bare.max(0.0)
    }
}
