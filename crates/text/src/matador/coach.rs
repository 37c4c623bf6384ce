//! What the coach says.

use spillebord_core::{Player, Seat};
use spillebord_matador::{
    Action, Cause, Chances, Debt, Event, Field, Group, Hint, JailPolicy, Money, Opinion, Party,
    Rules, TurningPoint, Verdict, View, Why,
};

use super::{Voice, action_phrase};
use crate::{Language, Say, id, t};

impl Say for Verdict {
    fn say(&self, lang: Language) -> String {
        t!(lang, "matador-verdict-" + *self)
    }
}

/// The expert's reason, in a sentence.
pub fn why_text(lang: Language, why: Why, players: &[Player]) -> String {
    let id = id!("matador-why-" + why);
    match why {
        Why::Blocks { rival } | Why::HelpsRival { rival } => Voice { lang, players }.of(rival, id),
        Why::FundsBuilding { field } | Why::FundsDeed { field } => {
            t!(lang, id, field = field.name())
        }
        _ => t!(lang, id),
    }
}

/// A hint for the seat whose view this is: what to do, why, and at an auction how high to go.
pub fn hint_text(lang: Language, hint: &Hint, view: &View, players: &[Player]) -> String {
    let action = action_phrase(lang, &hint.action, view, players);
    let text = t!(lang, "matador-hint", action = action, why = why_text(lang, hint.why, players));
    match (hint.action, hint.limit) {
        (Action::Bid { .. }, Some(limit)) => {
            text + " " + &t!(lang, "matador-hint-limit", limit = limit)
        }
        _ => text,
    }
}

/// The reason that the expert in `seat` gives aloud.
pub fn remark(lang: Language, seat: Seat, why: Why, players: &[Player]) -> String {
    let (name, why) = (Voice { lang, players }.name(seat), why_text(lang, why, players));
    t!(lang, "matador-remark", name = name, why = why)
}

/// An opinion of a trade, in a few sentences.
pub fn opinion_text(lang: Language, opinion: &Opinion, players: &[Player]) -> String {
    let name = Voice { lang, players }.name(opinion.partner);
    let roughly = |amount: Money| amount / 100 * 100;
    let (gain, theirs) = (roughly(opinion.gain), roughly(opinion.partner_gain));
    let completes = |id, groups: &[Group]| {
        let groups: Vec<_> = groups.iter().map(|group| group.say(lang)).collect();
        (!groups.is_empty()).then(|| t!(lang, id, name = name, groups = lang.list(&groups)))
    };
    let sentences = [
        Some(opinion.verdict.say(lang)),
        Some(t!(lang, "matador-opinion-gains", gain = gain, theirs = theirs, name = name)),
        completes(id!("matador-opinion-you-complete"), &opinion.completes),
        completes(id!("matador-opinion-they-complete"), &opinion.partner_completes),
        opinion.ask_more.map(|amount| t!(lang, "matador-opinion-ask-more", amount = amount)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The heading over the players' chances of winning.
pub fn chances_title(lang: Language) -> String {
    t!(lang, "matador-chances-title")
}

/// What an estimate of the chances rests on.
pub fn chances_note(lang: Language, chances: &Chances) -> String {
    let margin = lang.percent(chances.margin, 0);
    t!(lang, "matador-chances-note", playouts = chances.playouts, margin = margin)
}

/// A turning point: when, what happened, and whose chance rose.
pub fn turning_point_text(lang: Language, point: &TurningPoint, players: &[Player]) -> String {
    let voice = Voice { lang, players };
    let rent = |payer, payee, field: Field, amount: Money| {
        let (payer, payee, field) = (voice.party(payer), voice.party(payee), field.name());
        t!(
            lang,
            "matador-turning-rent",
            payer = payer,
            payee = payee,
            field = field,
            amount = amount
        )
    };
    let event = match point.event {
        Event::Paid { from, to, amount, cause: Cause::Rent { field } } => {
            rent(from, to, field, amount)
        }
        Event::Owes { debt: Debt { seat, creditor, amount, cause: Cause::Rent { field } } } => {
            rent(Party::Seat(seat), creditor, field, amount)
        }
        other => voice.narrate(&other).unwrap_or_default(),
    };
    let [before, after] = [point.before, point.after].map(|share| lang.percent(share, 0));
    let (round, name) = (point.round, voice.name(point.seat));
    t!(
        lang,
        "matador-turning-point",
        round = round,
        event = event,
        name = name,
        before = before,
        after = after
    )
}

/// A group's level in the odds: "3 houses", or for companies "2 owned".
pub fn level_name(lang: Language, group: Group, level: u8) -> String {
    match level {
        _ if !Group::COLOURS.contains(&group) => t!(lang, "matador-level-owned", count = level),
        0 => t!(lang, "matador-level-unbuilt"),
        Rules::HOTEL => t!(lang, "matador-level-hotel"),
        _ => t!(lang, "matador-level-houses", count = level),
    }
}

/// What the odds mean, and what they assume.
pub fn odds_note(lang: Language, policy: JailPolicy) -> String {
    let prisoners = match policy {
        JailPolicy::Leave => t!(lang, "matador-odds-leave"),
        JailPolicy::Stay => t!(lang, "matador-odds-stay"),
    };
    format!("{} {prisoners}", t!(lang, "matador-odds-assumes"))
}
