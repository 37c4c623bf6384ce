//! Joining, moving seats, speed and rematches.

use serde::Deserialize;
use spillebord_core::{Command, Match, Name, Seat};
use spillebord_host::seating;
use spillebord_text::t;

use super::watchers::News;
use super::{Room, State};
use crate::screen::{Form, Screen};
use crate::seating::{Place, Seating, Sitter};
use crate::{Answer, At, Problem, Route, Token, Visitor};

/// A form's field `do`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Arrangement {
    Join,
    Take,
    Seat,
    Speed,
    Coach,
    Rematch,
    Swap,
}

impl<P: Screen> Room<P> {
    pub(super) fn rearrange(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
    ) -> Result<Answer, Problem> {
        let (device, scene) = (visitor.device, state.scene(visitor));
        match form.choice("do")? {
            Arrangement::Join => self.join(state, device, form)?,
            Arrangement::Take => self.take(state, device, Token::parse(form.text("pass")?))?,
            Arrangement::Seat if scene.is_host => self.reseat(state, form)?,
            Arrangement::Seat => return Err(Problem::forbidden(|lang| t!(lang, "web-host-only"))),
            _ if !scene.takes_part() => return Err(Problem::not_your_seat()),
            Arrangement::Speed => {
                let speed = form.choice("speed")?;
                self.seat(state, |seating| seating.speed = speed)?;
            }
            Arrangement::Coach => {
                let (seat, on) = (scene.seat_in(form)?, form.flag("on"));
                self.seat(state, |seating| seating.places[seat].coached = on)?;
            }
            Arrangement::Rematch => return self.rematch(state, false),
            Arrangement::Swap => return self.rematch(state, true),
        }
        Ok(Answer::done())
    }

    /// Takes an open seat, under the name that was typed.
    fn join(&self, state: &mut State<P>, device: Token, form: &Form) -> Result<(), Problem> {
        let players = state.game().players();
        if !state.seating.seats_of(device, players).is_empty() {
            return Ok(());
        }
        let name = Name::new(form.get("name").unwrap_or_default())?;
        let open = state.seating.open_seats(players);
        let expected = open.iter().find(|&&seat| players[seat].name.key() == name.key());
        let asked_for = form.optional_number::<Seat>("seat")?.filter(|seat| open.contains(seat));
        let seat = expected.copied().or(asked_for).or(open.first().copied());
        let seat = seat.filter(|_| !state.game().is_over());
        let seat = seat.ok_or_else(|| Problem::new(|lang| t!(lang, "web-table-full")))?;
        self.carry_out(state, |table| table.run(Command::Rename { seat, name }))?;
        self.seat(state, |seating| seating.places[seat] = Place::of(Some(device)))
    }

    /// Moves a seat to the device that shows its pass, from a bot too.
    fn take(
        &self,
        state: &mut State<P>,
        device: Token,
        pass: Option<Token>,
    ) -> Result<(), Problem> {
        let seat = pass.and_then(|pass| state.seating.seat_of_pass(pass));
        let seat = seat.ok_or_else(|| Problem::forbidden(|lang| t!(lang, "web-pass-used")))?;
        self.seat(state, |seating| seating.places[seat] = Place::of(Some(device)))?;
        self.hand_over(state, seat, Sitter::Away)
    }

    /// The host's choice of who plays a seat. A seat that a bot has minded goes back to its device.
    fn reseat(&self, state: &mut State<P>, form: &Form) -> Result<(), Problem> {
        let (seat, sitter) = (form.number("seat")?, Sitter::read::<P>(form.text("sitter")?)?);
        let &Place { holder, .. } =
            state.seating.places.get::<Seat>(seat).ok_or_else(Problem::malformed)?;
        let host = Some(state.seating.host);
        match sitter {
            Sitter::Here => self.seat(state, |seating| seating.places[seat] = Place::of(host))?,
            Sitter::Away if holder == host => {
                self.seat(state, |seating| seating.places[seat] = Place::of(None))?;
            }
            Sitter::Away | Sitter::Bot(_) => {}
        }
        self.hand_over(state, seat, sitter)
    }

    fn hand_over(&self, state: &mut State<P>, seat: Seat, to: Sitter) -> Result<(), Problem> {
        match to.level() {
            bot if bot == state.game().players()[seat].bot => Ok(()),
            bot => self.carry_out(state, |table| table.run(Command::HandOver { seat, bot })),
        }
    }

    /// The same people again. Whoever asks second joins the first one's rematch.
    fn rematch(&self, state: &mut State<P>, swap: bool) -> Result<Answer, Problem> {
        let go = |link| Answer::go(Route::Table(link, At::Page));
        if let Some(link) = state.seating.rematch {
            return Ok(go(link));
        }
        if !state.game().is_over() {
            return Err(Problem::new(|lang| t!(lang, "web-moved-on")));
        }
        let last = state.game().head().rematch();
        let setup = seating::rematch::<P>(last, swap, self.around.next_seed());
        let seating = state.seating.again(state.game().players(), &setup.players);
        let link = self.around.create(Match::<P>::new(setup)?, &seating)?;
        self.seat(state, |seating| seating.rematch = Some(link))?;
        Ok(go(link))
    }

    /// Stores a change of seating, and then shows it.
    fn seat(&self, state: &mut State<P>, change: impl FnOnce(&mut Seating)) -> Result<(), Problem> {
        let mut seating = state.seating.clone();
        change(&mut seating);
        let (link, game) = (state.link.to_string(), state.table.keeper().id);
        self.around.store.save_room(&link, game, &seating, &seating.devices())?;
        state.seating = seating;
        self.publish(state, News::None);
        Ok(())
    }
}
