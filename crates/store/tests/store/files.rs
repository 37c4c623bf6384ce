use std::fs;

use spillebord_store::files::{holds_something_else, load, write};
use spillebord_store::{FileError, Venue};
use spillebord_text::{Language::English, Say};
use spillebord_yatzy::Position as Yatzy;

use crate::Folder;

#[test]
fn a_game_loads_the_same_from_utf_8_and_utf_16() {
    let folder = Folder::new();
    let mut table = folder.table::<Yatzy>(Venue::Terminal, &["Søren", "李"], 1);
    folder.play(&mut table, 9);
    let path = folder.dir.path().join("æøå.json");
    write(&path, table.game().save().to_json().as_bytes()).unwrap();
    let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(&load::<Yatzy>(&path).unwrap().game, table.game().as_ref());
    }
    fs::write(&path, b"{\"name\": \"S\xf8ren\"}").unwrap();
    assert!(matches!(load::<Yatzy>(&path), Err(FileError::NotText)));
    let missing = load::<Yatzy>(&path.with_extension("gone")).unwrap_err();
    assert_eq!(missing.say(English), "There is no such file or folder.");
}

#[test]
fn only_an_earlier_moment_of_the_same_game_is_overwritten_unasked() {
    let folder = Folder::new();
    let path = folder.dir.path().join("game.json");
    let [mut table, mut other] =
        [1, 2].map(|seed| folder.table::<Yatzy>(Venue::Terminal, &["Ada"], seed));
    let start = (**table.game()).clone();
    assert!(!holds_something_else(&path, &start));
    folder.play(&mut table, 3);
    write(&path, table.game().save().to_json().as_bytes()).unwrap();
    folder.play(&mut table, 3);
    folder.play(&mut other, 6);
    assert!(!holds_something_else(&path, table.game()));
    assert!(holds_something_else(&path, other.game()) && holds_something_else(&path, &start));
}
