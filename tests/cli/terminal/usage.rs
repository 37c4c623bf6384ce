//! Help, completions, and command lines that are wrong.

use super::{Home, LANGUAGES};

/// Checks a command's help and that of the commands under it, and returns how many there are.
fn check_help(home: &Home, command: &str) -> usize {
    let pages = LANGUAGES.map(|lang| home.play(&format!("--lang {lang} {command} --help"), "").0);
    let english = &pages[0];
    for page in &pages[1..] {
        let words = ["Usage", "Options", "OPTIONS", "Commands", "default", "values", " the "];
        assert!(!words.iter().any(|word| page.contains(word)), "{page}");
    }
    let lines: Vec<_> = english.lines().collect();
    let is_continued = |line: &str| line.starts_with("          ");
    for (line, next) in lines.iter().zip(&lines[1..]).filter(|(line, _)| line.starts_with("  ")) {
        let is_entry = line.trim_start().starts_with(['-', '<']) && !is_continued(line);
        let is_described = line.trim().contains("  ") || is_continued(next);
        assert!(!is_entry || is_described, "{command}: {line} has no message");
    }
    let listed = lines.iter().skip_while(|&&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = listed.map(|line| line.trim().split_once("  ").expect("it has a message").0);
    let below = names.filter(|&name| name != "help");
    1 + below.map(|name| check_help(home, &format!("{command} {name}"))).sum::<usize>()
}

#[test]
fn every_command_and_flag_has_help_in_every_language() {
    let home = Home::new();
    assert!(check_help(&home, "") > 20);
    home.play("--lang da yatzy simulate -h", "").shows(&[
        "Brug: spillebord yatzy simulate [FLAG]",
        "--bot <NIVEAU> Hvem der spiller dem [valg: easy, medium, perfect] [standard: perfect]",
    ]);
}

#[test]
fn bad_usage_is_exit_2_with_the_cause_in_the_users_language() {
    let home = Home::new();
    for (line, cause) in [
        ("yatzy", "A command is missing. The choices are: play,"),
        ("yatzy plya", "Did you mean play?"),
        ("yatzy play --sheet big", "The choices are: nordic, compact, maxi."),
        ("yatzy play --json", "no --json"),
        ("yatzy play --real-dice=1", "--real-dice takes no value"),
        ("yatzy play --bot expert", "no bot called expert"),
        ("yatzy play --load a --sheet maxi", "its own rules"),
        ("yatzy play --load a --player Ann", "can't be used with"),
        ("mastermind play --real-dice", "not a command or a flag here"),
        ("mastermind play --pegs 11", "10"),
        ("matador play --player Ann", "2 to 6"),
        ("matador review --lang sv", "<FIL>"),
        ("matador play --start-cash mange --lang da", "ikke en gyldig værdi"),
    ] {
        home.refusal(line, 2).shows(&[cause]);
    }
}

#[test]
fn completions_know_the_flags_and_speak_the_language() {
    let run = Home::new().run("completions fish --lang nb", "").success();
    let script = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    assert!(script.contains("-l real-dice -d 'Kast egne terninger"), "{script}");
}

#[test]
#[cfg(target_os = "linux")]
fn lc_all_overrides_lang() {
    for (all, word) in
        [("", "Spil"), ("C", "Play"), ("de_DE.UTF-8", "Play"), ("sv_SE.UTF-8", "Spela")]
    {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_spillebord"));
        let run = command
            .env_clear()
            .envs([("LANG", "da_DK.UTF-8"), ("LC_ALL", all)])
            .args(["yatzy", "play", "--help"])
            .assert();
        assert!(run.get_output().stdout.starts_with(format!("{word} ").as_bytes()), "{all}");
    }
}
