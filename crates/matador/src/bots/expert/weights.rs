//! The expert's judgement, as numbers. They come from an evolution strategy that played it
//! against traders, against plain bots and against itself.

pub(super) struct Weights {
    /// For how many rounds the rent of a whole group counts.
    pub horizon: f32,
    /// The same for loose streets and companies.
    pub loose_horizon: f32,
    /// What a krone of printed price is worth apart from its rent.
    pub deed: f32,
    /// What a krone spent on buildings is worth apart from its rent.
    pub building: f32,
    /// The chance of getting a missing street that the bank has.
    pub from_bank: f32,
    /// The chance of getting a missing street that a rival has.
    pub from_rival: f32,
    /// The share of a whole group's promise that counts however poor its owner is.
    pub later: f32,
    /// What a player will soon have saved up to build with.
    pub savings: f32,

    /// How much of a rival's gain from an auction is worth paying to prevent.
    pub spite: f32,
    /// The cash to keep for auctions while the bank has many deeds.
    pub auction_fund: f32,
    /// How far beyond its bare due it claims a share of a trade's gain, from 0 to 1.
    pub greed: f32,
    /// The least gain worth a trade, for each krone of printed price that changes hands.
    pub spread: f32,

    /// How much of the chance of a visit comes from where the cars stand, not from the long run.
    pub near: f32,
    /// How much the first houses are credited with the rent of the third.
    pub ahead: f32,
    /// How many rounds of extra rent are weighed against the risk of selling a house at a loss.
    pub eagerness: f32,
    /// The weight of the next roll in that risk; the long run has the weight 1.
    pub next_roll: f32,
    /// That risk from taxes and cards, to a player with no cash at all.
    pub petty_risk: f32,
    /// The cash to keep before redeeming a loose deed.
    pub float: f32,
    /// And so many times the rent that it can expect to pay in a turn.
    pub float_turns: f32,
    /// What a turn on the road is worth, rent aside.
    pub road: f32,
}

pub(super) const WEIGHTS: Weights = Weights {
    horizon: 12.0,
    loose_horizon: 15.0,
    deed: 0.8,
    building: 0.6,
    from_bank: 0.35,
    from_rival: 0.25,
    later: 0.45,
    savings: 3000.0,
    spite: 0.4,
    auction_fund: 5000.0,
    greed: 0.4,
    spread: 0.1,
    near: 0.4,
    ahead: 0.6,
    eagerness: 3.0,
    next_roll: 1.0,
    petty_risk: 0.2,
    float: 2000.0,
    float_turns: 3.0,
    road: 500.0,
};
