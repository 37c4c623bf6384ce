//! Offers on the table, and the sheet in which they are composed.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{Bundle, Decision, Error, Field, Fields, Group, Offer, Trade};
use spillebord_text::{Language, t};

use super::forms::{amount_input, read_bundle};
use super::pieces::{by_group, deed_label, hand};
use super::{Panel, Scene};
use crate::look::{Icon, icon};
use crate::screen::{Form, Problem, sheet};

/// An open offer, as everyone sees it.
pub fn offer(scene: &Scene, offer: &Offer) -> Markup {
    let (lang, mortgaged) = (scene.lang, scene.view().mortgaged());
    let side = |Trade { from, to, give, take }| {
        let afterwards = (deeds_of(scene, to) - take.deeds) | give.deeds;
        html! {
            div {
                (giver(scene, from))
                ul {
                    @for field in by_group(give.deeds) { li { (deed_label(lang, field, mortgaged.contains(field))) (about_deed(lang, field, afterwards)) } }
                    @if give.pardons > 0 { li { span.deed-label { (t!(lang, "matador-bundle-pardons", count = give.pardons)) } } }
                    @if give.cash > 0 { li { b.deed-label.cash.num { (lang.money(give.cash)) } } }
                }
            }
        }
    };
    html! { .slip.offer data-key=(offer.counters) tabindex="0" { (side(offer.trade)) (icon(Icon::Swap)) (side(offer.trade.reversed())) } }
}

/// A deed's printed price, and whether it gives a whole colour to someone who would hold `others`.
fn about_deed(lang: Language, field: Field, others: Fields) -> Markup {
    let group = field.group().filter(|group| Group::COLOURS.contains(group));
    let completes = group.is_some_and(|group| others.covers(group.fields().without(field)));
    html! {
        small.num {
            @if let Some(deed) = field.deed() { (lang.number(deed.price)) }
            @if completes { " " b.completes { (t!(lang, "web-matador-completes")) } }
        }
    }
}

fn deeds_of(scene: &Scene, seat: Seat) -> Fields {
    scene.view().player(seat).map_or(Fields::EMPTY, |player| player.deeds)
}

fn giver(scene: &Scene, seat: Seat) -> Markup {
    let name = scene.name(seat);
    html! { span.giver { (scene.avatar(seat)) span { (t!(scene.lang, "web-matador-gives", name = name)) } } }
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
                (side(scene, "give", [from, to], &draft.give))
                (side(scene, "take", [to, from], &draft.take))
            }
            footer.sheet-foot {
                #matador-opinion data-slot aria-live="polite" {}
                button.btn.primary.big { (t!(lang, "web-matador-send-offer")) }
                @if scene.hints() {
                    button.btn.tool data-ask=(Panel::Opinion) data-into="matador-opinion" {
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
            button.btn.partner type="button" data-sheet={ (Panel::Trade) "?to=" (partner.seat) } {
                (scene.avatar(partner.seat))
                span { (name) (hand(partner.deeds, view.mortgaged())) }
                span.num.muted { (scene.lang.money(partner.cash)) }
                (icon(Icon::Next))
            }
        }
    }
}

/// All that `seat` could hand over to `receiver`, with what is in `chosen` ticked.
fn side(scene: &Scene, name: &str, [seat, receiver]: [Seat; 2], chosen: &Bundle) -> Markup {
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
                    (about_deed(lang, field, deeds_of(scene, receiver)))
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
