//! The match in hand, whichever game it is of, and the results of its methods.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use spillebord_core::{Command, Die, Match, Player, Refusal, Seat, Waiting};
use spillebord_table::Solvers;
use spillebord_text::Language;

use crate::fault::Fault;
use crate::games::Served;
use crate::rpc::{Reply, read, reply, under};

/// The methods that need a match, without its type.
pub trait Session {
    fn act(&mut self, seat: Seat, action: &str, narrate: Option<Language>) -> Reply;
    fn view(&self, seat: Option<Seat>) -> Reply;
    fn suggest(&self, seat: Seat, bot: Option<&str>, solvers: &Solvers) -> Reply;
    fn hint(&mut self, seat: Seat, lang: Language, solvers: &Solvers) -> Reply;
    fn review(&self, solvers: &Solvers) -> Reply;
    fn undo(&mut self, seat: Seat) -> Reply;
    fn save(&self) -> Reply;
}

/// Who play waits for, beside a method's own result.
#[derive(Serialize)]
struct Status<T> {
    to_act: Vec<Seat>,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice_wanted: Option<usize>,
    #[serde(flatten)]
    result: T,
}

#[derive(Serialize)]
struct Opened<'a> {
    game: &'a str,
    players: &'a [Player],
    history_broken: bool,
}

#[derive(Serialize)]
struct Acted<E> {
    events: Vec<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    narration: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Viewed<V> {
    view: V,
    can_undo: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "an action")]
struct Tag {
    r#type: String,
}

/// The one action that is no game's own: how real dice fell.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RealDice {
    #[serde(rename = "type")]
    _tag: IgnoredAny,
    dice: Vec<u8>,
}

/// The result of `new` and `load`.
pub fn opened<P: Served>(game: &Match<P>, history_broken: bool) -> Reply {
    with_status(game, Opened { game: P::GAME, players: game.players(), history_broken })
}

impl<P: Served> Session for Match<P> {
    fn act(&mut self, seat: Seat, action: &str, narrate: Option<Language>) -> Reply {
        let events = self.run(command(seat, action)?)?;
        let narration = narrate.map(|lang| {
            let sentence = |event| P::narrate(lang, event, self.rules(), self.players());
            events.iter().filter_map(sentence).collect()
        });
        with_status(self, Acted { events, narration })
    }

    fn view(&self, seat: Option<Seat>) -> Reply {
        seat.map(|seat| self.check_seat(seat)).transpose()?;
        let can_undo = seat.is_some_and(|seat| self.can_undo(seat));
        with_status(self, Viewed { view: self.view(seat), can_undo })
    }

    fn suggest(&self, seat: Seat, bot: Option<&str>, solvers: &Solvers) -> Reply {
        let level = match bot {
            Some(name) => P::level(name).ok_or_else(|| Fault::no_such_bot(name))?,
            None => *P::LEVELS.last().expect("every game has a bot"),
        };
        reply(under("action", P::suggest(self, seat, level, solvers)?))
    }

    fn hint(&mut self, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        // A seat is marked only once it has its hint, and a refused one waits for no solver.
        self.check_seat(seat)?;
        if !self.hints() {
            return Err(Refusal::HintsOff.into());
        }
        if self.waiting() != Waiting::Seat(seat) {
            return Err(Refusal::NothingToDecide.into());
        }
        let hint = P::hint(self, seat, lang, solvers)?;
        self.run(Command::Hint { seat })?;
        Ok(hint)
    }

    fn review(&self, solvers: &Solvers) -> Reply {
        P::review(self, solvers)
    }

    fn undo(&mut self, seat: Seat) -> Reply {
        let undone = self.undo(seat)?;
        with_status(self, under("undone", undone))
    }

    fn save(&self) -> Reply {
        reply(under("save", self.save()))
    }
}

fn command<P: Served>(seat: Seat, action: &str) -> Result<Command<P>, Fault> {
    if read::<Tag>(action)?.r#type != "dice" {
        return Ok(Command::Act { seat, action: read(action)? });
    }
    let dice = read::<RealDice>(action)?.dice.into_iter().map(Die::try_from);
    Ok(Command::Dice { seat, dice: dice.collect::<Result<_, _>>()? })
}

fn with_status<P: Served>(game: &Match<P>, result: impl Serialize) -> Reply {
    let waiting = game.waiting();
    reply(Status {
        to_act: waiting.seat().into_iter().collect(),
        over: game.is_over(),
        dice_wanted: if let Waiting::Dice { count, .. } = waiting { Some(count) } else { None },
        result,
    })
}
