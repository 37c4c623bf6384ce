use spillebord_matador::{Group::*, *};

use crate::table::*;

#[test]
fn a_seed_always_gives_the_same_dice() {
    let players = ["Peter", "Lise"].map(|name| Player::person(name).unwrap()).into();
    let mut game =
        Game::with_setup(Setup { seed: Some(7), ..Setup::new(Rules::default(), players) }).unwrap();
    let mut rolls = Vec::new();
    while rolls.len() < 5 {
        for event in game.play(&Strategy::Plain).unwrap() {
            if let Event::Rolled { dice, .. } = event {
                rolls.push(dice.map(Die::pips));
            }
        }
    }
    assert_eq!(rolls, [[1, 6], [3, 6], [2, 3], [2, 5], [1, 1]]);
    assert_eq!(Game::load(&game.save()).unwrap(), game);
}

#[test]
fn real_dice_are_typed_in_and_a_slip_can_be_undone() {
    let players = ["Peter", "Lise"].map(|name| Player::person(name).unwrap()).into();
    let mut game =
        Game::with_setup(Setup { real_dice: true, ..Setup::new(Rules::default(), players) })
            .unwrap();
    game.roll().unwrap();
    assert!(game.enter_dice(7, 1).is_err());
    game.enter_dice(4, 6).unwrap();
    game.undo(1).unwrap();
    game.enter_dice(4, 5).unwrap();
    assert_eq!(game.view().decision(), Decision::Buy { seat: 0, field: field(10), price: 2400 });
}

#[test]
fn a_position_that_no_game_can_have_is_refused_with_its_flaw() {
    let table = Table::of(3).built(0, Grey, &[2, 1, 1]).owning(1, &[6]);
    type Edit = fn(&mut Snapshot);
    let edits: [(Edit, Flaw); _] = [
        (|saved| saved.players[0].cash = -1, Flaw::Money),
        (|saved| saved.players[0].cash = Money::MAX, Flaw::Money),
        (|saved| saved.pot = 1, Flaw::Money),
        (|saved| saved.players.truncate(2), Flaw::Players),
        (|saved| saved.players[1].jail_misses = Some(0), Flaw::Players),
        (|saved| saved.deeds.push(saved.deeds[0]), Flaw::Deeds),
        (|saved| saved.deeds[0].owner = 3, Flaw::Deeds),
        (|saved| saved.deeds[0].buildings = 1, Flaw::Buildings),
        (|saved| saved.deeds[1].buildings = 3, Flaw::Buildings),
        (|saved| saved.deeds[1].mortgaged = true, Flaw::Buildings),
        (|saved| saved.players[0].pardons = 1, Flaw::Cards),
        (|saved| saved.on_turn = usize::MAX, Flaw::Turn),
        (|saved| saved.round = 0, Flaw::Turn),
        (|saved| saved.phase = Phase::Buy, Flaw::Decision),
    ];
    for (edit, flaw) in edits {
        assert_eq!(table.try_edit(edit).unwrap_err(), Error::ImpossiblePosition(flaw));
    }
}
