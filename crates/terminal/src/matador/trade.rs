//! Putting an offer together.

use spillebord_core::{Player, Seat};
use spillebord_matador::{Bundle, Decision, Error, Fields, Position, Trade, View};
use spillebord_text::matador::{action_phrase, bundle_phrase};
use spillebord_text::{Language, id, input, t};

use super::{Game, coach, deeds, picture};
use crate::dialogue::{Console, Flow, Menu, Question, Word};
use crate::draw::{self, Grid, bold};
use crate::play::Session;

/// Asks for both sides of a trade, and offers it. A counter-offer begins as the offer it answers.
pub fn propose(session: &mut Session<Position>, seat: Seat) -> Flow {
    let (lang, (sight, console)) = (session.lang, session.sight_and_console());
    let (view, players) = (sight.view_of(seat), sight.players());
    let partner = ask_partner(console, &view, players)?;
    let standing = match view.decision() {
        Decision::Offer(offer) => offer.trade.reversed(),
        _ => Trade { from: seat, to: partner, give: Bundle::default(), take: Bundle::default() },
    };
    let holdings = [partner, seat].map(|side| holdings(lang, &view, &players[side], side));
    console.show(draw::stack(holdings));
    let mut ask = |side: Seat, usual| {
        Side { view: &view, seat: side, name: players[side].name.as_str() }.ask(console, usual)
    };
    let (take, give) = (ask(partner, standing.take)?, ask(seat, standing.give)?);
    let action = view.proposal(partner, give, take);
    view.check(&action)?;
    let terms = action_phrase(lang, &action, &view, players);
    if confirm(session, &terms, &Trade { give, take, ..standing })? {
        session.act(seat, action)?;
    }
    Ok(())
}

/// Asks whether to make the offer. The coach can be asked first.
fn confirm(session: &mut Session<Position>, terms: &str, trade: &Trade) -> Flow<bool> {
    let lang = session.lang;
    if session.sight().hints() {
        session.console.say(coach::invitation(lang));
    }
    let question = Question::yes_or_no(lang, format!("{terms}?"), true);
    let read = |typed: &str| match Word::Hint.is(lang, typed) {
        true => Ok(None),
        false => Ok(Some(input::yes_or_no(typed)?)),
    };
    loop {
        if let Some(yes) = session.console.ask(&question, read)? {
            return Ok(yes);
        }
        let advised = coach::opinion(session, trade);
        session.bear(advised)?;
    }
}

/// What each side of an open offer gets, beginning with the side that has to answer.
pub fn sides(lang: Language, game: &Game, trade: &Trade) -> String {
    let (view, mut grid) = (game.public_view(), Grid::default().wrapping());
    for (seat, gets) in [(trade.to, trade.give), (trade.from, trade.take)] {
        let deed = |field| picture::title(lang, field) + picture::loan_mark(&view, field);
        let rest = Bundle { deeds: Fields::EMPTY, ..gets };
        let rest = (rest != Bundle::default()).then(|| bundle_phrase(lang, &rest, Fields::EMPTY));
        let mut label = t!(lang, "term-matador-gets", name = picture::name(game, seat));
        for thing in gets.deeds.iter().map(deed).chain(rest) {
            grid.row([std::mem::take(&mut label), thing]);
        }
    }
    let mut lines = vec![grid.to_string()];
    if !((trade.give.deeds | trade.take.deeds) & view.mortgaged()).is_empty() {
        lines.push(draw::dim(picture::loan_legend(lang)));
    }
    lines.extend(game.hints().then(|| coach::invitation(lang)));
    lines.join("\n")
}

fn ask_partner(console: &mut Console, view: &View, players: &[Player]) -> Flow<Seat> {
    let (lang, partners) = (console.lang, view.partners());
    if partners.is_empty() {
        let is_haggling = matches!(view.decision(), Decision::Offer(_));
        return Err(if is_haggling { Error::TooManyCounters } else { Error::OnlyBeforeRoll }.into());
    }
    if let Some(only) = partners.only() {
        return Ok(only);
    }
    let menu = Menu::new(partners.iter().map(|seat| (seat, players[seat].name.to_string())));
    console.show(menu.compact());
    let question = menu.question(lang, t!(lang, "term-matador-partner"), None).or_back();
    console.ask(&question, |typed| Ok(menu.read(typed)?))
}

fn holdings(lang: Language, view: &View, player: &Player, seat: Seat) -> String {
    let Bundle { cash, deeds, .. } = view.tradable(seat);
    let deed = |field| picture::label(lang, field) + picture::loan_mark(view, field);
    let deeds: Vec<_> = deeds.iter().map(deed).collect();
    format!("{} · {}\n{}", bold(&player.name), lang.money(cash), draw::flow(&deeds))
        .trim_end()
        .to_owned()
}

/// One side of a trade.
struct Side<'a> {
    view: &'a View<'a>,
    seat: Seat,
    name: &'a str,
}

impl Side<'_> {
    /// Asks only for what this side has to give.
    fn ask(&self, console: &mut Console, usual: Bundle) -> Flow<Bundle> {
        let (lang, most) = (console.lang, self.view.tradable(self.seat));
        let question =
            |id| Question::new(t!(lang, id, name = self.name), t!(lang, "term-matador-trade-help"));
        let mut bundle = Bundle::default();
        if !most.deeds.is_empty() {
            let numbers: Vec<_> =
                usual.deeds.iter().map(|field| field.number().to_string()).collect();
            let usual = if numbers.is_empty() { "0".to_owned() } else { numbers.join(" ") };
            let question = question(id!("term-matador-give-deeds")).or(usual);
            bundle.deeds =
                console.ask(&question, |typed| self.read_deeds(lang, typed, most.deeds))?;
        }
        if most.pardons > 0 {
            let question = question(id!("term-matador-give-pardons")).or(usual.pardons);
            bundle.pardons = console.ask(&question, |typed| {
                let count =
                    u8::try_from(input::amount(typed)?).ok().filter(|&count| count <= most.pardons);
                Ok(count.ok_or(Error::LacksPardon(self.seat))?)
            })?;
        }
        if most.cash > 0 {
            let question = question(id!("term-matador-give-cash")).or(lang.money(usual.cash));
            bundle.cash = console.ask(&question, |typed| {
                let cash = Some(input::amount(typed)?.into()).filter(|&cash| cash <= most.cash);
                Ok(cash.ok_or(Error::LacksCash(self.seat))?)
            })?;
        }
        Ok(bundle)
    }

    fn read_deeds(&self, lang: Language, typed: &str, tradable: Fields) -> Flow<Fields> {
        let named = deeds::read_fields(lang, typed, tradable)?;
        let deeds = named.into_iter().fold(Fields::EMPTY, Fields::with);
        match (deeds - tradable).first() {
            None => Ok(deeds),
            Some(field) if self.view.field(field).owner == Some(self.seat) => {
                Err(Error::GroupHasBuildings(field).into())
            }
            Some(field) => Err(Error::LacksDeed(self.seat, field).into()),
        }
    }
}
