//! Saving and loading by file name.

use super::Home;

const YATZY: &str = "yatzy play --player Ann --bot easy";

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_would() {
    for (game, before, after) in [
        ("yatzy", "|4 6|", "0|#14||"),
        ("matador", "|||", "||||"),
        ("mastermind", "1122|", "3344|"),
    ] {
        let home = Home::new();
        let line = format!("{game} play --player Ann --bot medium");
        home.play(&line, &format!("{before}save \"på vej.json\"|{after}save a.json|"));
        let line = format!("{game} play --player Bo --bot easy --seed 9");
        home.play(&line, &format!("load på vej.json|{after}save b.json|"));
        assert_eq!(home.read("a.json"), home.read("b.json"));
    }
}

#[test]
fn saving_asks_only_before_something_else_is_overwritten() {
    let home = Home::new();
    home.write("letter.txt", "Dear Bo");
    let screen = home.play(YATZY, "|save||0|save||save letter.txt||");
    assert_eq!((screen.count("Saved in yatzy.json"), screen.count("Overwrite it?")), (2, 1));
    assert_eq!(home.read("letter.txt"), "Dear Bo");
    home.play(&format!("{YATZY} --seed 2"), "|save||y|").shows(&["Overwrite it?", "Saved"]);
}

#[test]
fn a_bad_file_names_its_cause_and_the_game_in_hand_goes_on() {
    let home = Home::new();
    home.play(YATZY, "|#14|save good.json|");
    home.play("mastermind play --player Ann", "save other.json|");
    let good = home.read("good.json");
    home.write("cut.json", &good[..good.len() / 2]);
    home.write("newer.json", good.replace("\"format\": 2", "\"format\": 99"));
    home.write("edited.json", good.replace("\"chance\": 16", "\"chance\": 31"));
    home.write("garbled.json", good.replace("\"players\":", "\"players\""));
    home.write("picture.png", b"\x89PNG\r\n");
    home.write("letter.txt", "Dear Bo");
    for (file, cause) in [
        ("missing.json", "There is no such file"),
        ("cut.json", "The saved game is empty or cut short"),
        ("newer.json", "The game was saved by a newer Spillebord"),
        ("edited.json", "The saved game can't have happened"),
        ("garbled.json", "The saved game is damaged at line"),
        ("other.json", "This is a save of another game: mastermind"),
        ("picture.png", "This is not a saved game"),
        ("letter.txt", "This is not a saved game"),
    ] {
        let complaint = format!("{file}: {cause}");
        home.play(YATZY, &format!("|load {file}|#6|")).shows(&[&complaint, "Ann scores 6"]);
        home.refusal(&format!("yatzy play --load {file}"), 1).shows(&[&complaint]);
        home.refusal(&format!("yatzy review {file}"), 1).shows(&[&complaint]);
    }
    home.play(YATZY, "|save nowhere/a.json|#6|").shows(&["no such file or folder", "Ann scores 6"]);
}

#[test]
fn a_file_that_has_been_through_a_windows_editor_loads_the_same() {
    let home = Home::new();
    home.play(YATZY, "|#14|save plain.json|");
    let plain = home.read("plain.json");
    let edited = format!("\u{feff}{}", plain.replace("  ", "\t").replace('\n', "\r\n"));
    home.write("utf-8.json", &edited);
    home.write("utf-16.json", edited.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for file in ["utf-8.json", "utf-16.json"] {
        home.play(&format!("yatzy play --load {file}"), "save||");
        assert_eq!(home.read(file), plain);
    }
}

#[test]
#[cfg(unix)]
fn a_path_is_found_however_a_terminal_drops_it() {
    let home = Home::new();
    home.play(YATZY, "|save Ann's (2).json|");
    for dropped in [r"Ann\'s\ \(2\).json ", r"'Ann'\''s (2).json'", "\"Ann's (2).json\""] {
        home.play(YATZY, &format!("load {dropped}|#6|")).shows(&["Ann scores 6"]);
    }
}
