//! Offers on the table, and the sheet in which they are composed.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{Bundle, Decision, Error, Offer, Trade};
use spillebord_text::t;

use super::Scene;
use super::forms::{amount_input, read_bundle};
use super::pieces::{by_group, deed_label, hand};
use crate::look::{Icon, avatar, icon};
use crate::screen::{Form, Problem, sheet};

/// An open offer, as everyone sees it.
pub fn offer(scene: &Scene, offer: &Offer) -> Markup {
    let (lang, mortgaged) = (scene.lang, scene.view().mortgaged());
    let side = |Trade { from, give, .. }| {
        html! {
            div {
                (giver(scene, from))
                ul {
                    @for field in by_group(give.deeds) { li { (deed_label(lang, field, mortgaged.contains(field))) } }
                    @if give.pardons > 0 { li { span.deed-label { (t!(lang, "matador-bundle-pardons", count = give.pardons)) } } }
                    @if give.cash > 0 { li { b.deed-label.cash.num { (lang.money(give.cash)) } } }
                }
            }
        }
    };
    html! { .slip.offer data-key=(offer.counters) { (side(offer.trade)) (icon(Icon::Swap)) (side(offer.trade.reversed())) } }
}

fn giver(scene: &Scene, seat: Seat) -> Markup {
    let name = scene.name(seat);
    html! { span.giver { (avatar(seat, name)) span { (t!(scene.lang, "web-matador-gives", name = name)) } } }
}

/// The query may name the partner (`to`) and what is wanted (`take`).
pub fn composer(scene: &Scene, query: &Form) -> Result<Markup, Problem> {
    let (lang, view) = (scene.lang, scene.view());
    let partners = view.partners();
    let from = view.seat().ok_or(Error::NotPlaying)?;
    let asked = query.optional_number("to")?.filter(|&to| to < scene.players().len());
    let Some(to) = asked.filter(|&to| partners.contains(to)).or(partners.only()) else {
        return Ok(sheet(lang, &t!(lang, "web-matador-trade-with-whom"), partner_list(scene)));
    };
    let draft = match view.decision() {
        Decision::Offer(offer) => offer.trade.reversed(),
        _ => Trade { from, to, give: Bundle::default(), take: read_bundle(query, "take")? },
    };
    let body = html! {
        form.composer data-act data-key=(to) {
            input type="hidden" name="to" value=(to);
            input type="hidden" name="action" value="trade";
            .sides {
                (side(scene, "give", from, &draft.give))
                (side(scene, "take", to, &draft.take))
            }
            footer.sheet-foot {
                #matador-opinion data-slot aria-live="polite" {}
                button.btn.primary.big { (t!(lang, "web-matador-send-offer")) }
                @if scene.hints() {
                    button.btn.tool data-ask="opinion" data-into="matador-opinion" {
                        (icon(Icon::Hint)) (t!(lang, "web-matador-is-it-good"))
                    }
                }
            }
        }
    };
    Ok(sheet(lang, &t!(lang, "web-matador-trade-with", name = scene.name(to)), body))
}

fn partner_list(scene: &Scene) -> Markup {
    let view = scene.view();
    html! {
        @if view.partners().is_empty() { p.muted { (t!(scene.lang, "web-matador-no-partner")) } }
        @for partner in view.partners().iter().filter_map(|seat| view.player(seat)) {
            @let name = scene.name(partner.seat);
            button.btn.partner type="button" data-sheet={ "trade?to=" (partner.seat) } {
                (avatar(partner.seat, name))
                span { (name) (hand(partner.deeds, view.mortgaged())) }
                span.num.muted { (scene.lang.money(partner.cash)) }
                (icon(Icon::Next))
            }
        }
    }
}

/// All that `seat` could hand over, with what is in `chosen` ticked.
fn side(scene: &Scene, name: &str, seat: Seat, chosen: &Bundle) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let most = view.tradable(seat);
    let cash = if chosen.cash > 0 { lang.number(chosen.cash) } else { String::new() };
    html! {
        fieldset {
            legend { (giver(scene, seat)) }
            label.field {
                span { (t!(lang, "web-matador-cash")) }
                (amount_input(&format!("{name}_cash"), &cash, Some("0")))
                small { (t!(lang, "web-matador-has", amount = most.cash)) }
            }
            @for field in by_group(most.deeds) {
                label.pick {
                    input type="checkbox" name=(name) value=(field.number()) checked[chosen.deeds.contains(field)];
                    (deed_label(lang, field, view.mortgaged().contains(field)))
                    small.num { (lang.number(field.deed().map_or(0, |deed| deed.price))) }
                }
            }
            @for pardon in 0..most.pardons {
                label.pick {
                    input type="checkbox" name={ (name) "_pardon" } checked[pardon < chosen.pardons];
                    span.deed-label { (t!(lang, "matador-bundle-pardons", count = 1)) }
                }
            }
        }
    }
}
