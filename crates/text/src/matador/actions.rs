//! Decisions, and the actions that answer them.

use spillebord_core::Player;
use spillebord_matador::{
    Action, Auction, Bundle, Decision, Deed, Field, Fields, Money, Rules, Tax, View, When,
};

use super::{Voice, field_name};
use crate::{Language, id, t};

/// What one side of a trade hands over: "Allégade, Tuborg (mortgaged) and 500 kr".
pub fn bundle_phrase(lang: Language, bundle: &Bundle, mortgaged: Fields) -> String {
    let deed = |field| match field_name(lang, field) {
        name if mortgaged.contains(field) => t!(lang, "matador-bundle-mortgaged", field = name),
        name => name,
    };
    let mut parts: Vec<_> = bundle.deeds.iter().map(deed).collect();
    if bundle.pardons > 0 {
        parts.push(t!(lang, "matador-bundle-pardons", count = bundle.pardons));
    }
    if bundle.cash != 0 {
        parts.push(lang.money(bundle.cash));
    }
    if parts.is_empty() { t!(lang, "matador-bundle-nothing") } else { lang.list(&parts) }
}

/// Both sides of a trade: "Allégade and 500 kr for Tuborg".
pub fn terms_phrase(lang: Language, give: &Bundle, take: &Bundle, mortgaged: Fields) -> String {
    let [give, take] = [give, take].map(|bundle| bundle_phrase(lang, bundle, mortgaged));
    t!(lang, "matador-exchange", give = give, take = take)
}

/// An action as a button or a hint puts it, with the amounts that hold in `view`.
pub fn action_phrase(lang: Language, action: &Action, view: &View, players: &[Player]) -> String {
    let on_deed = |id, field: Field, amount: fn(&Deed) -> Money| {
        t!(lang, id, field = field_name(lang, field), amount = field.deed().map_or(0, amount))
    };
    let terms = |give, take| terms_phrase(lang, &give, &take, view.mortgaged());
    match *action {
        Action::Roll => t!(lang, "matador-do-roll"),
        Action::PayFine => t!(lang, "matador-do-pay-fine", amount = Rules::JAIL_FINE),
        Action::UsePardon => t!(lang, "matador-do-use-pardon"),
        Action::Buy => on_deed(id!("matador-do-buy"), view.here(), |deed| deed.price),
        Action::DontBuy if view.rules().no_auctions() => t!(lang, "matador-do-dont-buy"),
        Action::DontBuy => t!(lang, "matador-do-auction"),
        Action::Bid { amount } => t!(lang, "matador-do-bid", amount = amount),
        Action::Pass => t!(lang, "matador-do-pass"),
        Action::PayTax { tax: tax @ Tax::Fixed } => {
            t!(lang, "matador-do-tax-fixed", amount = view.tax(tax))
        }
        Action::PayTax { tax } => t!(lang, "matador-do-tax-tenth", amount = view.tax(tax)),
        Action::Build { field } if view.field(field).houses + 1 == Rules::HOTEL => {
            on_deed(id!("matador-do-build-hotel"), field, |deed| deed.house_price)
        }
        Action::Build { field } => {
            on_deed(id!("matador-do-build-house"), field, |deed| deed.house_price)
        }
        Action::Sell { field } => match view.sale(field) {
            Ok((buildings @ 2.., amount)) => {
                let (field, more) = (field.name(), buildings - 1);
                t!(lang, "matador-do-sell-many", field = field, more = more, amount = amount)
            }
            _ if view.field(field).hotel => {
                on_deed(id!("matador-do-sell-hotel"), field, |d| d.resale)
            }
            _ => on_deed(id!("matador-do-sell-house"), field, |deed| deed.resale),
        },
        Action::Mortgage { field } => on_deed(id!("matador-do-mortgage"), field, |deed| deed.loan),
        Action::Redeem { field } => {
            on_deed(id!("matador-do-redeem"), field, |deed| deed.redemption)
        }
        Action::Offer { to, give, take } => {
            let name = Voice { lang, players }.name(to);
            t!(lang, "matador-do-offer", name = name, terms = terms(give, take))
        }
        Action::Accept => t!(lang, "matador-do-accept"),
        Action::Decline => t!(lang, "matador-do-decline"),
        Action::Counter { give, take } => t!(lang, "matador-do-counter", terms = terms(give, take)),
        Action::Withdraw => t!(lang, "matador-do-withdraw"),
        Action::GoBankrupt => t!(lang, "matador-do-go-bankrupt"),
        Action::Leave => t!(lang, "matador-do-leave"),
        Action::PlayOn => t!(lang, "matador-do-play-on"),
        Action::Stop { when: When::Now } => t!(lang, "matador-do-stop-now"),
        Action::Stop { when: When::AfterRound } => t!(lang, "matador-do-stop-after-round"),
    }
}

/// What play waits for and from whom, in a sentence that suits every seat.
pub fn decision_text(lang: Language, view: &View, players: &[Player]) -> String {
    let voice = Voice { lang, players };
    match view.decision() {
        Decision::Roll { seat, in_jail: true, .. } => voice.of(seat, id!("matador-now-jail")),
        Decision::Roll { seat, doubles: 0, .. } => voice.of(seat, id!("matador-now-roll")),
        Decision::Roll { seat, .. } => voice.of(seat, id!("matador-now-roll-again")),
        Decision::Dice { seat } => voice.of(seat, id!("matador-now-dice")),
        Decision::Buy { seat, field, price } => {
            voice.on_deed(seat, id!("matador-now-buy"), field, price)
        }
        Decision::Auction(Auction { seat, field, leader: None, .. }) => {
            voice.on_deed(seat, id!("matador-now-first-bid"), field, 0)
        }
        Decision::Auction(Auction { seat, field, leader: Some(leader), bid, .. }) => {
            let (name, leader, field) = (voice.name(seat), voice.name(leader), field.name());
            t!(lang, "matador-now-bid", name = name, leader = leader, field = field, amount = bid)
        }
        Decision::Tax { seat, fixed, tenth } => {
            t!(lang, "matador-now-tax", name = voice.name(seat), fixed = fixed, tenth = tenth)
        }
        Decision::Debt { debt, short } => voice.owing(id!("matador-now-debt"), debt, short),
        Decision::Offer(offer) => {
            voice.trade(id!("matador-offered"), offer.trade, view.mortgaged())
        }
        Decision::Draw => t!(lang, "matador-about-chance"),
        Decision::Over { winners, why } => voice.ending(winners, why),
    }
}
