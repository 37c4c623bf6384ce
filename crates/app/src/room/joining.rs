//! How a device comes by a seat, and by hosting.

use spillebord_core::{Command, Name, Seat};
use spillebord_text::t;

use super::watchers::News;
use super::{Room, State};
use crate::screen::{Form, Screen};
use crate::seating::{Claim, Place, Sitter};
use crate::{Problem, Token, Visitor};

/// How many requests for lost seats a table keeps. A newer one pushes the oldest out.
const CLAIMS: usize = 8;

impl<P: Screen> Room<P> {
    /// Takes the open seat that was chosen or named. It is never another one in its place.
    pub(super) fn join(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
    ) -> Result<(), Problem> {
        let (scene, players) = (state.scene(visitor), state.game().players());
        if !scene.seats.is_empty() {
            return Ok(());
        }
        let name = form.get("name").map(Name::new).transpose()?;
        let open = state.seating.open_seats(players);
        let has_name =
            |&seat: &Seat| name.as_ref().is_some_and(|name| players[seat].name.key() == name.key());
        let seat = match form.optional_number("seat")?.or(open.iter().copied().find(has_name)) {
            _ if open.is_empty() || scene.is_over() => {
                return Err(Problem::new(|lang| t!(lang, "web-table-full")));
            }
            Some(seat) if open.contains(&seat) => seat,
            Some(_) => return Err(Problem::new(|lang| t!(lang, "web-seat-taken"))),
            None if open.len() == 1 || scene.are_alike(&open) => open[0],
            None => return Err(Problem::new(|lang| t!(lang, "web-choose-seat"))),
        };
        // Typing one's own name in other letters doesn't respell it.
        if let Some(name) = name.clone().filter(|_| !has_name(&seat)) {
            self.carry_out(state, |table| table.run(Command::Rename { seat, name }))?;
        }
        self.seat(state, |seating| seating.places[seat] = Place::of(Some(visitor.device)))
    }

    /// Moves a seat to the device that shows its pass, from a bot too.
    pub(super) fn take(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
    ) -> Result<(), Problem> {
        let seat =
            Token::parse(form.text("pass")?).and_then(|pass| state.seating.seat_of_pass(pass));
        let seat = seat.ok_or_else(|| Problem::forbidden(|lang| t!(lang, "web-pass-used")))?;
        self.seat(state, |seating| seating.places[seat] = Place::of(Some(visitor.device)))?;
        self.resume_seat(state, visitor, seat)
    }

    /// Asks for a seat whose device has gone. The person at the machine needs nobody's leave.
    pub(super) fn claim(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        seat: Seat,
    ) -> Result<(), Problem> {
        let claim = Claim { id: Token::fresh(), device: visitor.device, seat };
        if visitor.is_local {
            return self.grant(state, visitor, claim);
        }
        self.lost_holder(state, visitor, seat)?;
        state.claims.retain(|other| other.device != claim.device);
        state.claims.drain(..state.claims.len().saturating_sub(CLAIMS - 1));
        state.claims.push(claim);
        self.publish(state, News::None);
        Ok(())
    }

    pub(super) fn answer_claim(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
        is_granted: bool,
    ) -> Result<(), Problem> {
        if !self.frame(state, visitor).has_say() {
            return Err(Problem::not_your_seat());
        }
        let id = Token::parse(form.text("claim")?);
        let claim = state.claims.extract_if(.., |claim| Some(claim.id) == id).next();
        self.publish(state, News::None);
        let claim = claim.ok_or_else(|| Problem::new(|lang| t!(lang, "web-moved-on")))?;
        if is_granted { self.grant(state, visitor, claim) } else { Ok(()) }
    }

    pub(super) fn take_hosting(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
    ) -> Result<(), Problem> {
        let frame = self.frame(state, visitor);
        if !frame.has_say() {
            return Err(Problem::not_your_seat());
        }
        if frame.is_connected(state.seating.host) {
            return Err(Problem::forbidden(|lang| t!(lang, "web-host-is-here")));
        }
        self.seat(state, |seating| seating.host = visitor.device)
    }

    pub(super) fn pass_hosting(&self, state: &mut State<P>, seat: Seat) -> Result<(), Problem> {
        let device = state.seating.places.get(seat).and_then(|place| place.holder);
        let device = device.ok_or_else(Problem::malformed)?;
        self.seat(state, |seating| seating.host = device)
    }

    /// It is the same phone under a new cookie, so it gets all that the old one had.
    fn grant(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        Claim { device, seat, .. }: Claim,
    ) -> Result<(), Problem> {
        let old = self.lost_holder(state, visitor, seat)?;
        state.claims.retain(|other| other.seat != seat);
        self.seat(state, |seating| seating.replace(old, device))?;
        self.resume_seat(state, visitor, seat)
    }

    /// The device that has a seat, unless it is still there.
    fn lost_holder(
        &self,
        state: &State<P>,
        visitor: Visitor,
        seat: Seat,
    ) -> Result<Token, Problem> {
        let holder = state.seating.places.get(seat).and_then(|place| place.holder);
        let lost = holder.filter(|&holder| !self.frame(state, visitor).is_connected(holder));
        lost.ok_or_else(|| Problem::forbidden(|lang| t!(lang, "web-seat-in-use")))
    }

    /// Relieves a bot, now that a person is there.
    fn resume_seat(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        seat: Seat,
    ) -> Result<(), Problem> {
        if state.game().is_over() {
            Ok(())
        } else {
            self.hand_over(state, visitor.lang, seat, Sitter::Away)
        }
    }
}
