use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use regex::Regex;
use spillebord_text::Language;
use walkdir::WalkDir;

/// The text of every file with this extension under a folder of the workspace.
fn texts(folder: &str, extension: &str) -> String {
    WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder))
        .into_iter()
        .filter_entry(|entry| !["target", "node_modules"].iter().any(|&n| entry.file_name() == n))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| fs::read_to_string(path).unwrap() + "\n")
        .collect()
}

fn captured(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's variables.
fn messages(lang: Language) -> BTreeMap<String, BTreeSet<String>> {
    let catalogue = texts(&format!("crates/text/locales/{}", lang.code()), "ftl");
    let message = Regex::new(r"(?m)^([a-z][\w-]*) *=(.*(?:\n+[ }].*)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let found = message.captures_iter(&catalogue);
    found.map(|found| (found[1].to_owned(), captured(&variable, &found[2]))).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    for lang in Language::ALL {
        assert!(!lang.own_name().is_empty(), "the catalogue parses");
        let translated = messages(lang);
        let ids = english.keys().chain(translated.keys());
        let differing: Vec<_> = ids.filter(|&id| english.get(id) != translated.get(id)).collect();
        assert!(differing.is_empty(), "{lang:?}: {differing:?}");
    }
}

#[test]
fn every_message_is_used() {
    let code = texts("", "rs");
    let catalogue = texts("crates/text/locales/en", "ftl");
    let mut named = captured(&Regex::new(r#""([a-z][\w-]*)""#).unwrap(), &code);
    named.extend(captured(&Regex::new(r"\{ *([a-z][\w-]*) *\}").unwrap(), &catalogue));
    let prefixes = captured(&Regex::new(r#""([a-z][\w-]*-)(\{|" \+|", )"#).unwrap(), &code);
    let used = |id: &String| named.contains(id) || prefixes.iter().any(|p| id.starts_with(p));
    // A rule's messages are found by the name that the game's list of rules has for it.
    let of_rule = Regex::new(r"^\w+-rule-(.+?)(-question|-open|-set)?$").unwrap();
    let is_rule = |name: &str| code.contains(&format!(" {}: ", name.replace('-', "_")));
    let used = |id: &String| used(id) || of_rule.captures(id).is_some_and(|id| is_rule(&id[1]));
    let unused: Vec<_> = messages(Language::English).into_keys().filter(|id| !used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// A name may end in a digit, and "Player 2 12 000 kr" reads as one number.
#[test]
fn no_value_follows_straight_after_a_name() {
    let names = "name|names|owner|partner|payer|payee|creditor|leader";
    let run_on = Regex::new(&format!(r".*\{{ \$({names}) \}},? \{{ (MONEY|\$).*")).unwrap();
    let catalogues = texts("crates/text/locales", "ftl");
    let found: Vec<_> = run_on.find_iter(&catalogues).map(|line| line.as_str()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn locales_map_to_languages() {
    for (tag, code) in [("da_DK.UTF-8", "da"), ("NO", "nb"), ("nn-NO", "nb"), ("sv-FI", "sv")] {
        assert_eq!(Language::from_tag(tag).map(Language::code), Some(code));
    }
    assert_eq!(Language::from_tag("de"), None);
}
