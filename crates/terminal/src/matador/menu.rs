//! The menu. Items 1 and 2 answer the decision at hand, and the others never change their number.

use spillebord_core::Seat;
use spillebord_matador::{Action, Decision, Position, Tax, View};
use spillebord_text::matador::{action_phrase, decision_text, field_name};
use spillebord_text::{Id, Language, id, input, t};

use super::deeds::{self, Errand};
use super::{Game, exits, picture, trade};
use crate::dialogue::{Flow, Menu, Question, Word};
use crate::draw::{self, dim};
use crate::play::Session;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Turn,
    Do(Action),
    Deeds(Errand),
    Board,
    Players,
    Word(Word),
    Trade,
    Look,
    Exit,
}

const STANDING_ITEMS: [(Item, Id); 11] = [
    (Item::Board, id!("term-matador-board")),
    (Item::Players, id!("term-matador-players")),
    (Item::Word(Word::Save), id!("term-save")),
    (Item::Word(Word::Load), id!("term-load")),
    (Item::Word(Word::Quit), id!("term-quit")),
    (Item::Trade, id!("term-matador-trade")),
    (Item::Deeds(Errand::Mortgage), id!("term-matador-mortgage")),
    (Item::Deeds(Errand::Redeem), id!("term-matador-redeem")),
    (Item::Deeds(Errand::Sell), id!("term-matador-sell")),
    (Item::Look, id!("term-matador-look")),
    (Item::Exit, id!("term-matador-exit")),
];

/// The two answers to the decision at hand.
fn answers(view: &View) -> [Item; 2] {
    let pair = |first, second| [Item::Do(first), Item::Do(second)];
    match view.decision() {
        Decision::Buy { .. } => pair(Action::Buy, Action::DontBuy),
        Decision::Auction(auction) => pair(Action::Bid { amount: auction.least() }, Action::Pass),
        Decision::Tax { .. } => {
            pair(Action::PayTax { tax: Tax::Fixed }, Action::PayTax { tax: Tax::Tenth })
        }
        Decision::Offer(_) => pair(Action::Accept, Action::Decline),
        Decision::Debt { .. } => [Item::Deeds(Errand::Raise), Item::Do(Action::GoBankrupt)],
        _ => [Item::Turn, Item::Deeds(Errand::Build)],
    }
}

/// What Enter does. A debtor has to choose.
fn default(view: &View) -> Option<Item> {
    let [first, second] = answers(view);
    match view.decision() {
        Decision::Debt { .. } => None,
        Decision::Buy { .. } if !view.allows(&Action::Buy) => Some(second),
        Decision::Tax { fixed, tenth, .. } if tenth < fixed => Some(second),
        Decision::Auction(_) | Decision::Offer(_) => Some(second),
        _ => Some(first),
    }
}

fn menu(lang: Language, game: &Game, view: &View) -> Menu<Item> {
    let is_extra_roll = matches!(view.decision(), Decision::Roll { doubles: 1.., .. });
    let labelled = |item| match item {
        Item::Do(action) => (item, action_phrase(lang, &action, view, game.players())),
        Item::Turn if is_extra_roll => (item, t!(lang, "term-matador-roll-again")),
        Item::Turn => (item, t!(lang, "term-matador-turn")),
        Item::Deeds(Errand::Raise) => (item, t!(lang, "term-matador-raise")),
        _ => (item, t!(lang, "term-matador-build")),
    };
    let standing = STANDING_ITEMS.map(|(item, id)| match (item, view.decision()) {
        (Item::Trade, Decision::Offer(_)) => (item, t!(lang, "term-matador-counter")),
        _ => (item, t!(lang, id)),
    });
    Menu::new(answers(view).map(labelled).into_iter().chain(standing))
}

pub fn scene(lang: Language, game: &Game, seat: Seat) -> String {
    let view = game.view_of(seat);
    let menu = menu(lang, game, &view);
    let now = match view.decision() {
        Decision::Offer(offer) => trade::sides(lang, game, &offer.trade),
        Decision::Buy { field, .. } => picture::for_sale(lang, game, field),
        Decision::Auction(auction) if !has_seen_deed(game, seat) => {
            picture::for_sale(lang, game, auction.field)
        }
        _ => decision_text(lang, &view, game.players()),
    };
    let also: &[Item] = match view.decision() {
        Decision::Roll { doubles: 0, .. } => {
            return format!("{}\n{}", status(lang, game, seat), menu.compact());
        }
        Decision::Buy { .. } if !view.allows(&Action::Buy) => {
            &[Item::Deeds(Errand::Mortgage), Item::Deeds(Errand::Sell)]
        }
        Decision::Offer(_) if view.partners().is_empty() => &[Item::Board, Item::Look],
        Decision::Offer(_) => &[Item::Board, Item::Trade, Item::Look],
        Decision::Debt { .. } => &[Item::Board, Item::Trade],
        _ => &[],
    };
    format!("{now}\n{}", menu.excerpt(&[&answers(&view), also].concat()))
}

