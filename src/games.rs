//! `spillebord games`.

use clap::Subcommand;
use serde_json::json;
use spillebord_host::{Kind, with_game};
use spillebord_store::{GameId, ListedGame, Scope, Venue};
use spillebord_terminal::draw::Grid;
use spillebord_terminal::one_of;
use spillebord_text::{Language, Say, t};

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Debug, Subcommand)]
pub enum Command {
    List {
        #[arg(ignore_case = true, value_parser = one_of(&Kind::ALL))]
        game: Option<Kind>,
        #[arg(long, value_name = "N", default_value_t = 20)]
        last: u32,
    },
    Log {
        number: GameId,
    },
    Delete {
        number: GameId,
        #[arg(long)]
        yes: bool,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, store) = (context.lang, context.store()?);
        match self {
            Self::List { game, last } => {
                let games = store.games(&Scope::All, game, GameId::MAX, last)?;
                context.print(&json!({ "games": games }), || list(lang, &games))
            }
            Self::Log { number } => {
                let lines = with_game!(store.game(&Scope::All, number)?.kind, P => {
                    let (table, _) = store.resume::<P>(Venue::Terminal, number)?;
                    table.sight().log(lang, &table.game().events())
                });
                context.print(&json!({ "log": lines }), || lines.join("\n"))
            }
            Self::Delete { number, yes } => {
                let game = store.game(&Scope::All, number)?;
                context.insist(t!(lang, "data-delete-sure", game = game.say(lang)), yes)?;
                store.delete_game(&Scope::All, number)?;
                context.print(&json!({ "deleted": game }), || t!(lang, "data-deleted"))
            }
        }
    }
}

fn list(lang: Language, games: &[ListedGame]) -> String {
    let mut grid = Grid::default().left(&[1, 2]).wrapping();
    for game in games.iter().rev() {
        let state = if game.is_over {
            String::new()
        } else {
            format!(" ({})", t!(lang, "data-unfinished"))
        };
        grid.row([game.id.to_string(), game.updated.clone(), game.say(lang) + &state]);
    }
    if games.is_empty() { t!(lang, "data-no-games") } else { grid.to_string() }
}
