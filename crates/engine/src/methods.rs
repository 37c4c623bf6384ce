//! The methods, and their params.

use std::convert::Infallible;

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::value::RawValue;
use spillebord_core::{Loaded, Match, Player, RuleSet, Seat, Setup};
use spillebord_host::{Kind, Table, with_game};

use crate::coach::Coached;
use crate::fault::Fault;
use crate::rpc::{Reply, read};
use crate::session::opened;
use crate::{Engine, MAX_PARAMS_BYTES};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct New<'a> {
    game: Kind,
    players: Vec<String>,
    #[serde(borrow, default)]
    rules: Option<&'a RawValue>,
    #[serde(default)]
    seed: Option<Seed>,
    #[serde(default)]
    real_dice: Option<bool>,
    #[serde(default)]
    hints: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Load<'a> {
    #[serde(borrow)]
    save: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Act<'a> {
    seat: Seat,
    #[serde(borrow)]
    action: &'a RawValue,
    #[serde(default)]
    narrate: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Look {
    #[serde(default)]
    seat: Option<Seat>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Suggest {
    seat: Seat,
    #[serde(default)]
    bot: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ForSeat {
    seat: Seat,
}

/// A number, or its digits as text, because JavaScript rounds large numbers.
struct Seed(u64);

impl Engine {
    pub(crate) fn call(&mut self, method: &str, params: &str) -> Reply {
        if params.len() > MAX_PARAMS_BYTES && method != "load" {
            return Err(Fault::params_too_long());
        }
        let session = self.session.as_deref_mut().ok_or_else(Fault::no_match);
        match method {
            "new" => {
                let new: New = read(params)?;
                with_game!(new.game, P => self.begin::<P>(new))
            }
            "load" => {
                let save = read::<Load>(params)?.save.get();
                with_game!(Kind::of_save::<Infallible>(save)?, P => self.load::<P>(save))
            }
            "act" => {
                let Act { seat, action, narrate } = read(params)?;
                session?.act(seat, action.get(), narrate.then_some(self.lang))
            }
            "view" => read(params).and_then(|Look { seat }| session?.view(seat)),
            "suggest" => {
                let Suggest { seat, bot } = read(params)?;
                session?.suggest(seat, bot.as_deref(), &self.solvers)
            }
            "hint" => {
                let ForSeat { seat } = read(params)?;
                session?.hint(seat, self.lang, &self.solvers)
            }
            "review" => session?.review(&self.solvers),
            "undo" => read(params).and_then(|ForSeat { seat }| session?.undo(seat)),
            "save" => session?.save(),
            _ => Err(Fault::no_such_method(method)),
        }
    }

    fn begin<P: Coached>(&mut self, new: New) -> Reply {
        let rules = P::Rules::check(read(new.rules.map_or("{}", RawValue::get))?)?;
        let players = new.players.iter().map(|name| Player::person(name));
        let usual = Setup::new(rules, players.collect::<Result<_, _>>()?);
        let game = Match::<P>::new(Setup {
            seed: new.seed.map(|Seed(seed)| seed).or(self.seed),
            real_dice: new.real_dice.unwrap_or(usual.real_dice),
            hints: new.hints.unwrap_or(usual.hints),
            ..usual
        })?;
        self.open(game, false)
    }

    fn load<P: Coached>(&mut self, save: &str) -> Reply {
        let Loaded { game, history_broken } = Match::<P>::load(save)?;
        self.open(game, history_broken)
    }

    fn open<P: Coached>(&mut self, game: Match<P>, history_broken: bool) -> Reply {
        let table = Table::new(game, ());
        let reply = opened(&table, history_broken);
        self.session = Some(Box::new(table));
        reply
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let seed = <&RawValue>::deserialize(from)?.get().trim_matches('"').parse().map(Self);
        seed.map_err(|_| D::Error::custom(format!("a seed is 0 to {}", u64::MAX)))
    }
}
