use spillebord_core::Refusal;
use spillebord_yatzy::Category::*;
use spillebord_yatzy::{
    Action, BonusStatus, Easy, Error, Event, Game, GameError, Hold, Order, Pad, Rules, Sheet,
};

use crate::{dice, finish, rules, seeded, with_real_dice};

#[track_caller]
fn assert_refused(outcome: Result<Vec<Event>, GameError>, error: Error) {
    assert_eq!(outcome, Err(GameError::Rule(error)));
}

fn hold(places: &[usize]) -> Hold {
    Hold::new(places).unwrap()
}

#[test]
fn held_dice_keep_their_places_and_may_be_rolled_again() {
    let mut game = with_real_dice(Rules::default(), 1);
    game.roll().unwrap();
    game.enter_dice(dice("61316")).unwrap();
    let held = Event::Held { seat: 0, hold: hold(&[0, 4]), kept: dice("66") };
    assert_eq!(game.keep(dice("66")), Ok(vec![held]));
    assert_eq!(game.view().dice_wanted(), Some(3));
    game.enter_dice(dice("245")).unwrap();
    assert_eq!((game.view().dice(), game.view().rolls_left()), (dice("62456"), 1));
    game.reroll(hold(&[1, 2, 3, 4])).unwrap();
    game.enter_dice(dice("3")).unwrap();
    assert_eq!(game.view().would_score(LargeStraight), Some(20));
    assert_refused(game.roll(), Error::NoRollsLeft);
    let scored = Event::Scored { seat: 0, category: LargeStraight, score: 20 };
    assert_eq!(game.score(LargeStraight), Ok(vec![scored]));
    assert_eq!((game.view().round(), game.view().rolls_left()), (2, 3));
}

#[test]
fn moves_out_of_their_time_are_refused() {
    let mut game = with_real_dice(Rules::default(), 2);
    assert_refused(game.score(Chance), Error::NotRolled);
    assert_refused(game.reroll(hold(&[0])), Error::NotRolled);
    assert_refused(game.as_match_mut().act(1, Action::ROLL), Error::NotYourTurn);
    game.roll().unwrap();
    assert_refused(game.roll(), Error::AwaitingDice);
    assert_eq!(game.enter_dice(dice("123")), Err(Refusal::WrongDiceCount(5).into()));
    game.enter_dice(dice("12346")).unwrap();
    assert_refused(game.keep(dice("11")), Error::FaceNotShown(dice("1")[0]));
    assert_refused(game.keep(dice("12346")), Error::NothingToRoll);
    assert_refused(game.reroll(hold(&[5])), Error::NoSuchDie(5));
    assert_refused(game.score(Tower), Error::NotOnSheet(Tower));
    assert_refused(finish(seeded(Rules::default(), 1, 1), &Easy).roll(), Error::GameOver);
}

#[test]
fn one_to_eight_play() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    let allowed = |&seats: &usize| Game::new(Rules::default(), &names[..seats]).is_ok();
    assert!((0..=9).filter(allowed).eq(1..=8));
}

#[test]
fn orders_decide_which_box_comes_next() {
    let sheet = Sheet::Nordic;
    let mut forced = Pad::new(Rules::standard(sheet, Order::Forced));
    assert_eq!(forced.fill(Twos, 2), Err(Error::OutOfOrder { sheet, next: Ones }));
    forced.fill(Ones, 2).unwrap();
    assert_eq!(forced.fill(Ones, 2), Err(Error::BoxFilled { sheet, category: Ones }));

    let mut upper_first = Pad::new(Rules::standard(sheet, Order::UpperFirst));
    for category in [Sixes, Ones, Fours, Twos, Fives, Threes] {
        assert_eq!(upper_first.fill(Yatzy, 0), Err(Error::UpperFirst));
        upper_first.fill(category, 0).unwrap();
    }
    assert_eq!(upper_first.fillable().len(), 9);
}

#[test]
fn exactly_63_earns_the_bonus() {
    for (ones, bonus, status) in [(3, 50, BonusStatus::Earned), (2, 0, BonusStatus::Missed)] {
        let mut game = with_real_dice(Rules::default(), 1);
        for (category, score) in [(Twos, 6), (Threes, 9), (Fours, 12), (Fives, 15), (Sixes, 18)] {
            game.write(category, score).unwrap();
        }
        let pad = game.view().pads()[0];
        assert_eq!(
            (pad.to_bonus(), pad.bonus_pace(), pad.bonus_status()),
            (3, 0, BonusStatus::Open)
        );
        let events = game.write(Ones, ones).unwrap();
        assert_eq!(events.contains(&Event::BonusEarned { seat: 0, bonus: 50 }), bonus > 0);
        let pad = game.view().pads()[0];
        assert_eq!((pad.total(), pad.bonus_status()), (60 + ones + bonus, status));
    }
}

