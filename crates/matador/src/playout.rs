use spillebord_core::{Position as _, Random, Sink, Waiting};

use crate::position::throw;
use crate::{Action, Chance, Event, Position, Rules, Strategy};

/// The bot in each seat.
pub(crate) type Lineup = [Strategy; Rules::MAX_SEATS];

impl Position {
    /// Has bots play the game to its end, which a round limit has to guarantee.
    pub(crate) fn play_out(
        &mut self,
        bots: &Lineup,
        random: &mut Random,
        events: &mut impl Sink<Event>,
    ) {
        // Thrown a roll ahead, so that the processor needn't wait for them.
        let mut next_dice = throw(random);
        loop {
            let step = match self.waiting() {
                Waiting::Over => return,
                Waiting::Seat(seat) => match bots[seat].decide(&self.view(Some(seat))) {
                    // Most steps are rolls, and the compiler makes one straight line of this arm.
                    Some(Action::Roll) => {
                        let dice = Chance::Dice(std::mem::replace(&mut next_dice, throw(random)));
                        self.act(seat, &Action::Roll, events)
                            .and_then(|()| self.resolve(&dice, events))
                    }
                    action => self.act(seat, &action.expect("play waits for this seat"), events),
                },
                Waiting::Dice { .. } | Waiting::Draw => {
                    self.resolve(&self.sample(random).expect("play waits for chance"), events)
                }
            };
            step.expect("the bots keep the rules");
        }
    }

    /// Each seat's part of the win, of [`WHOLE_WIN`].
    pub(crate) fn spoils(&self) -> [u64; Rules::MAX_SEATS] {
        let winners = self.view(None).winners();
        std::array::from_fn(|seat| {
            if winners.contains(seat) { WHOLE_WIN / winners.len() as u64 } else { 0 }
        })
    }
}

/// A win that up to six players can share in whole parts, so that sums don't depend on their order.
pub(crate) const WHOLE_WIN: u64 = 60;
