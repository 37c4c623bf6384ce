//! Games in progress, and what must always hold of them.

use arbitrary::{Error, Result};
use rand::Rng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use spillebord_core::{Command, Die, Match, Player, Setup, Waiting, random_stream};
use spillebord_host::{BotTurn, Hosted, Kind, Solvers};

use crate::{Choices, damage, one_in, values};

/// Yatzy's order in targets that may ask the coach. Free order would spend their time on solving.
pub const QUICK_ORDER: &str = "upper-first";

/// Any rules of a game, perhaps impossible ones.
pub fn any_rules(choices: &mut Choices, kind: Kind) -> Result<Value> {
    values::any(choices, kind.into(), "rules")
}

/// Rules under which the coach answers at once.
pub fn quick_rules(choices: &mut Choices, kind: Kind) -> Result<Value> {
    let mut rules = any_rules(choices, kind)?;
    if kind == Kind::Yatzy {
        rules["order"] = json!(QUICK_ORDER);
    }
    Ok(rules)
}

/// A match at any point, from its start to its end.
pub fn any_match<P: Hosted>(choices: &mut Choices, rules: Value) -> Result<Match<P>> {
    let player = |seat| Player::person(&format!("Åsa {seat}")).unwrap();
    let players = (0..choices.int_in_range(P::SEATS)?).map(player).collect();
    let (seed, real_dice) = (Some(choices.arbitrary::<u8>()?.into()), choices.arbitrary()?);
    let setup = Setup { seed, real_dice, ..Setup::new(read(rules)?, players) };
    let mut game = Match::new(setup).map_err(|_| Error::IncorrectFormat)?;
    for _ in 0..choices.int_in_range(0..=4)? {
        if one_in(choices, 2) {
            let _ = game.run(any_command(choices, &game)?);
        }
        let most = *choices.choose(&[1, 3, 15, 255])?;
        play_on(&mut game, choices.int_in_range(0..=most)?);
    }
    Ok(game)
}

/// The saved game, with a few edits to its position, or to any part if `anywhere`.
pub fn edited<P: Hosted>(choices: &mut Choices, game: &Match<P>, anywhere: bool) -> Result<Value> {
    let (mut later, mut noise) = (game.clone(), [0; 1024]);
    play_on(&mut later, choices.int_in_range(0..=30)?);
    random_stream(choices.arbitrary::<u16>()?.into(), 0).fill_bytes(&mut noise);
    let made_up = values::any(&mut Choices::new(&noise), P::GAME, "save")?;
    let (mut save, later) = (json!(game.save()), json!(later.head()));
    for _ in 0..choices.int_in_range(0..=4)? {
        if anywhere && one_in(choices, 3) {
            damage::edit(choices, &mut save, &[&later, &made_up])?;
        } else if let Some(position) = save.get_mut("position") {
            damage::edit(choices, position, &[&later["position"], &made_up["position"]])?;
        }
    }
    Ok(save)
}

/// A saved game that opens, under quick rules. It is an edited one if the edits got through.
pub fn playable<P: Hosted>(choices: &mut Choices) -> Result<Value> {
    let rules = quick_rules(choices, P::KIND)?;
    let game = any_match::<P>(choices, rules)?;
    let edited = edited(choices, &game, false)?;
    Ok(if Match::<P>::load(&edited.to_string()).is_ok() { edited } else { json!(game.save()) })
}

/// A command that is well-formed, and more often than not against the rules.
pub fn any_command<P: Hosted>(choices: &mut Choices, game: &Match<P>) -> Result<Command<P>> {
    let seat = match game.waiting().seat() {
        Some(seat) if !one_in(choices, 8) => seat,
        _ => choices.int_in_range(0..=game.players().len())?,
    };
    Ok(match read(values::any(choices, P::GAME, "action")?) {
        Ok(action) if !one_in(choices, 6) => Command::Act { seat, action },
        _ => Command::Undo { seat },
    })
}

/// Lets a quick bot make so many moves. The game must accept every one.
pub fn play_on<P: Hosted>(game: &mut Match<P>, moves: u8) {
    // Matador's weakest bot never trades, so it seldom gets to build.
    let level = P::LEVELS[usize::from(P::KIND == Kind::Matador)];
    let solvers = &Solvers::default();
    for _ in 0..moves {
        let outcome = match game.waiting() {
            Waiting::Seat(seat) => match BotTurn::new(game, seat, level).unwrap().think(solvers) {
                Ok(decided) => game.act(seat, decided.action),
                // Only a person can answer for a code that they have in mind.
                Err(_) => return assert_eq!(P::KIND, Kind::Mastermind, "stuck in {game:?}"),
            },
            Waiting::Dice { seat, count } => {
                let random = &mut game.throwaway();
                game.enter_dice(seat, &Vec::from_iter((0..count).map(|_| Die::roll(random))))
            }
            Waiting::Draw => panic!("a match draws by itself"),
            Waiting::Over => return,
        };
        outcome.unwrap_or_else(|error| panic!("{error}: {:?}", game.position()));
        assert_invariants(game);
    }
}

/// The position passes the game's own checks.
pub fn assert_invariants<P: Hosted>(game: &Match<P>) {
    let (position, seats) = (game.position(), game.players().len());
    assert_eq!(P::restore(game.rules(), seats, &position.snapshot()).as_ref(), Ok(position));
}

/// A game that the program has saved opens again, with its whole history.
pub fn reopened<P: Hosted>(save: &str) -> Match<P> {
    let loaded = Match::<P>::load(save).unwrap_or_else(|error| panic!("{error}: {save}"));
    assert!(!loaded.history_broken, "the history doesn't replay: {save}");
    loaded.game
}

fn read<T: DeserializeOwned>(json: Value) -> Result<T> {
    serde_json::from_value(json).map_err(|_| Error::IncorrectFormat)
}
