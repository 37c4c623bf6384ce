//! The action bar: the decision at hand, within reach of a thumb.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{Action, Auction, Decision, Money, PlayerStatus, Tax, View, When};
use spillebord_text::matador::{action_phrase, decision_text};
use spillebord_text::{Id, id, t};

use super::forms::{amount_input, encoded};
use super::{Panel, Scene, coach};
use crate::Sheet;
use crate::look::{Icon, Key, Keypad, icon};

/// What the quick bids add to the highest, once that is near the printed price.
const RAISES: [Money; 4] = [200, 500, 1000, 2000];

pub fn bar(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let Some(seat) = scene.waiting().seat() else { return html! {} };
    let is_ours = view.must_decide() || scene.dice_wanted().is_some();
    html! {
        section.action-bar.ours[is_ours] data-seat=(seat) data-moment=(moment(scene))
            aria-label=(t!(lang, "web-matador-next")) {
            .bar-head {
                (scene.avatar(seat))
                p.prompt {
                    (prompt(scene))
                    @if let Some(me) = view.me().filter(|_| view.must_decide()) {
                        " " small.num { (t!(lang, "web-matador-has", amount = me.cash)) }
                    }
                }
                @if !is_ours { span.thinking {} }
                (coach::hint_button(scene))
            }
            #matador-hint data-slot aria-live="polite" {}
            @if scene.dice_wanted().is_some() {
                (keypad(scene, "do", "dice"))
            } @else if view.must_decide() {
                (answers(scene, seat))
            } @else {
                .bar-row {
                    (tools(scene))
                    (withdrawal(scene))
                    (stopping_the_bots(scene))
                    @if scene.players()[seat].bot.is_some() && scene.takes_part() {
                        button.btn.tool.speed type="button" data-sheet=(Sheet::TableMenu) {
                            (icon(Icon::Fast)) (t!(lang, "web-speed"))
                        }
                    }
                }
            }
        }
    }
}

/// Sheets stay open while others play, but not from one player, debt or offer to the next.
fn moment(scene: &Scene) -> String {
    let (view, seat) = (scene.view(), scene.seat().unwrap_or_default());
    match view.decision() {
        Decision::Debt { .. } if view.must_decide() => format!("{seat} debt"),
        Decision::Offer(offer) if view.must_decide() => format!("{seat} offer {}", offer.counters),
        _ => seat.to_string(),
    }
}

/// Leaves out what is in sight anyway: an offer's terms on the felt, and the ways out of jail.
fn prompt(scene: &Scene) -> String {
    let (lang, view) = (scene.lang, scene.view());
    let tries = view.player(view.on_turn()).and_then(|player| player.jail_tries);
    match (view.decision(), tries) {
        (Decision::Offer(offer), _) => {
            let (name, partner) = (scene.name(offer.trade.from), scene.name(offer.trade.to));
            t!(lang, "web-matador-offers", name = name, partner = partner)
        }
        (Decision::Roll { seat, .. }, Some(tries)) => {
            t!(lang, "web-matador-jail-tries", name = scene.name(seat), tries = tries)
        }
        _ => decision_text(lang, &view, scene.players()),
    }
}

/// Each kind of decision has its own key, so that the focus never slides from "roll" to "accept".
fn answers(scene: &Scene, seat: Seat) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    match view.decision() {
        Decision::Roll { .. } => before_roll(scene),
        Decision::Buy { price, .. } => html! {
            form.bar-row data-act data-key="buy" {
                (tools(scene))
                @if view.rules().no_auctions() { (button(scene, Action::DontBuy)) } @else {
                    button.btn name="action" value=(encoded(Action::DontBuy)) data-focus[!view.allows(&Action::Buy)] {
                        (t!(lang, "web-matador-auction"))
                    }
                }
                button.btn.primary.big.priced name="action" value=(encoded(Action::Buy)) data-focus
                    aria-disabled=[(!view.allows(&Action::Buy)).then_some("true")]
                { (t!(lang, "web-matador-buy")) " " small.num { (lang.money(price)) } }
            }
        },
        Decision::Auction(auction) => bids(scene, &auction),
        Decision::Tax { fixed, tenth, .. } => {
            let [dearer, cheaper] =
                if tenth < fixed { [Tax::Fixed, Tax::Tenth] } else { [Tax::Tenth, Tax::Fixed] };
            html! {
                form.bar-row data-act data-key="tax" {
                    (button(scene, Action::PayTax { tax: dearer }))
                    (main_button(scene, Action::PayTax { tax: cheaper }))
                }
            }
        }
        Decision::Debt { .. } => in_debt(scene, seat),
        Decision::Offer(offer) => html! {
            form.bar-row data-act data-key={ "offer-" (offer.counters) } {
                (button(scene, Action::Decline))
                @if !view.partners().is_empty() {
                    button.btn type="button" data-sheet=(Panel::Trade) { (t!(lang, "web-matador-counter")) }
                }
                button.btn.primary.big name="action" value=(encoded(Action::Accept)) {
                    (phrase(scene, Action::Accept))
                }
            }
        },
        Decision::Dice { .. } | Decision::Draw | Decision::Over { .. } => html! {},
    }
}

fn before_roll(scene: &Scene) -> Markup {
    let view = scene.view();
    let ways_out = [Action::UsePardon, Action::PayFine].into_iter();
    let ways_out: Vec<_> = ways_out.filter(|action| view.allows(action)).collect();
    html! {
        @if !ways_out.is_empty() {
            form.bar-row data-act data-key="jail" { @for action in ways_out { (button(scene, action)) } }
        }
        @if scene.real_dice() {
            (keypad(scene, "action", &encoded(Action::Roll)))
        } @else {
            form.bar-row data-act data-key="roll" {
                (tools(scene))
                button.btn.primary.big name="action" value=(encoded(Action::Roll)) data-focus
                    aria-keyshortcuts="R" {
                    (icon(Icon::Dice)) (phrase(scene, Action::Roll))
                }
            }
        }
    }
}

