//! Deed cards, and the sheets in which deeds are looked at, built on and mortgaged.

use maud::{Markup, html};
use spillebord_core::{Refusal, Seat};
use spillebord_matador::{Action, Decision, Field, FieldStatus, Kind, Money, PlayerStatus, Rent};
use spillebord_text::matador::{about_field, decision_text, deed_rows, field_name, rent_rows};
use spillebord_text::{Say, id, t};

use super::bar::phrase;
use super::forms::encoded;
use super::pieces::{buildings, by_group, colour, deed_label, emblem, piece};
use super::{Panel, Scene, odds};
use crate::look::{Icon, icon};
use crate::screen::{Problem, sheet};

/// A deed as it lies on the felt: its name, price, rents, and who has the rest of its group.
pub fn card(scene: &Scene, field: Field) -> Markup {
    let lang = scene.lang;
    let price = field.deed().map(|deed| (t!(lang, "matador-deed-price"), lang.money(deed.price)));
    let rents = rent_rows(lang, field).into_iter().map(|(label, rent)| (label, rent.say(lang)));
    printed(scene, field, price.into_iter().chain(rents), None)
}

/// `due` is the rent that holds now, whose row is marked.
fn printed(
    scene: &Scene,
    field: Field,
    rows: impl IntoIterator<Item = (String, String)>,
    due: Option<&str>,
) -> Markup {
    let view = scene.view();
    html! {
        .deed data-group=[colour(field)] data-key=(field.number()) {
            p.deed-title { (emblem(field.kind())) (field.name()) }
            dl {
                @for (label, amount) in rows {
                    div.due[due == Some(&label)] { dt { (label) } dd.num { (amount) } }
                }
            }
            @if let Some(group) = field.group() {
                ul.kin aria-label=(group.say(scene.lang)) {
                    @for sibling in group.fields() {
                        @let owner = view.field(sibling).owner;
                        @let holder = owner.map_or_else(|| t!(scene.lang, "matador-party-bank"), |seat| scene.name(seat).into());
                        li.this[sibling == field] title={ (sibling.name()) ": " (holder) } {
                            span.sr-only { (sibling.name()) ": " (holder) }
                            @if let Some(seat) = owner { (scene.avatar(seat)) }
                        }
                    }
                }
            }
        }
    }
}

/// What a tap on a field shows.
pub fn field_sheet(scene: &Scene, field: Field) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let status = view.field(field);
    let due = rent_rows(lang, field).into_iter().find(|&(_, rent)| Some(rent) == status.rent);
    let body = html! {
        @if let Some(about) = about_field(lang, scene.rules(), field) {
            .about-field { (emblem(status.kind)) p { (about) } }
        } @else {
            (printed(scene, field, deed_rows(lang, field), due.as_ref().map(|row| &*row.0)))
            (ownership(scene, &status))
        }
        .small.muted.center {
            @if !status.players.is_empty() {
                @let names = lang.list(status.players.iter().map(|seat| scene.name(seat)));
                p { (t!(lang, "web-matador-here", names = names)) }
            }
            p { (odds::of_field(lang, field)) }
        }
        @match status.owner {
            Some(owner) if view.seat() == Some(owner) => form.sheet-foot data-act data-stay { (dealings(scene, &status)) },
            Some(owner) if view.partners().contains(owner) && view.tradable(owner).deeds.contains(field) => {
                footer.sheet-foot {
                    button.btn type="button" data-sheet={ (Panel::Trade) "?to=" (owner) "&take=" (field.number()) } {
                        (icon(Icon::Swap)) (t!(lang, "web-matador-make-offer"))
                    }
                }
            },
            _ => {},
        }
    };
    sheet(lang, &format!("{}. {}", field.number(), field_name(lang, field)), body)
}

fn ownership(scene: &Scene, status: &FieldStatus) -> Markup {
    let lang = scene.lang;
    html! {
        p.row.center {
            @if let (Some(owner), Some(rent)) = (status.owner, status.rent) {
                (scene.avatar(owner))
                b { (t!(lang, "web-matador-owned-by", name = scene.name(owner))) }
                span.buildings { (buildings(lang, status)) }
                @if let Rent::Waived(_) = rent { span.badge.bad { (rent.say(lang)) } }
            } @else {
                b { (t!(lang, "web-matador-for-sale")) }
            }
        }
    }
}

