use clap::{Args, ValueEnum};
use spillebord_mastermind::{Error, Options, Rules};

/// Mastermind's rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct RuleFlags {
    /// How long a code is, 1 to 10 [default: 4]
    #[arg(long, value_name = "N")]
    pub pegs: Option<usize>,
    /// How many colours there are, 2 to 12 [default: 6]
    #[arg(long, visible_alias = "colors", value_name = "N")]
    pub colours: Option<usize>,
    /// No code uses a colour twice
    #[arg(long)]
    pub no_repeats: bool,
    /// The guess limit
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
#[command(about = None, long_about = None)]
pub struct PlayRules {
    /// What the first person plays [default: the first seat breaks the code]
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