/// Two taps enter real dice. Before the roll they send the roll, and the script then sends the dice.
fn keypad(scene: &Scene, name: &str, value: &str) -> Markup {
    let before =
        html! { (tools(scene)) p.small.muted { (t!(scene.lang, "web-matador-tap-dice")) } };
    html! {
        form.real-dice data-act data-key=(name) {
            input type="hidden" name=(name) value=(value);
            (Keypad { lang: scene.lang, field: "dice", before, slots: 2, keys: Key::dice() })
        }
    }
}

fn bids(scene: &Scene, auction: &Auction) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let quick = quick_bids(auction.bid, auction.field.deed().map_or(0, |deed| deed.price));
    html! {
        form.bar-row.quick-bids data-act data-key="raise" {
            @for amount in quick {
                @let bid = Action::Bid { amount };
                button.btn.small.num name="action" value=(encoded(bid)) disabled[!view.allows(&bid)]
                    aria-label=(phrase(scene, bid)) { (lang.number(amount)) }
            }
        }
        .bar-row data-key={ "bid-" (auction.seat) "-" (auction.bid) } {
            form data-act { (button(scene, Action::Pass)) }
            form.bid data-act {
                label.field {
                    span.sr-only { (t!(lang, "web-matador-your-bid")) }
                    (amount_input("amount", &lang.number(auction.least()), None))
                }
                button.btn.primary.big name="action" value="bid" data-focus { (t!(lang, "web-matador-bid")) }
            }
        }
    }
}

/// Four bids worth making: quarters of the printed price at first, and then small raises.
fn quick_bids(highest: Money, price: Money) -> [Money; 4] {
    if highest < price / 2 {
        [2, 3, 4, 5].map(|quarters| price * quarters / 4)
    } else {
        RAISES.map(|raise| highest + raise)
    }
}

fn in_debt(scene: &Scene, seat: Seat) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    html! {
        form.bar-row data-act data-key="debt" {
            @if view.allows(&Action::GoBankrupt) {
                (tools(scene))
                button.btn.primary.big name="action" value=(encoded(Action::GoBankrupt)) data-focus
                    data-confirm=(t!(lang, "web-matador-sure-bankrupt", name = scene.name(seat)))
                { (phrase(scene, Action::GoBankrupt)) }
            } @else {
                (trade_tool(scene))
                button.btn.primary.big type="button" data-sheet={ (Panel::Estate) "?of=" (seat) } data-focus {
                    (icon(Icon::Bank)) (t!(lang, "web-matador-raise-money"))
                }
            }
        }
    }
}

/// The proposer may take an offer back while play waits for the answer.
fn withdrawal(scene: &Scene) -> Markup {
    let proposer = scene.seats.iter().find(|&&seat| scene.view_of(seat).allows(&Action::Withdraw));
    html! {
        @if let Some(seat) = proposer {
            form.bar-row data-act {
                input type="hidden" name="seat" value=(seat);
                (button(scene, Action::Withdraw))
            }
        }
    }
}

/// Once the people are out, they needn't watch the bots to the end.
fn stopping_the_bots(scene: &Scene) -> Markup {
    html! {
        @let stop = Action::Stop { when: When::AfterRound };
        @if scene.only_bots_left() && scene.view().allows(&stop) {
            form data-act data-key="stop" { (button(scene, stop)) }
        }
    }
}

fn tools(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    html! {
        @if let Some(me) = view.me().filter(|me| !me.deeds.is_empty()) {
            @let errand = errand(&view, &me);
            @let (picture, label) = errand.unwrap_or((Icon::House, id!("web-matador-deeds")));
            button.btn.tool.beckons[errand.is_some()] type="button" data-sheet={ (Panel::Estate) "?of=" (me.seat) } {
                (icon(picture)) (t!(lang, label))
            }
        }
        (trade_tool(scene))
    }
}

/// What the player has reason to open the deeds for just now.
fn errand(view: &View, me: &PlayerStatus) -> Option<(Icon, Id)> {
    match view.decision() {
        Decision::Buy { seat, price, .. }
            if seat == me.seat && me.cash < price && price <= me.means =>
        {
            Some((Icon::Bank, id!("web-matador-raise-money")))
        }
        _ => (!view.buildable().is_empty()).then_some((Icon::House, id!("web-matador-build"))),
    }
}

fn trade_tool(scene: &Scene) -> Markup {
    html! {
        @if !scene.view().partners().is_empty() {
            button.btn.tool type="button" data-sheet=(Panel::Trade) {
                (icon(Icon::Swap)) (t!(scene.lang, "web-matador-trade"))
            }
        }
    }
}

/// A button that takes the action, and says it in full.
pub fn button(scene: &Scene, action: Action) -> Markup {
    html! { button.btn name="action" value=(encoded(action)) { (phrase(scene, action)) } }
}

fn main_button(scene: &Scene, action: Action) -> Markup {
    html! { button.btn.primary name="action" value=(encoded(action)) data-focus { (phrase(scene, action)) } }
}

pub fn phrase(scene: &Scene, action: Action) -> String {
    action_phrase(scene.lang, &action, &scene.view(), scene.players())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_bids_reach_the_printed_price_at_once_and_then_creep() {
        assert_eq!(quick_bids(50, 8000), [4000, 6000, 8000, 10_000]);
        assert_eq!(quick_bids(4000, 8000), [4200, 4500, 5000, 6000]);
    }
}
