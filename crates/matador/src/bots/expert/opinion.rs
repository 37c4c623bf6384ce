//! What a trade does for each side.

use serde::Serialize;
use spillebord_core::Seat;
use strum::{IntoStaticStr, VariantNames};

use super::Expert;
use super::prospects::{Appraiser, Holding, highest};
use super::weights::WEIGHTS;
use crate::{Bundle, Error, Fields, Group, Money, Rules, Trade, View};

/// Prices are haggled in round hundreds.
const PRICE_STEP: Money = 100;
/// The least gain that is worth any trade.
const TROUBLE: f32 = 50.0;
/// What a pardon is worth: it saves the fine, but only some day.
const PARDON: f32 = Rules::JAIL_FINE as f32 * 0.6;

/// What the expert makes of a trade, for one of its sides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opinion {
    /// Whether it would take it.
    pub verdict: Verdict,
    /// The other side.
    pub partner: Seat,
    /// How this side's prospects change, in kroner: cash, deeds and the rent to expect.
    pub gain: Money,
    /// How the other side's prospects change.
    pub partner_gain: Money,
    /// The groups that it completes for this side.
    pub completes: Vec<Group>,
    /// The groups that it completes for the other side.
    pub partner_completes: Vec<Group>,
    /// How much more cash this side should ask, if that is affordable and would make it good.
    pub ask_more: Option<Money>,
}

/// Whether a trade is worth taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// Take it.
    Good,
    /// It helps a little, but the other side far more.
    Lopsided,
    /// It gives away as much as it brings, or more.
    Poor,
}

/// The expert's opinion of a trade, for the seat whose view this is. The trade may be one that
/// the seat has been offered, or one that it thinks of proposing.
pub fn opinion(view: &View, trade: &Trade) -> Result<Opinion, Error> {
    let trade = trade.seen_by(view.seat().ok_or(Error::NotPlaying)?).ok_or(Error::BadPartner)?;
    view.position().check_trade(&trade)?;
    let expert = Expert::new(view, trade.from);
    let (deal, paid) = (expert.weigh(&trade), trade.price());
    let ([gain, partner_gain], verdict) = (deal.gains(paid), deal.verdict(paid));
    let [completes, partner_completes] = deal.sides.map(|side| {
        Group::COLOURS.into_iter().filter(|group| side.completed().meets(group.fields())).collect()
    });
    let acceptable = || deal.highest_price(paid, |price| deal.verdict(price) == Verdict::Good);
    Ok(Opinion {
        verdict,
        partner: trade.to,
        gain: gain as Money,
        partner_gain: partner_gain as Money,
        completes,
        partner_completes,
        ask_more: (verdict != Verdict::Good).then(acceptable).flatten().map(|price| paid - price),
    })
}

/// A player as a trade finds them.
#[derive(Clone, Copy)]
pub(super) struct Standpoint {
    holding: Holding,
    cash: Money,
    prospects: f32,
}

/// One side of a deal.
#[derive(Clone, Copy)]
pub(super) struct Side {
    cash: Money,
    prospects: f32,
    whole: Fields,
    after: Holding,
    pardons: f32,
}

/// An exchange of deeds and pardons, to be judged at any price that the first side pays.
pub(super) struct Deal<'a> {
    appraiser: &'a Appraiser<'a>,
    pub sides: [Side; 2],
    /// The share of the other side's gain that each side wants for itself.
    rivalry: f32,
    /// And the gain that each wants on top.
    margin: f32,
}

impl Expert<'_> {
    /// What a player gains by having other deeds and paying `price`.
    pub(super) fn gain(&self, before: &Standpoint, deeds: Fields, price: Money) -> f32 {
        let after = self.appraiser.changed(&before.holding, deeds);
        self.appraiser.value(&after, before.cash - price) - before.prospects
    }

    pub(super) fn standpoints(&self, partner: Seat) -> [Standpoint; 2] {
        [*self.own(), self.standpoint(partner)]
    }

    pub(super) fn own(&self) -> &Standpoint {
        self.own.get_or_init(|| self.standpoint(self.seat))
    }

    fn standpoint(&self, seat: Seat) -> Standpoint {
        let (holding, cash) = (self.appraiser.holding(seat), self.position.cash(seat));
        Standpoint { holding, cash, prospects: self.appraiser.value(&holding, cash) }
    }

    pub(super) fn weigh(&self, trade: &Trade) -> Deal<'_> {
        self.weigh_from(&self.standpoints(trade.to), trade)
    }

    pub(super) fn weigh_from(&self, [mine, theirs]: &[Standpoint; 2], trade: &Trade) -> Deal<'_> {
        let side = |before: &Standpoint, give: &Bundle, take: &Bundle| Side {
            cash: before.cash,
            prospects: before.prospects,
            whole: before.holding.whole,
            after: self
                .appraiser
                .changed(&before.holding, (before.holding.deeds - give.deeds) | take.deeds),
            pardons: f32::from(take.pardons) - f32::from(give.pardons),
        };
        let sides = [side(mine, &trade.give, &trade.take), side(theirs, &trade.take, &trade.give)];
        let arms_rival = !sides[1].completed().is_empty();
        Deal {
            appraiser: &self.appraiser,
            sides,
            rivalry: if arms_rival { self.rivalry(WEIGHTS.greed) } else { WEIGHTS.envy },
            margin: TROUBLE + WEIGHTS.spread * (trade.give.deeds | trade.take.deeds).price() as f32,
        }
    }
}

impl Side {
    /// The streets of the groups that the deal makes whole.
    pub fn completed(&self) -> Fields {
        self.after.whole - self.whole
    }
}

impl Deal<'_> {
    pub fn gains(&self, price: Money) -> [f32; 2] {
        let gain = |side: &Side, paid: Money| {
            let after = self.appraiser.value(&side.after, side.cash - paid);
            after - side.prospects + PARDON * side.pardons
        };
        [gain(&self.sides[0], price), gain(&self.sides[1], -price)]
    }

    /// What a side with the first gain gets beyond its due. It never pays for the other's loss.
    pub fn surplus(&self, [gain, other]: [f32; 2]) -> f32 {
        gain - self.margin - self.rivalry * other.max(0.0)
    }

    pub fn contents(&self, gains: [f32; 2]) -> bool {
        self.surplus(gains) >= 0.0
    }

    pub fn verdict(&self, price: Money) -> Verdict {
        match self.gains(price) {
            gains if self.contents(gains) => Verdict::Good,
            [gain, _] if gain >= self.margin => Verdict::Lopsided,
            _ => Verdict::Poor,
        }
    }

    /// The highest round price up to `most` that is `fine`. It is negative if the other side pays.
    pub fn highest_price(&self, most: Money, fine: impl Fn(Money) -> bool) -> Option<Money> {
        highest(-self.sides[1].cash, most, PRICE_STEP, fine)
    }

    /// The price up to `most` that comes nearest to giving both sides the same gain.
    pub fn even_price(&self, most: Money) -> Money {
        let ahead = |price| matches!(self.gains(price), [mine, theirs] if mine >= theirs);
        let all_they_have = -self.sides[1].cash / PRICE_STEP * PRICE_STEP;
        self.highest_price(most, ahead).unwrap_or(all_they_have)
    }
}
