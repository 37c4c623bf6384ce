use clap::{Args, ValueEnum};
use spillebord_mastermind::{Error, Options, Rules};

/// Mastermind's rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the help says it")]
pub struct RuleFlags {
    #[arg(long, value_name = "N")]
    pub pegs: Option<usize>,
    #[arg(long, alias = "colors", value_name = "N")]
    pub colours: Option<usize>,
    #[arg(long)]
    pub no_repeats: bool,
    #[arg(long, value_name = "N")]
    pub max_guesses: Option<usize>,
}

impl RuleFlags {
    /// The checked rules, with the usual ones where no flag says otherwise.
    pub fn rules(&self) -> Result<Rules, Error> {
        let usual = Options::default();
        Rules::try_from(Options {
            pegs: self.pegs.unwrap_or(usual.pegs),
            colours: self.colours.unwrap_or(usual.colours),
            no_repeats: self.no_repeats,
            max_guesses: self.max_guesses,
        })
    }
}

/// Mastermind's own flags for `play`.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayRules {
    #[arg(long, ignore_case = true)]
    pub(super) role: Option<Role>,
    #[command(flatten)]
    pub(super) board: RuleFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Role {
    Maker,
    Breaker,
}
