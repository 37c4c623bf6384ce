//! Help, and when it marks a seat: once it has been shown, to the seat that asked for it.

use spillebord_core::{Match, Refusal, Seat};

use crate::{Hosted, Refused, Solvers};

/// Answers questions about a match. Each game adds its own. No answer holds a secret.
pub struct Coach<'a, P: Hosted> {
    /// The solvers' tables.
    pub solvers: &'a Solvers,
    pub(crate) game: &'a Match<P>,
}

/// Help for a seat. Only [`Table::show`](crate::Table::show) gives it out, and marks the seat.
#[must_use = "help marks its seat when it is shown"]
pub struct Help<T> {
    pub(crate) seat: Option<Seat>,
    pub(crate) advice: T,
}

impl<'a, P: Hosted> Coach<'a, P> {
    /// The coach for a match.
    pub fn new(game: &'a Match<P>, solvers: &'a Solvers) -> Self {
        Self { solvers, game }
    }

    /// What the coach would do in `seat`. May wait for a solver.
    pub fn hint(&self, seat: Seat) -> Result<Help<P::Hint>, Refused<P>> {
        self.help(seat, |view| P::hint(view, &mut self.game.throwaway(), self.solvers))
    }

    /// The review. May wait for a solver.
    pub fn review(&self) -> Result<P::Review, P::Error> {
        P::review(self.game, self.solvers)
    }

    /// The same, or `None` if it takes long and is no longer wanted.
    pub fn review_while(
        &self,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Result<P::Review, P::Error>> {
        P::review_while(self.game, self.solvers, is_wanted)
    }

    /// What `advise` makes of a seat's view, unless hints are off.
    pub(crate) fn help<T>(
        &self,
        seat: Seat,
        advise: impl FnOnce(&P::View<'a>) -> Result<T, Refused<P>>,
    ) -> Result<Help<T>, Refused<P>> {
        self.game.check_seat(seat)?;
        if !(self.game.hints() || self.game.is_over()) {
            return Err(Refusal::HintsOff.into());
        }
        Ok(Help { seat: Some(seat), advice: advise(&self.game.view(Some(seat)))? })
    }
}

impl<T> Help<T> {
    /// Something that anyone may see, and that marks nobody.
    pub fn free(advice: T) -> Self {
        Self { seat: None, advice }
    }

    /// The same help, put another way.
    pub fn map<U>(self, put: impl FnOnce(T) -> U) -> Help<U> {
        Help { seat: self.seat, advice: put(self.advice) }
    }
}
