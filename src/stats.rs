//! `spillebord stats`.

use clap::Args;
use serde_json::{Map, json};
use spillebord_core::Name;
use spillebord_host::{Kind, with_game};
use spillebord_store::{Filter, Scope};
use spillebord_terminal::{draw, one_of, stats};
use spillebord_text::t;

use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// How many of each player's games are charted, unless `--last` says.
const CHARTED: u32 = 50;

#[derive(Args, Debug)]
pub struct Stats {
    #[arg(ignore_case = true, value_parser = one_of(&Kind::ALL))]
    game: Option<Kind>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "N")]
    last: Option<u32>,
    #[arg(long)]
    csv: bool,
}

impl Stats {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, store) = (context.lang, context.store()?);
        let player = self.player.as_deref().map(Name::new).transpose().map_err(Failure::usage)?;
        if self.csv {
            context.refuse_json()?;
            let sheet = store.csv(
                &Scope::All,
                &Filter { kind: self.game, player, last: self.last },
                lang,
            )?;
            return context.write(&String::from_utf8_lossy(&sheet));
        }
        let (mut games, mut drawn) = (Map::new(), Vec::new());
        for kind in self.game.map_or(Kind::ALL.to_vec(), |kind| vec![kind]) {
            with_game!(kind, P => {
                let players = stats::gather::<P>(&store, player.as_ref(), self.last.unwrap_or(CHARTED))?;
                drawn.push(stats::draw::<P>(lang, &players, player.is_some()));
                games.insert(kind.to_string(), json!(players));
            });
        }
        context.print(&games, || match (draw::stack(drawn), player) {
            (drawn, Some(player)) if drawn.is_empty() => {
                t!(lang, "stats-none-for", name = player)
            }
            (drawn, None) if drawn.is_empty() => t!(lang, "stats-none"),
            (drawn, None) => draw::stack([drawn, draw::dim(t!(lang, "stats-see-player"))]),
            (drawn, Some(_)) => drawn,
        })
    }
}
