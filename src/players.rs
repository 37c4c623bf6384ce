//! `spillebord players`.

use clap::Subcommand;
use serde_json::json;
use spillebord_core::Name;
use spillebord_store::{Person, Scope};
use spillebord_terminal::draw::Grid;
use spillebord_text::t;

use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Debug, Subcommand)]
pub enum Command {
    List,
    Rename {
        old: String,
        new: String,
    },
    Forget {
        name: String,
        #[arg(long)]
        yes: bool,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, store) = (context.lang, context.store()?);
        // A name that is stored may be one that couldn't be given today.
        let stored = |name: String| Name::try_from(name).map_err(Failure::usage);
        match self {
            Self::List => {
                let people = store.people(&Scope::All)?;
                let mut grid = Grid::new(t!(lang, ["stats-player", "stats-games"]));
                for Person { name, games } in &people {
                    grid.row([name.clone(), lang.number(*games as i64)]);
                }
                let text =
                    || if people.is_empty() { t!(lang, "stats-none") } else { grid.to_string() };
                context.print(&json!({ "players": people }), text)
            }
            Self::Rename { old, new } => {
                let (old, new) = (stored(old)?, Name::new(&new).map_err(Failure::usage)?);
                let count = store.rename(&Scope::All, &old, &new)?;
                context.print(&json!({ "results": count }), || {
                    t!(lang, "data-renamed", old = old, new = new, count = count)
                })
            }
            Self::Forget { name, yes } => {
                let name = stored(name)?;
                context.insist(t!(lang, "data-forget-sure", name = name), yes)?;
                let count = store.forget(&Scope::All, lang, &name)?;
                context.print(&json!({ "results": count }), || {
                    t!(lang, "data-forgotten", name = name, count = count)
                })
            }
        }
    }
}
