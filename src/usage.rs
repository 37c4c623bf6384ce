//! What is wrong with a command line, in the user's language.

use std::process::ExitCode;

use clap::Command;
use clap::error::ErrorKind::{
    DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, DisplayVersion,
};
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use spillebord_text::{Language, excerpt, t};

use crate::failure::Failure;
use crate::help;

/// Answers a command line that `command` didn't accept, with the help or with a complaint.
pub fn report(command: Command) -> ExitCode {
    let lang = language_asked_for().unwrap_or_else(Language::system);
    let error = help::described(command, lang).try_get_matches().expect_err("it was refused once");
    if matches!(
        error.kind(),
        DisplayHelp | DisplayVersion | DisplayHelpOnMissingArgumentOrSubcommand
    ) {
        error.exit();
    }
    let complaint = complaint(lang, &error).unwrap_or_else(|| t!(lang, "cli-unreadable"));
    let lines = [Some(complaint), choices(lang, &error), Some(t!(lang, "cli-see-help"))];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    Failure::message(lines.join("\n")).of_usage().report(lang)
}

/// The parser stops at the first fault, which may come before `--lang`.
fn language_asked_for() -> Option<Language> {
    let words: Vec<_> = std::env::args_os().filter_map(|word| word.into_string().ok()).collect();
    let words = words.iter().flat_map(|word| word.split('='));
    Language::from_tag(words.skip_while(|&word| word != "--lang").nth(1)?)
}

fn complaint(lang: Language, error: &Error) -> Option<String> {
    let detail = |kind| error.get(kind).map(|value| excerpt(&value.to_string()));
    let flag = detail(ContextKind::InvalidArg);
    let value = detail(ContextKind::InvalidValue).filter(|value| !value.is_empty());
    Some(match (error.kind(), value) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            t!(lang, "cli-bad-value", flag = flag?, value = value)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            t!(lang, "cli-no-value", flag = flag?)
        }
        (ErrorKind::TooManyValues, _) => t!(lang, "cli-takes-no-value", flag = flag?),
        (ErrorKind::MissingSubcommand, _) => t!(lang, "cli-no-command"),
        (ErrorKind::UnknownArgument, _) => t!(lang, "cli-unknown", word = flag?),
        (ErrorKind::InvalidSubcommand, _) => {
            t!(lang, "cli-unknown", word = detail(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::MissingRequiredArgument, _) => t!(lang, "cli-missing", flag = flag?),
        (ErrorKind::ArgumentConflict, _) => match (flag?, detail(ContextKind::PriorArg)?) {
            (flag, other) if flag == other => t!(lang, "cli-twice", flag = flag),
            (flag, other) => t!(lang, "cli-conflict", flag = flag, other = other),
        },
        _ => return None,
    })
}

/// What would have been accepted, where the parser knows.
fn choices(lang: Language, error: &Error) -> Option<String> {
    let listed = |kind| error.get(kind).map(ContextValue::to_string).filter(|s| !s.is_empty());
    let valid = listed(ContextKind::ValidValue).or(listed(ContextKind::ValidSubcommand));
    let valid = valid.map(|all| t!(lang, "cli-choices", choices = all));
    let near = listed(ContextKind::SuggestedArg).or(listed(ContextKind::SuggestedSubcommand));
    valid.or(near.map(|word| t!(lang, "cli-did-you-mean", word = word)))
}