#[test]
fn the_pace_is_measured_against_the_sum_that_earns_the_bonus() {
    let mut pad = Pad::new(rules(r#""sheet": "maxi", "bonus": 50, "bonus_at": 75"#));
    for (category, score) in [(Twos, 4), (Threes, 9), (Fours, 16), (Fives, 20), (Sixes, 24)] {
        pad.fill(category, score).unwrap();
    }
    assert_eq!((pad.to_bonus(), pad.bonus_pace()), (2, 1));

    for at in 1..=126 {
        let rules = rules(&format!(r#""sheet": "maxi", "bonus_at": {at}"#));
        for count in 0..=6 {
            let mut pad = Pad::new(rules);
            for (category, face) in rules.categories().upper().iter().zip(1..) {
                pad.fill(category, count * face).unwrap();
                assert_eq!(pad.bonus_pace() >= 0, count >= rules.par().into(), "{at} {count}");
                assert!(-pad.bonus_pace() <= pad.to_bonus() as i16, "{at} {count}");
            }
            assert_eq!(pad.bonus_pace(), pad.upper_sum() as i16 - at);
        }
    }
}

#[test]
fn the_bonus_is_missed_as_soon_as_it_is_out_of_reach() {
    let mut pad = Pad::new(rules(r#""bonus_at": 75"#));
    pad.fill(Sixes, 0).unwrap();
    assert_eq!(pad.bonus_status(), BonusStatus::Open);
    pad.fill(Ones, 4).unwrap();
    assert_eq!(pad.bonus_status(), BonusStatus::Missed);
}

#[test]
fn ties_share_a_place() {
    let mut game = with_real_dice(Rules::default(), 3);
    let mut events = Vec::new();
    for category in Rules::default().categories().iter() {
        for chance in [20, 5, 20] {
            events = game.write(category, if category == Chance { chance } else { 0 }).unwrap();
        }
    }
    let standings = game.view().standings();
    assert!(standings.iter().map(|s| (s.seat, s.place)).eq([(0, 1), (2, 1), (1, 3)]));
    assert_eq!(events.last(), Some(&Event::GameOver { standings }));
}

#[test]
fn real_dice_can_be_reported_as_on_paper_and_taken_back() {
    let mut game = with_real_dice(Rules::default(), 2);
    let impossible = Error::ImpossibleScore { sheet: Sheet::Nordic, category: Chance, score: 0 };
    assert_refused(game.write(Chance, 0), impossible);
    assert_refused(game.final_dice(dice("11")), Error::WrongDiceCount { wanted: 5, given: 2 });
    let start = game.clone();
    game.final_dice(dice("22333")).unwrap();
    assert!(game.view().can_score() && !game.view().can_roll());
    game.score(FullHouse).unwrap();
    game.write(Fives, 15).unwrap();
    assert!(game.view().pads().iter().map(Pad::total).eq([13, 15]));
    while game.can_undo() {
        game.undo().unwrap();
    }
    assert_eq!(game, start);
}

#[test]
fn generated_dice_can_be_neither_reported_nor_taken_back() {
    let mut game = seeded(Rules::default(), 2, 1);
    assert_eq!(game.write(Yatzy, 50), Err(Refusal::NeedsRealDice.into()));
    assert_eq!(game.final_dice(dice("66666")), Err(Refusal::NeedsRealDice.into()));
    game.roll().unwrap();
    let rolled = game.clone();
    game.score(Yatzy).unwrap();
    game.undo().unwrap();
    assert_eq!(game, rolled);
    assert_eq!(game.undo(), Err(Refusal::AlreadyRevealed.into()));
}

#[test]
fn the_easy_bot_fills_every_box_however_hopeless() {
    for (&sheet, &order) in Sheet::ALL.iter().flat_map(|s| Order::ALL.iter().map(move |o| (s, o))) {
        for seed in 0..10 {
            let game = finish(seeded(Rules::standard(sheet, order), 2, seed), &Easy);
            assert!(game.view().pads().iter().all(Pad::is_full));
        }
    }
}
