//! `--help` in the user's language.
//!
//! A command is described by the message `help-about-NAME`, and a flag by `help-flag-NAME`. Where
//! a name means several things, its commands come first, as in `help-flag-yatzy-simulate-bot`.

use clap::{Arg, Command};
use spillebord_terminal::draw::WIDTH;
use spillebord_text::{Id, Language, id, t};

/// `command` with all its help.
pub fn described(mut command: Command, lang: Language) -> Command {
    // Building adds clap's own flags and commands, which are to be described too.
    command.build();
    describe(command, lang, &[])
}

fn describe(command: Command, lang: Language, parents: &[&str]) -> Command {
    let name = command.get_name().to_owned();
    let about = message(lang, "help-about-", parents, &name);
    let is_plumbing = |name: &&str| ["spillebord", "help"].contains(name);
    let path: Vec<_> =
        parents.iter().copied().chain([&*name]).filter(|n| !is_plumbing(n)).collect();
    let (heading, usage) = (*command.get_styles().get_usage(), t!(lang, "help-usage"));
    let mut command = command
        .about(about.unwrap_or_default())
        .long_about(None)
        .max_term_width(WIDTH)
        .subcommand_help_heading(t!(lang, "help-commands"))
        .subcommand_value_name(t!(lang, "help-value-command"))
        .mut_args(|arg| describe_flag(arg, lang, &path))
        .mut_subcommands(|command| describe(command, lang, &path));
    let pattern = command.render_usage().to_string();
    let pattern = pattern.trim_start_matches("Usage: ");
    let pattern = pattern.replace("OPTIONS", &t!(lang, "help-flags").to_uppercase());
    command.help_template(format!(
        "{{about}}\n\n{heading}{usage}:{heading:#} {pattern}\n\n{{all-args}}"
    ))
}

fn describe_flag(arg: Arg, lang: Language, path: &[&str]) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let takes_value = arg.get_action().takes_values();
    let choices = arg.get_possible_values().iter().map(|v| v.get_name().to_owned()).collect();
    let default = arg.get_default_values().iter().map(|v| v.display().to_string()).collect();
    let note = |id, values: Vec<String>| {
        (takes_value && !values.is_empty()).then(|| t!(lang, id, values = values.join(", ")))
    };
    let parts = [
        message(lang, "help-flag-", path, &name).or_else(|| rule_label(lang, path, &name)),
        note(id!("help-choices"), choices),
        note(id!("help-default"), default),
    ];
    let heading = match () {
        () if arg.is_positional() => id!("help-arguments"),
        () if arg.is_global_set() || name == "help" || name == "version" => {
            id!("help-common-flags")
        }
        () => id!("help-flags"),
    };
    let value = arg.get_value_names().and_then(|names| names.first()).filter(|_| takes_value);
    let value = value.and_then(|value| message(lang, "help-value-", &[], &value.to_lowercase()));
    let arg = arg
        .help(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
        .long_help(None)
        .help_heading(t!(lang, heading))
        .hide_possible_values(takes_value)
        .hide_default_value(takes_value);
    value.into_iter().fold(arg, Arg::value_name)
}

/// A rule's flag needs no words besides the rule's own.
fn rule_label(lang: Language, path: &[&str], name: &str) -> Option<String> {
    Id::find(path.first()?, &format!("-rule-{name}")).map(|id| t!(lang, id))
}

/// The most particular message about `name` under these commands.
fn message(lang: Language, prefix: &str, path: &[&str], name: &str) -> Option<String> {
    let id = |depth| Id::find(prefix, &[&path[..depth], &[name]].concat().join("-"));
    (0..=path.len()).rev().find_map(id).map(|id| t!(lang, id))
}
