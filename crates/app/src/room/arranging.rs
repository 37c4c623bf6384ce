//! Every change at a table that is no move: who plays a seat, speed, the coach and rematches.

use serde::Deserialize;
use spillebord_core::{Match, Seat};
use spillebord_host::seating;
use spillebord_text::{Language, t};

use super::watchers::News;
use super::{Room, State};
use crate::screen::{Form, Screen};
use crate::seating::{Place, Seating, Sitter};
use crate::{Answer, At, Problem, Route, Visitor};

/// A form's field `do`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Arrangement {
    Join,
    Take,
    Claim,
    Admit,
    Refuse,
    TakeHosting,
    PassHosting,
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
        let scene = state.scene(visitor);
        match form.choice("do")? {
            Arrangement::Join => self.join(state, visitor, form)?,
            Arrangement::Take => self.take(state, visitor, form)?,
            Arrangement::Claim => self.claim(state, visitor, form.number("seat")?)?,
            Arrangement::Admit => self.answer_claim(state, visitor, form, true)?,
            Arrangement::Refuse => self.answer_claim(state, visitor, form, false)?,
            Arrangement::TakeHosting => self.take_hosting(state, visitor)?,
            Arrangement::PassHosting if scene.is_host => {
                self.pass_hosting(state, form.number("seat")?)?
            }
            Arrangement::Seat if scene.is_host => self.reseat(state, visitor.lang, form)?,
            Arrangement::Seat | Arrangement::PassHosting => {
                return Err(Problem::forbidden(|lang| t!(lang, "web-host-only")));
            }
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

    /// The host's choice of who plays a seat. A seat that a bot has minded goes back to its device.
    fn reseat(&self, state: &mut State<P>, lang: Language, form: &Form) -> Result<(), Problem> {
        let (seat, sitter) = (form.number("seat")?, Sitter::read::<P>(form.text("sitter")?)?);
        let &Place { holder, .. } =
            state.seating.places.get::<Seat>(seat).ok_or_else(Problem::malformed)?;
        // This is refused after the end, so it comes first.
        self.hand_over(state, lang, seat, sitter)?;
        let host = Some(state.seating.host);
        match sitter {
            Sitter::Here => self.seat(state, |seating| seating.places[seat] = Place::of(host))?,
            Sitter::Away if holder == host => {
                self.seat(state, |seating| seating.places[seat] = Place::of(None))?;
            }
            Sitter::Away | Sitter::Bot(_) => {}
        }
        Ok(())
    }

    pub(super) fn hand_over(
        &self,
        state: &mut State<P>,
        lang: Language,
        seat: Seat,
        to: Sitter,
    ) -> Result<(), Problem> {
        match to.level() {
            bot if bot == state.game().players()[seat].bot && !state.game().is_over() => Ok(()),
            bot => self.carry_out(state, |table| table.hand_over(lang, seat, bot)),
        }
    }

    /// The same people again. Whoever asks second joins the first one's rematch, or is told why not.
    fn rematch(&self, state: &mut State<P>, swap: bool) -> Result<Answer, Problem> {
        let go = |link| Answer::go(Route::Table(link, At::Page));
        if let Some(link) = state.seating.rematch {
            return match (state.seating.is_swapped, swap && P::HAS_ROLES) {
                (true, false) => Err(Problem::new(|lang| t!(lang, "web-swapped-already"))),
                (false, true) => Err(Problem::new(|lang| t!(lang, "web-rematch-already"))),
                _ => Ok(go(link)),
            };
        }
        if !state.game().is_over() {
            return Err(Problem::new(|lang| t!(lang, "web-moved-on")));
        }
        let last = state.game().head().rematch();
        let setup = seating::rematch::<P>(last, swap, self.around.next_seed());
        let seating = state.seating.again(state.game().players(), &setup.players);
        let next = state.table.keeper().next(Match::<P>::new(setup)?)?;
        let link = self.around.link(next.keeper().id, &seating)?;
        self.seat(state, |seating| {
            (seating.rematch, seating.is_swapped) = (Some(link), swap && P::HAS_ROLES)
        })?;
        Ok(go(link))
    }

    /// Stores a change of seating, and then shows it.
    pub(super) fn seat(
        &self,
        state: &mut State<P>,
        change: impl FnOnce(&mut Seating),
    ) -> Result<(), Problem> {
        let mut seating = state.seating.clone();
        change(&mut seating);
        let (link, game) = (state.link.to_string(), state.table.keeper().id);
        self.around.store.save_room(&link, game, &seating, &seating.devices())?;
        state.seating = seating;
        self.publish(state, News::None);
        Ok(())
    }
}
