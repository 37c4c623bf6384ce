//! `play` on the command line.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use spillebord_core::{Match, Name, Player, Setup};
use spillebord_host::seating;
use spillebord_text::{Language, t};

use super::{Screen, seating::read_level};
use crate::RuleFlags;
use crate::dialogue::Flow;

/// The flags of `play`.
#[derive(Args, Clone, Debug)]
pub struct PlayFlags<P: Screen> {
    #[command(flatten)]
    seats: Seats,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["player", "bot", "real_dice", "no_hints"])]
    pub(super) load: Option<PathBuf>,
    #[arg(long, hide = !P::HAS_DICE)]
    pub(super) real_dice: bool,
    #[arg(long)]
    pub(super) no_hints: bool,
    #[arg(long, hide = !P::AIDS.contains(&super::Word::Coach), conflicts_with = "no_hints")]
    pub(super) coach: bool,
    #[command(flatten)]
    pub(super) own: P::Flags,
    #[command(flatten)]
    pub(super) rules: RuleFlags<P::Rules>,
}

impl<P: Screen> Default for PlayFlags<P> {
    fn default() -> Self {
        let (seats, own, rules) = Default::default();
        Self { seats, load: None, real_dice: false, no_hints: false, coach: false, own, rules }
    }
}

impl<P: Screen> PlayFlags<P> {
    /// Checks the flags, and returns the game that they set up if they name the players.
    pub(super) fn game(&self, lang: Language, seed: Option<u64>) -> Flow<Option<Match<P>>> {
        let rules = self.rules.rules()?;
        let foreign = [
            (self.real_dice && !P::HAS_DICE, "--real-dice"),
            (self.coach && !P::AIDS.contains(&super::Word::Coach), "--coach"),
        ];
        if let Some((_, flag)) = foreign.into_iter().find(|&(is_given, _)| is_given) {
            return Err(t!(lang, "cli-unknown", word = flag).into());
        }
        if self.load.is_some() && (self.own != P::Flags::default() || !self.rules.given.is_empty())
        {
            return Err(t!(lang, "cli-load-has-rules").into());
        }
        if self.seats.0.is_empty() {
            return Ok(None);
        }
        let players = P::seat(&self.own, self.seats.players::<P>(lang)?);
        Ok(Some(Match::new(self.setup(rules, players, seed))?))
    }

    pub(super) fn setup(
        &self,
        rules: P::Rules,
        players: Vec<Player>,
        seed: Option<u64>,
    ) -> Setup<P::Rules> {
        Setup { rules, players, seed, real_dice: self.real_dice, hints: !self.no_hints }
    }
}

/// `--player` and `--bot`, in the order given.
#[derive(Clone, Debug, Default)]
struct Seats(Vec<Seated>);

#[derive(Clone, Debug)]
enum Seated {
    Person(String),
    Bot(String),
}

#[derive(Args)]
struct SeatFlags {
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    #[arg(long, value_name = "LEVEL")]
    bot: Vec<String>,
}

impl Seats {
    fn players<P: Screen>(&self, lang: Language) -> Flow<Vec<Player>> {
        let seat = |seated: &Seated| match seated {
            Seated::Person(name) => Ok((Some(Name::new(name)?), None)),
            Seated::Bot(level) => Ok((None, Some(read_level::<P>(lang, level)?))),
        };
        Ok(seating::players(lang, self.0.iter().map(seat).collect::<Flow<_>>()?))
    }
}

impl Args for Seats {
    fn augment_args(command: Command) -> Command {
        SeatFlags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        SeatFlags::augment_args_for_update(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let SeatFlags { player, bot } = SeatFlags::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let people = places("player").zip(player.into_iter().map(Seated::Person));
        let bots = places("bot").zip(bot.into_iter().map(Seated::Bot));
        let mut seats: Vec<_> = people.chain(bots).collect();
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}
