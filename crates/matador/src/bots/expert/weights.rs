//! The expert's judgement, as numbers. They were tuned by playing it against traders, against
//! plain bots and against itself.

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
    /// The share of its hopes for a group that counts however poor a player is.
    pub some_day: f32,
    /// How much the other parts of groups count beside the most promising one.
    pub second_best: f32,
    /// The share of a whole group's promise that counts however poor its owner is.
    pub later: f32,
    /// What a player will soon have saved up to build with.
    pub savings: f32,
    /// What it is worth to be safe from ruin, against having no funds at all.
    pub fear: f32,
    /// The funds that remove half of that fear.
    pub cushion: f32,

    /// What a deed from the bank is worth on top, in printed prices, in case nobody trades.
    pub stalemate: f32,
    /// How much of a rival's gain from an auction is worth paying to prevent.
    pub spite: f32,
    /// A player who would have less than this left may leave a deed to be auctioned.
    pub short: f32,
    /// The cash to keep for that auction, in printed prices.
    pub auction_fund: f32,
    /// How far beyond its bare due it claims a share of a trade's gain, from 0 to 1.
    pub greed: f32,
    /// How much of the other side's gain it wants to match in a trade that gives them no group.
    pub envy: f32,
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
    /// The funds that make it safe from them.
    pub petty_sum: f32,
    /// The cash to keep before redeeming a loose deed.
    pub float: f32,
    /// And so many times the rent that it can expect to pay in a turn.
    pub float_turns: f32,
    /// What a turn on the road is worth, rent aside.
    pub road: f32,
}

pub(super) const WEIGHTS: Weights = Weights {
    horizon: 18.0,
    loose_horizon: 20.0,
    deed: 0.95,
    building: 0.65,
    from_bank: 0.2,
    from_rival: 0.4,
    some_day: 0.1,
    second_best: 0.7,
    later: 0.05,
    savings: 2200.0,
    fear: 10000.0,
    cushion: 5000.0,
    stalemate: 1.5,
    spite: 0.6,
    short: 3000.0,
    auction_fund: 1.05,
    greed: 0.9,
    envy: 0.25,
    spread: 0.1,
    near: 0.6,
    ahead: 0.75,
    eagerness: 1.5,
    next_roll: 1.6,
    petty_risk: 0.7,
    petty_sum: 5000.0,
    float: 2000.0,
    float_turns: 3.0,
    road: 250.0,
};
