use spillebord_core::{
    Command, Die, Level, Match, MatchError, Name, Player, Refusal, Setup, Standing,
};

use crate::race::{Foul, Move, Race, race};

fn refused<T>(refusal: Refusal) -> Result<T, MatchError<Foul>> {
    Err(MatchError::Refused(refusal))
}

#[test]
fn a_seed_gives_these_dice_on_every_platform() {
    let mut game = race(None, false);
    let dice: Vec<_> = (0..6).flat_map(|turn| game.act(turn % 2, Move::Throw).unwrap()).collect();
    assert_eq!(dice, [1, 3, 2, 2, 1, 1]);
}

#[test]
fn cards_leave_the_dice_alone() {
    let (mut game, mut with_cards) = (race(None, false), race(None, false));
    with_cards.act(0, Move::Card).unwrap();
    assert_eq!(with_cards.act(1, Move::Throw), game.act(0, Move::Throw));
}

#[test]
fn undo_takes_back_an_entry_and_the_bots_answer() {
    let mut game = race(Some(Level::Easy), false);
    let start = game.clone();
    assert_eq!(game.undo(0), refused(Refusal::NothingToUndo));
    game.act(0, Move::Step).unwrap();
    game.act(1, Move::Step).unwrap();
    assert_eq!(game.undo(0), Ok(vec![1, 1]));
    assert_eq!(game, start);
}

#[test]
fn undo_stops_at_another_person_and_at_generated_chance() {
    let mut game = race(None, false);
    game.act(0, Move::Step).unwrap();
    game.act(1, Move::Step).unwrap();
    assert_eq!(game.undo(0), refused(Refusal::OtherHasDecided));
    game.act(0, Move::Throw).unwrap();
    assert_eq!(game.undo(0), refused(Refusal::AlreadyRevealed));
}

#[test]
fn with_real_dice_anyone_undoes_step_by_step_and_the_same_card_comes_again() {
    let mut game = race(None, true);
    game.act(0, Move::Throw).unwrap();
    assert_eq!(game.enter_dice(1, &[Die::ALL[3]]), refused(Refusal::DiceNotWanted));
    assert_eq!(game.enter_dice(0, &Die::ALL), refused(Refusal::WrongDiceCount(1)));
    game.enter_dice(0, &[Die::ALL[3]]).unwrap();
    let card = game.act(1, Move::Card);
    assert_eq!(game.undo(0), card);
    assert_eq!(game.undo(1), Ok(vec![4]));
    game.enter_dice(0, &[Die::ALL[0]]).unwrap();
    assert_eq!(game.act(1, Move::Card), card);
}

#[test]
fn a_command_that_is_not_stored_changes_nothing() {
    let mut game = race(None, false);
    let before = game.clone();
    let throw = Command::Act { seat: 0, action: Move::Throw };
    assert!(game.run_if(throw, |_, _| Err(MatchError::Rule(Foul))).is_err());
    assert_eq!(game, before);
}

#[test]
fn hints_and_stand_ins_mark_the_seat() {
    let mut game = race(None, false);
    game.run(Command::Hint { seat: 0 }).unwrap();
    let hand_over = |bot| Command::HandOver { seat: 1, bot: Some(bot) };
    assert_eq!(game.run(hand_over(Level::Expert)), refused(Refusal::NoSuchLevel(Level::Expert)));
    game.run(hand_over(Level::Easy)).unwrap();
    assert!(game.players().iter().all(|player| player.hinted));

    let mut strict = Match::<Race>::new(Setup { hints: false, ..game.head().rematch() }).unwrap();
    assert_eq!(strict.run(Command::Hint { seat: 0 }), refused(Refusal::HintsOff));
    assert!(!strict.players()[0].hinted);
}

#[test]
fn names_are_tidied_and_must_differ() {
    assert_eq!(Name::new(" A\u{30a}sa \t\u{1b}\u{202e}李\r\n").unwrap().as_str(), "Åsa 李");
    assert_eq!(Name::new("\u{7}"), Err(Refusal::EmptyName));
    assert_eq!(Name::new(&"x".repeat(33)), Err(Refusal::LongName));
    let players = ["Søren", "SØREN"].map(|name| Player::person(name).unwrap());
    let twice = Refusal::SameName(players[1].name.clone());
    assert_eq!(Match::<Race>::new(Setup::new((), players.into())), refused(twice));
}

#[test]
fn ties_share_a_place() {
    let places = Standing::rank(&[5, 9, 9, 1]).into_iter().map(|s| (s.seat, s.place));
    assert_eq!(places.collect::<Vec<_>>(), [(1, 1), (2, 1), (0, 3), (3, 4)]);
}
