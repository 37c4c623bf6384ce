use spillebord_core::{MAX_SAVE_BYTES, Match, Reason, Restart};

use crate::race::{Move, Race, race};

fn two_steps() -> Match<Race> {
    let mut game = race(None, true);
    game.act(0, Move::Step).unwrap();
    game.act(1, Move::Step).unwrap();
    game
}

#[test]
fn a_file_that_cannot_be_opened_names_the_cause() {
    let json = two_steps().save().to_json();
    let cases = [
        (String::new(), "save-truncated"),
        (json[..json.len() / 2].to_owned(), "save-truncated"),
        ("Dear diary".to_owned(), "not-a-save"),
        (r#"{"name": "package"}"#.to_owned(), "not-a-save"),
        (json.replace("Step", "Leap"), "save-damaged"),
        (json.replace(r#""format": 2"#, r#""format": 3"#), "save-too-new"),
        (json.replace("race", "chess"), "other-game"),
        (json.replace(r#""turn": 0"#, r#""turn": 9"#), "save-impossible"),
        (json.replace("Bo", "ada"), "save-impossible"),
        (json.clone() + &" ".repeat(MAX_SAVE_BYTES), "save-too-large"),
    ];
    for (text, reason) in cases {
        assert_eq!(Match::<Race>::load(&text).unwrap_err().reason(), reason);
    }
}

#[test]
fn a_huge_part_is_refused_unread() {
    let json = two_steps().save().to_json();
    for key in [r#""name":"#, r#""turn":"#, r#""by":"#] {
        let padded = json.replacen(key, &format!(r#""x": [{}0], {key}"#, "0,".repeat(150_000)), 1);
        let refusal = Match::<Race>::load(&padded).unwrap_err().to_string();
        assert!(refusal.contains("a part has at most 256 kB"), "{key} {refusal}");
    }
}

#[test]
fn a_windows_editor_changes_nothing() {
    let game = two_steps();
    let edited = format!("\u{feff}{}", game.save().to_json().replace('\n', "\r\n\t"));
    assert_eq!(Match::load(&edited).unwrap().game, game);
}

#[test]
fn a_history_that_does_not_replay_is_kept_and_undo_starts_after_it() {
    let mut saved = two_steps().save();
    saved.position.places[0] = 10;
    let loaded = Match::restore(saved).unwrap();
    assert!(loaded.history_broken && !loaded.game.can_undo(0));

    let mut game = loaded.game;
    game.act(0, Move::Step).unwrap();
    let mut again = Match::<Race>::load(&game.save().to_json()).unwrap();
    assert!(!again.history_broken && !again.game.replays_from_start());
    assert_eq!((again.game.history().len(), again.game.events()), (3, vec![1]));
    again.game.undo(0).unwrap();
    assert_eq!(again.game.position().places, [10, 1]);
}

#[test]
fn a_game_shared_in_play_has_no_generator_and_is_reseeded() {
    let game = two_steps();
    let shared = game.share().unwrap().to_json();
    assert!(!shared.contains("seed"));
    let opened = Match::<Race>::load(&shared).unwrap().game;
    assert_eq!(opened.position(), game.position());
    assert_ne!(opened.head().generator, game.head().generator);
}

#[test]
fn a_game_too_long_for_a_file_is_saved_without_its_oldest_steps() {
    let mut saved = two_steps().save();
    let (steps, ending) = (1_400_000, saved.history.clone());
    saved.history = vec![ending[0].clone(); steps];
    saved.history.extend(ending.clone());
    saved.restart = Some(Restart { after: steps, position: race(None, true).position().clone() });
    let game = Match::restore(saved).unwrap().game;
    let loaded = Match::<Race>::load(&game.save().to_json().replace('\n', "\r\n")).unwrap();
    assert_eq!((loaded.game.position(), loaded.history_broken), (game.position(), false));
    assert!(loaded.game.history().len() < steps && loaded.game.history().ends_with(&ending));
}