/// A player's money and deeds; for the device's own player, with all that can be done to them.
pub fn estate_sheet(scene: &Scene, seat: Seat) -> Result<Markup, Problem> {
    let (lang, view) = (scene.lang, scene.view());
    let player = view.player(seat).ok_or(Refusal::NoSuchSeat(seat))?;
    let may_deal = view.seat() == Some(seat) && view.must_decide();
    let body = html! {
        (accounts(scene, &player))
        @if player.deeds.is_empty() { p.muted.center { (t!(lang, "web-matador-no-deeds")) } }
        ul.holdings {
            @for field in by_group(player.deeds) {
                @let status = view.field(field);
                li data-group=[colour(field)] data-key=(field.number()) {
                    .holding {
                        b { (field.name()) }
                        span.small.muted {
                            span.buildings { (buildings(lang, &status)) }
                            @match status.rent {
                                Some(rent @ Rent::Waived(_)) => span.bad { (rent.say(lang)) },
                                Some(rent) => { (t!(lang, "matador-deed-rent")) " " (rent.say(lang)) },
                                None => {},
                            }
                            @if let Some(deed) = status.deed && view.buildable().contains(field) {
                                " " span.good.num { "→ " (lang.number(deed.rents[usize::from(status.houses) + 1])) }
                            }
                        }
                    }
                    @if may_deal { form data-act data-stay { (dealings(scene, &status)) } }
                }
            }
        }
        @if view.partners().contains(seat) {
            footer.sheet-foot {
                button.btn type="button" data-sheet={ (Panel::Trade) "?to=" (seat) } {
                    (icon(Icon::Swap)) (t!(lang, "web-matador-make-offer"))
                }
            }
        }
    };
    Ok(sheet(lang, scene.name(seat), body))
}

fn accounts(scene: &Scene, player: &PlayerStatus) -> Markup {
    let lang = scene.lang;
    let sums = [
        (id!("web-matador-cash"), player.cash),
        (id!("web-matador-investments"), player.investments),
        (id!("web-matador-worth"), player.worth),
    ];
    html! {
        .accounts {
            dl { @for (label, sum) in sums { div { dt { (t!(lang, label)) } dd.num { (lang.money(sum)) } } } }
            @match scene.view().decision() {
                Decision::Debt { debt, short } if debt.seat == player.seat => {
                    p.note.bad role="status" { (t!(lang, "web-matador-short", amount = short)) }
                },
                Decision::Buy { seat, .. } if seat == player.seat => {
                    p.note { (decision_text(lang, &scene.view(), scene.players())) }
                },
                _ => {},
            }
        }
        @if player.pardons > 0 {
            p.row { span.badge.gold { (t!(lang, "matador-bundle-pardons", count = player.pardons)) } }
        }
    }
}

/// Buttons in three places, so that no tap leaves another button under the finger.
/// A button that the rules refuse can still be pressed, to hear why.
fn dealings(scene: &Scene, status: &FieldStatus) -> Markup {
    let (view, field) = (scene.view(), status.field);
    let Some(deed) = status.deed else { return html! {} };
    let dealing = |action, label, change: Money| {
        let sign = if change < 0 { "−" } else { "+" };
        let place = match action {
            Action::Mortgage { .. } => 1,
            Action::Build { .. } => 3,
            _ => 2,
        };
        html! {
            button.btn.priced.spends[change < 0] name="action" value=(encoded(action))
                data-place=(place) data-ahead=(encoded(action))
                aria-disabled=[(!view.allows(&action)).then_some("true")] title=(phrase(scene, action))
            {
                (t!(scene.lang, label)) span.sr-only { " " (field.name()) } " "
                small.num { (sign) (scene.lang.number(change.abs())) }
            }
        }
    };
    let is_buildable = status.complete && status.kind == Kind::Street;
    html! { .dealings.buildable[is_buildable] {
        @if status.hotel || status.houses > 0 {
            @let proceeds = view.sale(field).map_or(deed.resale, |(_, proceeds)| proceeds);
            (dealing(Action::Sell { field }, id!("web-matador-sell"), proceeds))
        } @else if !status.mortgaged {
            (dealing(Action::Mortgage { field }, id!("web-matador-mortgage"), deed.loan))
        }
        @if status.mortgaged {
            (dealing(Action::Redeem { field }, id!("web-matador-redeem"), -deed.redemption))
        } @else if is_buildable && !status.hotel {
            (dealing(Action::Build { field }, id!("web-matador-build"), -deed.house_price))
        }
    } }
}

/// The board as a list, in letters of any size.
pub fn all_fields(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let body = html! {
        ol.field-list {
            @for status in scene.view().fields() {
                @let field = status.field;
                li { button type="button" data-sheet={ (Panel::Field) "?number=" (field.number()) } {
                    span.muted.num { (field.number()) }
                    @if status.deed.is_some() { (deed_label(lang, field, status.mortgaged)) } @else {
                        span.muted { (field_name(lang, field)) }
                    }
                    span.buildings { (buildings(lang, &status)) }
                    @for seat in status.players {
                        span.purse-car data-seat=(seat) role="img"
                            aria-label=(t!(lang, "web-matador-here", names = scene.name(seat)))
                        { (piece("car-body", "car")) }
                    }
                    @if let Some(owner) = status.owner { b.owner data-seat=(owner) { (scene.name(owner)) } }
                } }
            }
        }
    };
    sheet(lang, &t!(lang, "web-matador-fields"), body)
}
