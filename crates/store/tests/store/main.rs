//! Autosave, results and files, in a real data folder.

mod autosave;
mod files;
mod results;

use std::sync::Arc;

use spillebord_core::{Command, Level, Match, Player, Setup};
use spillebord_host::{BotTurn, Hosted, Solvers};
use spillebord_store::{Store, StoredTable, Venue};
use tempfile::TempDir;

struct Folder {
    dir: TempDir,
    solvers: Solvers,
}

impl Folder {
    fn new() -> Self {
        let dir = tempfile::Builder::new().prefix("Søren og Åsa ").tempdir().unwrap();
        Self { solvers: Solvers::default(), dir }
    }

    /// The store as one more program would open it.
    fn store(&self) -> Arc<Store> {
        Arc::new(Store::open(self.dir.path()).unwrap())
    }

    fn table<P: Hosted>(&self, venue: Venue, names: &[&str], seed: u64) -> StoredTable<P> {
        let players = names.iter().map(|name| Player::person(name).unwrap()).collect();
        let setup = Setup { seed: Some(seed), ..Setup::new(P::Rules::default(), players) };
        self.store().create(venue, None, Match::new(setup).unwrap()).unwrap()
    }

    /// What the easy bot would do now.
    fn next<P: Hosted>(&self, table: &StoredTable<P>) -> Command<P> {
        let seat = table.game().waiting().seat().unwrap();
        let action = BotTurn::new(table.game(), seat, Level::Easy)
            .unwrap()
            .think(&self.solvers)
            .unwrap()
            .action;
        Command::Act { seat, action }
    }

    fn play<P: Hosted>(&self, table: &mut StoredTable<P>, moves: usize) {
        for _ in 0..moves {
            if !table.game().is_over() {
                table.run(self.next(table)).unwrap();
            }
        }
    }
}
