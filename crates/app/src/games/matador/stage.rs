//! The felt in the middle of the board: the dice, and whatever the table is looking at.

use maud::{Markup, html};
use spillebord_matador::{Auction, Debt, Decision, Event, Money, Position};
use spillebord_text::{Words, t};

use super::pieces::{chance_card, piece};
use super::{Scene, coach, deeds, trade};
use crate::look::{Icon, blank_die, die, icon};

/// How many of the latest events are told on the felt.
const NEWS: usize = 3;

pub fn stage(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let dice = view.dice().filter(|_| !matches!(view.decision(), Decision::Dice { .. }));
    html! {
        .board { .stage {
            .stage-facts {
                span {
                    @match view.last_round() {
                        Some(last) => (t!(lang, "web-matador-round-of", round = view.round(), last = last)),
                        None => (t!(lang, "web-matador-round", round = view.round())),
                    }
                }
                @if let (Some(houses), Some(hotels)) = (view.houses_left(), view.hotels_left()) {
                    @let supply = t!(lang, "web-matador-supply", houses = houses, hotels = hotels);
                    span.supply role="img" aria-label=(supply) title=(supply) {
                        (piece("house", "house")) (houses) (piece("hotel", "hotel")) (hotels)
                    }
                }
            }
            (coach::bubble(scene))
            .stage-middle {
                .stage-throw {
                    p.wordmark aria-hidden="true" { (Position::title(lang)) }
                    .stage-dice {
                        @match dice {
                            Some([first, second]) => { (die(first)) (die(second)) },
                            None => { (blank_die()) (blank_die()) },
                        }
                    }
                    (news(scene))
                }
                .spotlight { (spotlight(scene)) }
            }
        } }
    }
}

fn spotlight(scene: &Scene) -> Markup {
    match scene.view().decision() {
        Decision::Buy { field, .. } => deeds::card(scene, field),
        Decision::Auction(auction) => {
            html! { (deeds::card(scene, auction.field)) (bidding(scene, &auction)) }
        }
        Decision::Offer(offer) => trade::offer(scene, &offer),
        Decision::Debt { debt, short } => {
            html! { (latest_card(scene)) (bill(scene, &debt, short)) }
        }
        Decision::Over { .. } => html! {},
        _ => latest_card(scene),
    }
}

/// A card lies face up until the next roll.
fn latest_card(scene: &Scene) -> Markup {
    let is_roll_or_card =
        |event: &&Event| matches!(event, Event::Rolled { .. } | Event::Drew { .. });
    match scene.events.iter().rfind(is_roll_or_card) {
        Some(&Event::Drew { card, .. }) => chance_card(scene.lang, card),
        _ => html! {},
    }
}

fn bidding(scene: &Scene, auction: &Auction) -> Markup {
    html! {
        .slip.bidding {
            p.eyebrow { (icon(Icon::Gavel)) " " (t!(scene.lang, "web-matador-auction")) }
            @match auction.leader {
                Some(_) => b.amount.num { (scene.lang.money(auction.bid)) },
                None => b { (t!(scene.lang, "web-matador-no-bid")) },
            }
            // The prompt says who leads and who is next.
            .bidders aria-hidden="true" {
                @for seat in scene.view().playing() {
                    span.passed[!auction.bidders.contains(seat)].leads[auction.leader == Some(seat)] {
                        (scene.avatar(seat))
                    }
                }
            }
        }
    }
}

fn bill(scene: &Scene, debt: &Debt, short: Money) -> Markup {
    html! {
        .slip.bill {
            p.eyebrow { (t!(scene.lang, "web-matador-must-raise", name = scene.name(debt.seat))) }
            b.amount.num.bad { (scene.lang.money(short)) }
            progress value=(debt.amount - short) max=(debt.amount) aria-hidden="true" {}
        }
    }
}

/// The end of the log, where a phone can see it. Screen readers hear the log itself.
fn news(scene: &Scene) -> Markup {
    let is_news = |event: &&Event| !matches!(event, Event::Rolled { .. } | Event::Drew { .. });
    let tell = |event| Position::narrate(scene.lang, event, scene.rules(), scene.players());
    let lines: Vec<_> =
        scene.events.iter().rev().filter(is_news).filter_map(tell).take(NEWS).collect();
    html! { .news aria-hidden="true" { @for line in lines { p { (line) } } } }
}
