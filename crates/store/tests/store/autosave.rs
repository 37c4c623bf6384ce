use rusqlite::Connection;
use spillebord_core::Command;
use spillebord_host::{Kind, with_game};
use spillebord_store::{Store, StoreError, StoredTable, TableError, Venue};
use spillebord_yatzy::Position as Yatzy;

use crate::Folder;

fn database(folder: &Folder) -> Connection {
    Connection::open(folder.dir.path().join("spillebord.sqlite")).unwrap()
}

fn resume(folder: &Folder, venue: Venue, id: i64) -> StoredTable<Yatzy> {
    folder.store().resume(venue, id).unwrap().0
}

#[test]
fn every_game_resumes_where_it_was() {
    let folder = Folder::new();
    for kind in Kind::ALL {
        with_game!(kind, P => {
            let mut table = folder.table::<P>(Venue::Terminal, &["Ada", "Bo"], 1);
            assert_eq!(folder.store().open_games(Venue::Terminal, kind, 9), Ok(vec![]));
            folder.play(&mut table, 3);
            let open = folder.store().open_games(Venue::Terminal, kind, 9).unwrap();
            let (resumed, broken) = folder.store().resume::<P>(Venue::Terminal, open[0].id).unwrap();
            assert_eq!((resumed.game(), broken), (table.game(), false));
            let last = folder.store().last_setup::<P>(Venue::Terminal).unwrap().unwrap();
            assert_eq!(last.players, table.game().players());
        });
    }
}

#[test]
fn an_undo_is_saved_too() {
    let folder = Folder::new();
    let mut table = folder.table::<Yatzy>(Venue::Terminal, &["Ada"], 1);
    while !table.game().can_undo(0) {
        folder.play(&mut table, 1);
    }
    table.run(Command::Undo { seat: 0 }).unwrap();
    assert_eq!(resume(&folder, Venue::Terminal, table.keeper().id).game(), table.game());
}

#[test]
fn two_terminals_on_one_game_both_keep_theirs() {
    let folder = Folder::new();
    let mut first = folder.table::<Yatzy>(Venue::Terminal, &["Ada"], 1);
    let mut second = resume(&folder, Venue::Terminal, first.keeper().id);
    folder.play(&mut first, 5);
    folder.play(&mut second, 2);
    assert_ne!(first.keeper().id, second.keeper().id);
    for table in [first, second] {
        assert_eq!(resume(&folder, Venue::Terminal, table.keeper().id).game(), table.game());
    }
}

#[test]
fn a_server_that_was_overtaken_is_told() {
    let folder = Folder::new();
    let mut first = folder.table::<Yatzy>(Venue::Browser, &["Ada"], 1);
    let mut second = resume(&folder, Venue::Browser, first.keeper().id);
    folder.play(&mut first, 1);
    assert_eq!(second.run(folder.next(&second)), Err(TableError::NotSaved(StoreError::Overtaken)));
}

#[test]
fn a_move_that_cannot_be_written_is_not_made() {
    let folder = Folder::new();
    let mut table = folder.table::<Yatzy>(Venue::Terminal, &["Ada"], 1);
    let before = (**table.game()).clone();
    let failing = "CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'no'); END";
    database(&folder).execute_batch(failing).unwrap();
    assert!(matches!(table.run(folder.next(&table)), Err(TableError::NotSaved(_))));
    assert_eq!(table.game().as_ref(), &before);
    assert_eq!(resume(&folder, Venue::Terminal, table.keeper().id).game().as_ref(), &before);
}

#[test]
fn a_newer_or_damaged_database_is_left_alone() {
    let (newer, damaged) = (Folder::new(), Folder::new());
    database(&newer).execute_batch("PRAGMA user_version = 999").unwrap();
    assert_eq!(Store::open(newer.dir.path()).err(), Some(StoreError::TooNew));
    let path = damaged.dir.path().join("spillebord.sqlite");
    std::fs::write(&path, [7; 4096]).unwrap();
    assert_eq!(Store::open(damaged.dir.path()).err(), Some(StoreError::Damaged));
    assert_eq!(std::fs::read(path).unwrap(), [7; 4096]);
}

#[test]
fn programs_may_start_together_on_a_new_folder() {
    let folder = Folder::new();
    let start = || folder.table::<Yatzy>(Venue::Terminal, &["Ada"], 1).keeper().id;
    let mut ids =
        std::thread::scope(|s| [(); 4].map(|()| s.spawn(start)).map(|t| t.join().unwrap()));
    ids.sort();
    assert_eq!(ids, [1, 2, 3, 4]);
}
