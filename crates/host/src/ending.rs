//! Ending a game early takes the agreement of every person who is still in it.

use spillebord_core::{Discard, Match, MatchError, Seat};

use crate::{Hosted, Refused};

/// What an action says about ending early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It ends the game, now or soon. It is a proposal until the others have made it too.
    End,
    /// It calls that off.
    PlayOn,
}

/// A proposal to end the game. Bots wait for the answer, and any move lets it lapse.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(bound = "")]
pub struct Proposal<P: Hosted> {
    /// Who proposed it.
    pub seat: Seat,
    /// What the others are to agree to, by doing the same.
    pub action: P::Action,
    /// The people who have yet to agree.
    pub waiting_for: Vec<Seat>,
}

impl<P: Hosted> Proposal<P> {
    /// The proposal after `seat` has asked for `action`, also on behalf of the rest of its `screen`.
    pub(crate) fn seconded(
        open: Option<&Self>,
        game: &Match<P>,
        (seat, action): (Seat, P::Action),
        screen: &[Seat],
    ) -> Result<Self, Refused<P>> {
        game.check_seat(seat)?;
        game.position().clone().act(seat, &action, &mut Discard).map_err(MatchError::Rule)?;
        let mut proposal = match open {
            Some(open) if open.action == action => open.clone(),
            _ => Self { seat, action, waiting_for: people_playing(game) },
        };
        proposal.waiting_for.retain(|other| *other != seat && !screen.contains(other));
        Ok(proposal)
    }
}

/// The seats that people play, and that are still in the game.
pub(crate) fn people_playing<P: Hosted>(game: &Match<P>) -> Vec<Seat> {
    let has_say =
        |&seat: &Seat| game.players()[seat].bot.is_none() && game.position().is_playing(seat);
    (0..game.players().len()).filter(has_say).collect()
}
