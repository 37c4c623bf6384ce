//! What each released version stored, kept in `tests/stored`, opens whole and plays on.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use spillebord_core::{Die, Level, Waiting};
use spillebord_host::{BotTurn, Hosted, Kind, Solvers, with_game};
use spillebord_store::files;
use walkdir::WalkDir;

use crate::serve::client::{Server, between};
use crate::terminal::Home;

const DATABASE: &str = "spillebord.sqlite";

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")
}

/// A home whose data folder holds a database of version 1.
fn first_database(file: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    fs::copy(stored().join("1").join(file), home.path("data").join(DATABASE)).unwrap();
    home
}

/// Whether `now` has everything that `then` had. A later version may add keys.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, then)| keeps(&now[key], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

fn open_and_finish<P: Hosted>(path: &Path, mut document: Value) {
    let loaded = files::load::<P>(path).unwrap();
    assert!(!loaded.history_broken, "{path:?}");
    let mut game = loaded.game;
    document.as_object_mut().unwrap().remove("format");
    assert!(keeps(&json!(game.save()), &document), "{path:?}");

    let (solvers, mut faces) = (Solvers::default(), Die::ALL.into_iter().cycle());
    while let Some(seat) = game.waiting().seat() {
        match game.waiting() {
            Waiting::Dice { count, .. } => {
                game.enter_dice(seat, &faces.by_ref().take(count).collect::<Vec<_>>())
            }
            _ => game.act(
                seat,
                BotTurn::new(&game, seat, Level::Easy).unwrap().think(&solvers).unwrap().action,
            ),
        }
        .unwrap();
    }
    assert!(game.is_over() && !game.position().scores(game.players()).is_empty(), "{path:?}");
}

#[test]
fn every_saved_game_opens_whole_and_is_played_to_its_end() {
    let paths = WalkDir::new(stored()).into_iter().map(|entry| entry.unwrap().into_path());
    let saves: Vec<_> = paths.filter(|path| path.extension() == Some("json".as_ref())).collect();
    assert!(saves.len() >= 6);
    for path in saves {
        let text = fs::read_to_string(&path).unwrap();
        let document = serde_json::from_str(&text).unwrap();
        with_game!(Kind::of_save::<()>(&text).unwrap(), P => open_and_finish::<P>(&path, document));
    }
}

#[test]
fn the_terminal_resumes_its_games() {
    let home = first_database(DATABASE);
    home.play("yatzy play", "1|chance|").shows(&["Søren, Åsa and 李", "Åsa scores 16 in Chance"]);
    home.play("matador play", "1|2|").shows(&["Søren declines", "Åsa · Round 17/60"]);
    home.play("mastermind play", "1|81475|").shows(&["588 codes fit", "5 black"]);
}

#[test]
fn the_browser_has_its_table_with_everyone_in_their_seat() {
    let home = first_database(DATABASE);
    let server = Server::on(&home.path("data"), &[]);
    let (anna, bo) = (server.device(1), server.device(2));
    let table = format!("/t/{}", between(&anna.get("/").ok(), "href=\"/t/", "\""));
    assert_eq!(anna.revision(&table), 3);
    assert_ne!(anna.act(&table, "do=roll").status, 200);
    bo.act(&table, "do=roll").ok();
}

#[test]
fn the_results_are_all_there_and_new_ones_join_them() {
    let home = first_database(DATABASE);
    home.play("mastermind play --player Søren", "1122|3344|5566|6151|");
    let results = json!({
        "yatzy": [{"name": "Åsa", "rules": {"order": "forced"}, "games": 1, "best": 55}],
        "matador": [
            {"bot": "expert", "wins": 1, "best": 37050},
            {"bot": "easy", "wins": 0, "best": 34950},
        ],
        "mastermind": [{"name": "Søren", "games": 2, "mean": 3.0, "best": 2}],
    });
    let found = home.json("stats");
    assert!(keeps(&found, &results), "{found}");
    assert_eq!(found["yatzy"][0]["mean_points_lost"].as_f64().map(f64::round), Some(67.0));
}

/// Åsa's game was finished three times, and Ida's pad was edited. Ida and Ole stopped before the
/// first roll, and a bot stood in for Eva. Ann gave up, and "Player 1" gave no name.
#[test]
fn results_that_were_misfiled_are_mended() {
    let home = first_database("misfiled.sqlite");
    let results = json!({
        "yatzy": [
            {"name": "Åsa", "games": 1, "hinted_games": 0},
            {"name": "Ida", "games": 1, "best_hinted": true},
        ],
        "matador": [
            {"name": "Bo", "games": 2, "stopped_games": 2},
            {"name": "Ida", "wins": 0, "best_stopped": true},
            {"name": "Ole", "wins": 0, "best_stopped": true},
            {"name": "Ann", "games": 1, "wins": 0},
            {"name": "Eva", "bot": null, "hinted_games": 1},
        ],
        "mastermind": [{"name": "Ann", "games": 1, "best": null}],
    });
    let found = home.json("stats");
    assert!(keeps(&found, &results), "{found}");
}

#[test]
fn a_released_database_is_a_backup_too() {
    let (upgraded, restored) = (first_database("misfiled.sqlite"), Home::new());
    fs::copy(stored().join("1/misfiled.sqlite"), restored.path("old")).unwrap();
    restored.json("restore old");
    assert_eq!(restored.json("stats"), upgraded.json("stats"));
    assert_eq!(restored.json("restore old"), json!({"games": 0, "results": 0}));
}