/// Whether the seat has bid, or declined to buy, since the auction last came round to it.
fn has_seen_deed(game: &Game, seat: Seat) -> bool {
    matches!(game.decided_lately(seat), Some(Action::Bid { .. } | Action::DontBuy))
}

fn status(lang: Language, game: &Game, seat: Seat) -> String {
    let view = game.view_of(seat);
    let Some(me) = view.me() else { return String::new() };
    let last =
        view.last_round().map(|last| format!("/{}", lang.number(last.into()))).unwrap_or_default();
    let place = match me.jail_tries {
        Some(_) => t!(lang, "term-matador-in-jail"),
        None => format!("{} ({})", field_name(lang, me.field), me.field.number()),
    };
    let name = draw::fit(game.players()[seat].name.as_str(), 24);
    let title = draw::heading(&format!(
        "{name} · {} {}{last} · {place}",
        t!(lang, "term-round"),
        lang.number(view.round().into())
    ));
    match view.buildable().is_empty() {
        true => title,
        false => format!("{title}\n{}", dim(t!(lang, "term-matador-can-build"))),
    }
}

pub fn question(lang: Language, game: &Game, seat: Seat) -> Question {
    let view = game.view_of(seat);
    let name = draw::fit(game.players()[seat].name.as_str(), 24);
    let who = format!("{name} · {}", lang.money(view.me().map_or(0, |me| me.cash)));
    let text = match view.decision() {
        Decision::Auction(_) => t!(lang, "term-matador-your-bid", who = who),
        Decision::Roll { in_jail: false, .. } if game.real_dice() => {
            t!(lang, "term-matador-or-dice", who = who)
        }
        _ => who,
    };
    menu(lang, game, &view).question(lang, text, default(&view))
}

pub fn answer(session: &mut Session<Position>, seat: Seat, typed: &str) -> Flow {
    let (lang, game) = (session.lang, &session.sight());
    let view = game.view_of(seat);
    if game.real_dice() && matches!(view.decision(), Decision::Roll { .. }) {
        // "1 2" is a throw, and "12" is an item of the menu.
        let is_item = typed.parse().is_ok_and(|number: usize| number <= 2 + STANDING_ITEMS.len());
        if let Some(dice) = input::dice(typed).ok().filter(|dice| dice.len() == 2 && !is_item) {
            return session.throw(seat, Action::Roll, dice);
        }
    }
    let item = read(lang, game, &view, typed)?;
    // The menu comes back after every action, but not after a refused answer.
    if !matches!(item, Item::Do(_)) {
        session.redraw();
    }
    match item {
        Item::Turn => take_turn(session, seat),
        Item::Do(Action::GoBankrupt) => exits::go_bankrupt(session, seat),
        Item::Do(action) => session.act(seat, action),
        Item::Deeds(errand) => errand.run(session, seat),
        Item::Word(word) => session.obey(seat, word, ""),
        Item::Trade => trade::propose(session, seat),
        Item::Look => deeds::look(session, seat),
        Item::Exit => exits::offer(session, seat),
        Item::Board | Item::Players => {
            let draw = if item == Item::Board { picture::board } else { picture::players };
            session.console.show(draw(lang, &session.sight()));
            Ok(())
        }
    }
}

fn read(lang: Language, game: &Game, view: &View, typed: &str) -> Flow<Item> {
    let [first, second] = answers(view);
    let chosen = menu(lang, game, view).read(typed);
    Ok(match (view.decision(), input::yes_or_no(typed), input::amount(typed)) {
        (Decision::Buy { .. } | Decision::Offer(_) | Decision::Auction(_), Ok(yes), _) => {
            if yes {
                first
            } else {
                second
            }
        }
        (Decision::Auction(_), _, Ok(0)) => second,
        (Decision::Auction(_), _, Ok(amount)) if chosen.is_err() => {
            Item::Do(Action::Bid { amount: amount.into() })
        }
        (Decision::Auction(_), _, Err(error))
            if chosen.is_err() && typed.starts_with(char::is_numeric) =>
        {
            return Err(error.into());
        }
        _ => chosen?,
    })
}

fn take_turn(session: &mut Session<Position>, seat: Seat) -> Flow {
    let (lang, game) = (session.lang, &session.sight());
    let view = game.view_of(seat);
    let ways_out = [Action::PayFine, Action::UsePardon].into_iter().filter(|way| view.allows(way));
    let ways_out: Vec<_> =
        ways_out.map(|way| (way, action_phrase(lang, &way, &view, game.players()))).collect();
    if !ways_out.is_empty() {
        let menu = Menu::new(
            [(Action::Roll, t!(lang, "term-matador-try-double"))].into_iter().chain(ways_out),
        );
        let way = session.console.choose(t!(lang, "term-choice"), &menu, Action::Roll)?;
        if way != Action::Roll {
            session.act(seat, way)?;
        }
    }
    session.roll(seat, Action::Roll, 2)
}
