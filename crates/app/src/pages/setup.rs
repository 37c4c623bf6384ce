//! The form that begins a game.

use maud::{Markup, html};
use spillebord_core::{Name, Seat, Setup};
use spillebord_host::seating::{USUAL_BOT, is_made_up, numbered_name};
use spillebord_store::StoredRoom;
use spillebord_text::{Language, t};

use super::{bookmarks, bot_label, document, heading, joining, topbar};
use crate::look::{Icon, icon, illustration};
use crate::rule_form;
use crate::screen::{Problem, Screen};
use crate::seating::{Seating, Sitter};
use crate::{Network, Route, Surroundings, Visitor};

/// A seat as the form offers it. A blank name is made up when the game begins.
type Offer = (String, Sitter);

pub fn page<P: Screen>(around: &Surroundings, visitor: Visitor) -> Result<Markup, Problem> {
    let lang = visitor.lang;
    let (setup, seats) = last_time::<P>(around, visitor)?;
    let body = html! {
        (topbar(lang))
        main.page.setup {
            .banner { (heading(lang, Route::Start, &P::title(lang))) (illustration(P::KIND)) }
            form #setup data-post=(Route::Create(P::KIND)) {
                section.card.stack {
                    h2 { (t!(lang, "web-who-plays")) }
                    ol.sitters data-fewest=(P::SEATS.start()) {
                        @for seat in 0..*P::SEATS.end() { (seat_fields::<P>(lang, seat, seats.get(seat), &*around.network)) }
                    }
                    button.btn #add-seat type="button" { (icon(Icon::Plus)) (t!(lang, "web-add-player")) }
                    @if P::HAS_ROLES {
                        button.btn #swap-seats type="button" { (icon(Icon::Swap)) (t!(lang, "web-swap-roles")) }
                    }
                    p.small.muted { (t!(lang, "web-names-count")) }
                    @if around.network.is_one_screen() { p.small.muted { (t!(lang, "offline-phone-each")) } }
                    @if around.network.is_closed() && visitor.is_local {
                        .note.stack #network-offer data-done=(t!(lang, "web-network-opened")) {
                            (joining::network_offer(lang))
                        }
                    }
                }
                section.card.stack {
                    h2 { (t!(lang, "web-rules")) }
                    div {
                        @let dice = t!(lang, ["web-switch-real-dice", "web-switch-real-dice-note"]);
                        @let hints = t!(lang, ["web-switch-hints", "web-switch-hints-note"]);
                        @if P::HAS_DICE { (switch("real_dice", setup.real_dice, dice)) }
                        (switch("hints", setup.hints, hints))
                    }
                    (rule_form::fields::<P>(lang, &setup.rules))
                }
                .action-bar {
                    (rule_form::differences::<P>(lang, &setup.rules))
                    button.btn.primary.big { (icon(Icon::Play)) (t!(lang, "web-start")) }
                }
            }
            form #network data-post=(Route::Network) {}
        }
    };
    Ok(document(lang, &P::title(lang), Some(P::KIND), body))
}

/// The table that this device last set up for this game; failing that, the usual one.
fn last_time<P: Screen>(
    around: &Surroundings,
    visitor: Visitor,
) -> Result<(Setup<P::Rules>, Vec<Offer>), Problem> {
    let rooms = bookmarks(around, visitor)?;
    let mut hosted = rooms
        .iter()
        .filter(|room| room.game.kind == P::KIND && room.seating.host == visitor.device);
    let Some((setup, seating)) =
        hosted.find_map(|room| Some((room.setup::<P>().ok()?, &room.seating)))
    else {
        let mut seats = vec![(String::new(), Sitter::Bot(USUAL_BOT)); P::USUAL_SEATS];
        seats[0] = (
            rooms.iter().find_map(|room| own_name(room, visitor)).unwrap_or_default(),
            Sitter::Here,
        );
        return Ok((Setup::new(P::Rules::default(), Vec::new()), seats));
    };
    let seats = setup.players.iter().enumerate().map(|(seat, player)| {
        let name = if is_made_up(player) { "" } else { player.name.as_str() };
        (name.to_owned(), seating.sitter(seat, player))
    });
    let seats = seats.collect();
    Ok((setup, seats))
}

/// What the device's first player was called at a table, unless that was made up.
fn own_name(room: &StoredRoom<Seating>, visitor: Visitor) -> Option<String> {
    let players = &room.game.players;
    let &seat = room.seating.seats_of(visitor.device, players).first()?;
    (!is_made_up(&players[seat])).then(|| players[seat].name.to_string())
}

/// Every seat is in the form. Those that aren't in use are disabled, and so not sent.
fn seat_fields<P: Screen>(
    lang: Language,
    seat: Seat,
    offer: Option<&Offer>,
    network: &dyn Network,
) -> Markup {
    let (name, chosen) = offer.map_or(("", Sitter::Here), |(name, sitter)| (name, *sitter));
    let role = P::role(lang, seat);
    let label = role.clone().unwrap_or_else(|| numbered_name(lang, seat));
    html! {
        li hidden[offer.is_none()] {
            fieldset disabled[offer.is_none()] {
                legend.eyebrow.sr-only[role.is_none()] { (label) }
                span.avatar data-seat=(seat) data-initial=(seat + 1) aria-hidden="true" {}
                input name="seat_name" value=(name) maxlength=(Name::MAX_CHARS) autocomplete="off"
                    placeholder=(t!(lang, "web-name")) aria-label=(t!(lang, "web-name"));
                select name="seat_sitter" aria-label=(t!(lang, "web-played-by")) {
                    @for sitter in Sitter::offered::<P>(network) {
                        option value=(sitter.code()) selected[sitter == chosen] {
                            @match sitter {
                                Sitter::Bot(level) => (bot_label(lang, level)),
                                Sitter::Here => (t!(lang, "web-sitter-here")),
                    Sitter::Away => (t!(lang, "web-sitter-away")),
                            }
                        }
                    }
                }
                button.btn.icon.quiet.small type="button" data-remove
                    aria-label=(t!(lang, "web-remove-player", name = label)) { (icon(Icon::Close)) }
            }
        }
    }
}

fn switch(name: &str, on: bool, [label, note]: [String; 2]) -> Markup {
    html! {
        label.switch {
            input type="checkbox" name=(name) checked[on];
            span { (label) small { (note) } }
        }
    }
}
