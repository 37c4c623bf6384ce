use spillebord_yatzy::Category::{self, *};
use spillebord_yatzy::{
    Amendment, Choice, Correction, Error, Event, Game, GameError, Refusal, Rules,
};

use crate::{dice, rules, seeded, with_real_dice};

fn written(rules: Rules, seats: usize, entries: &[(Category, u16)]) -> Game {
    let mut game = with_real_dice(rules, seats);
    for &(category, score) in entries {
        game.write(category, score).unwrap();
    }
    game
}

fn moved(from: Category, to: Category, score: u16) -> Correction {
    Correction { to: Some(to), ..Correction::new(0, from, score) }
}

fn entries(game: &Game, seat: usize) -> Vec<(Category, u16)> {
    game.view().pads()[seat].entries().collect()
}

#[test]
fn later_turns_and_the_dice_in_play_stay() {
    let mut game = written(Rules::default(), 2, &[(Fours, 12), (Chance, 20), (Ones, 3)]);
    game.roll().unwrap();
    game.enter_dice(dice("12345")).unwrap();
    game.keep(dice("45")).unwrap();
    let before = game.clone();

    let (was, now) = (Choice { category: Fours, score: 12 }, Choice { category: Threes, score: 9 });
    let corrected = [Event::Corrected { seat: 0, by: 1, amendments: vec![Amendment { was, now }] }];
    assert_eq!(game.correct(1, moved(Fours, Threes, 9)).unwrap(), corrected);
    assert_eq!(entries(&game, 0), [(Ones, 3), (Threes, 9)]);
    assert_eq!(entries(&game, 1), [(Chance, 20)]);
    assert_eq!((game.view().on_turn(), game.view().dice_wanted()), (Some(1), Some(3)));
    assert_eq!(Game::load(&game.save()).unwrap(), game);

    assert_eq!(game.undo().unwrap(), corrected);
    assert_eq!(game, before);
}

#[test]
fn two_filled_boxes_are_exchanged() {
    let mut game = written(Rules::default(), 1, &[(Threes, 12), (Fours, 12)]);
    game.correct(0, Correction { exchanged: Some(6), ..moved(Threes, Fours, 16) }).unwrap();
    assert_eq!(entries(&game, 0), [(Threes, 6), (Fours, 16)]);
}

#[test]
fn the_bonus_and_the_winner_follow_after_the_end() {
    let mut game = written(rules(r#""bonus_at": 4"#), 2, &[(Ones, 4), (Ones, 3)]);
    while let Some(category) = game.view().fillable().first() {
        game.write(category, game.view().rules().possible_scores(category)[0]).unwrap();
    }
    assert_eq!(game.view().standings()[0].seat, 0);

    let events = game.correct(0, Correction::new(0, Ones, 2)).unwrap();
    let standings = game.view().standings();
    assert_eq!(standings[0].seat, 1);
    assert_eq!(
        events[1..],
        [Event::BonusLost { seat: 0, bonus: 50 }, Event::GameOver { standings }]
    );
    let events = game.correct(0, Correction::new(0, Ones, 5)).unwrap();
    assert_eq!(events[1], Event::BonusEarned { seat: 0, bonus: 50 });
}

#[test]
fn a_move_keeps_the_order_of_play() {
    let sheet = Rules::default().sheet();
    let refused = |to| Err(GameError::Rule(Error::MoveOutOfOrder { sheet, to }));
    let mut forced = written(rules(r#""order": "forced""#), 1, &[(Ones, 2)]);
    assert_eq!(forced.correct(0, moved(Ones, Twos, 2)), refused(Twos));
    forced.correct(0, Correction::new(0, Ones, 3)).unwrap();

    let mut upper_first = written(rules(r#""order": "upper-first""#), 1, &[(Ones, 2)]);
    assert_eq!(upper_first.correct(0, moved(Ones, OnePair, 2)), refused(OnePair));
    upper_first.correct(0, moved(Ones, Twos, 2)).unwrap();
}

#[test]
fn a_refusal_names_its_cause() {
    let mut game = written(Rules::default(), 1, &[(Ones, 2), (Twos, 4)]);
    let sheet = Rules::default().sheet();
    for (correction, error) in [
        (Correction::new(1, Ones, 3), Error::NoSuchSeat(1)),
        (Correction::new(0, Sixes, 6), Error::BoxEmpty { sheet, category: Sixes }),
        (Correction::new(0, Ones, 2), Error::NothingCorrected),
        (Correction::new(0, Ones, 6), Error::ImpossibleScore { sheet, category: Ones, score: 6 }),
        (moved(Ones, Tower, 0), Error::NotOnSheet(Tower)),
        (moved(Ones, Twos, 2), Error::BoxFilled { sheet, category: Twos }),
        (Correction { exchanged: Some(1), ..moved(Ones, Sixes, 6) }, Error::NothingToExchange),
    ] {
        assert_eq!(game.correct(0, correction), Err(GameError::Rule(error)));
    }
    let generated = seeded(Rules::default(), 1, 1).correct(0, Correction::new(0, Ones, 1));
    assert_eq!(generated, Err(Refusal::NeedsRealDice.into()));
}
