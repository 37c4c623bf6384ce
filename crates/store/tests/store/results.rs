use spillebord_core::Command;
use spillebord_mastermind::Position as Mastermind;
use spillebord_store::{Scope, Venue};
use spillebord_yatzy::Position as Yatzy;

use crate::Folder;

#[test]
fn results_add_up_whatever_the_venue_and_letter_case() {
    let folder = Folder::new();
    let games = [(Venue::Terminal, "Åsa", 1), (Venue::Browser, "ÅSA", 2)];
    let totals = games.map(|(venue, name, seed)| {
        let mut table = folder.table::<Yatzy>(venue, &[name], seed);
        table.run(Command::Hint { seat: 0 }).unwrap();
        folder.play(&mut table, 99);
        table.keeper().appraise(table.game(), &folder.solvers).unwrap();
        // Opening the finished game again must not count it twice.
        folder.store().create(venue, None, (**table.game()).clone()).unwrap();
        table.game().view(None).standings()[0].score
    });
    let [record] = &folder.store().records::<Yatzy>(&Scope::All).unwrap()[..] else {
        panic!("one player")
    };
    assert_eq!((record.games, record.wins, record.hinted_games), (2, 0, 2));
    assert_eq!((record.best, record.best_hinted), (totals.into_iter().max(), true));
    assert_eq!(record.mean, (totals[0] + totals[1]) as f64 / 2.0);
    let history = folder.store().history::<Yatzy>(&Scope::All, record, 9).unwrap();
    assert_eq!(history.iter().map(|game| game.score).collect::<Vec<_>>(), totals);
    assert!(history.iter().all(|game| game.points_lost > Some(0.0)));
}

#[test]
fn undoing_the_last_move_withdraws_the_result() {
    let folder = Folder::new();
    let mut table = folder.table::<Yatzy>(Venue::Terminal, &["Ada", "Bo"], 1);
    folder.play(&mut table, 199);
    let wins = || {
        folder
            .store()
            .records::<Yatzy>(&Scope::All)
            .unwrap()
            .iter()
            .map(|r| r.wins)
            .collect::<Vec<_>>()
    };
    assert_eq!(wins(), [1, 0]);
    table.run(Command::Undo { seat: 1 }).unwrap();
    assert!(wins().is_empty());
}

#[test]
fn in_mastermind_the_fewest_guesses_are_the_record() {
    let folder = Folder::new();
    let guesses = [1, 2, 3, 4].map(|seed| {
        let mut table = folder.table::<Mastermind>(Venue::Terminal, &["Ada"], seed);
        folder.play(&mut table, 99);
        table.game().view(None).score().unwrap() as i64
    });
    assert_ne!(guesses.iter().min(), guesses.iter().max());
    let record = &folder.store().records::<Mastermind>(&Scope::All).unwrap()[0];
    assert_eq!((record.best.as_ref(), record.best_hinted), (guesses.iter().min(), false));
}

#[test]
fn a_later_tie_does_not_take_the_record() {
    let folder = Folder::new();
    for name in ["Bo", "Ada", "Cy"] {
        folder.play(&mut folder.table::<Yatzy>(Venue::Terminal, &[name], 1), 99);
    }
    let records = folder.store().records::<Yatzy>(&Scope::All).unwrap();
    assert!(records.iter().all(|record| record.best == records[0].best));
    assert_eq!(spillebord_host::record_holder(&records).unwrap().name, "Bo");
}
