//! The match in hand, whichever game it is of, and the results of its methods.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use spillebord_core::{Command, Die, Player, Seat, Waiting};
use spillebord_host::{BotTurn, Proposal, Solvers, Table};
use spillebord_text::Language;

use crate::coach::Coached;
use crate::fault::Fault;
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
#[serde(bound = "T: Serialize")]
struct Status<'a, P: Coached, T> {
    to_act: Vec<Seat>,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice_wanted: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposal: Option<&'a Proposal<P>>,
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
pub fn opened<P: Coached>(table: &Table<P>, history_broken: bool) -> Reply {
    with_status(table, Opened { game: P::GAME, players: table.game().players(), history_broken })
}

impl<P: Coached> Session for Table<P> {
    fn act(&mut self, seat: Seat, action: &str, narrate: Option<Language>) -> Reply {
        let events = self.run(command(seat, action)?)?;
        let narration = narrate.map(|lang| self.sight().narrate(lang, &events));
        with_status(self, Acted { events, narration })
    }

    fn view(&self, seat: Option<Seat>) -> Reply {
        let game = self.game();
        seat.map(|seat| game.check_seat(seat)).transpose()?;
        let can_undo = seat.is_some_and(|seat| game.can_undo(seat));
        with_status(self, Viewed { view: game.view(seat), can_undo })
    }

    fn suggest(&self, seat: Seat, bot: Option<&str>, solvers: &Solvers) -> Reply {
        let level = match bot {
            Some(name) => P::level(name).ok_or_else(|| Fault::no_such_bot(name))?,
            None => *P::LEVELS.last().expect("every game has a bot"),
        };
        reply(under("action", BotTurn::new(self.game(), seat, level)?.think(solvers)?.action))
    }

    fn hint(&mut self, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        P::hinted(self, seat, lang, solvers)
    }

    fn review(&self, solvers: &Solvers) -> Reply {
        reply(under("review", self.coach(solvers).review()?))
    }

    fn undo(&mut self, seat: Seat) -> Reply {
        let undone = self.run(Command::Undo { seat })?;
        with_status(self, under("undone", undone))
    }

    fn save(&self) -> Reply {
        reply(under("save", self.game().save()))
    }
}

fn command<P: Coached>(seat: Seat, action: &str) -> Result<Command<P>, Fault> {
    if read::<Tag>(action)?.r#type != "dice" {
        return Ok(Command::Act { seat, action: read(action)? });
    }
    let dice = read::<RealDice>(action)?.dice.into_iter().map(Die::try_from);
    Ok(Command::Dice { seat, dice: dice.collect::<Result<_, _>>()? })
}

fn with_status<P: Coached>(table: &Table<P>, result: impl Serialize) -> Reply {
    let waiting = table.game().waiting();
    reply(Status {
        to_act: waiting.seat().into_iter().collect(),
        over: table.game().is_over(),
        proposal: table.proposal(),
        dice_wanted: if let Waiting::Dice { count, .. } = waiting { Some(count) } else { None },
        result,
    })
}
