use serde_json::{Value, json};
use spillebord_core::LoadError;
use spillebord_yatzy::{Action, Category, Error, Game, GameError, Hold, Rules, Sheet};

use crate::{dice, rules, with_real_dice};

/// Loads a game of two after its position has been replaced.
fn load_edited(rules: Rules, pads: Value, turn: Value) -> Result<Game, LoadError<GameError>> {
    let mut saved: Value = serde_json::from_str(&with_real_dice(rules, 2).save()).unwrap();
    saved["position"] = json!({"pads": pads, "turn": turn});
    Game::load(&saved.to_string())
}

fn turn(dice: &[u8], hold: &[u8], rolls_left: u8, thrown: bool) -> Value {
    json!({"dice": dice, "hold": hold, "rolls_left": rolls_left, "thrown": thrown})
}

fn impossible(error: Error) -> Result<Game, LoadError<GameError>> {
    Err(LoadError::SaveImpossible(GameError::Rule(error)))
}

#[test]
fn impossible_pads_are_refused() {
    let load = |rules, pads| load_edited(rules, pads, turn(&[], &[], 3, false));
    let (free, sheet) = (Rules::default(), Sheet::Nordic);
    assert_eq!(load(free, json!([{"ones": 3}, {}])).unwrap().view().on_turn(), Some(1));
    for pads in
        [json!([{}, {"ones": 3}]), json!([{"ones": 3, "twos": 2}, {}]), json!([{}]), json!([])]
    {
        assert_eq!(load(free, pads), impossible(Error::UnevenPads));
    }
    // 259 is 3 in a byte.
    let score = Error::ImpossibleScore { sheet, category: Category::Ones, score: 259 };
    assert_eq!(load(free, json!([{"ones": 259}, {}])), impossible(score));
    assert_eq!(
        load(free, json!([{"tower": 0}, {}])),
        impossible(Error::NotOnSheet(Category::Tower))
    );
    let order = Error::OutOfOrder { sheet, next: Category::Ones };
    assert_eq!(load(rules(r#""order": "forced""#), json!([{"twos": 2}, {}])), impossible(order));
}

#[test]
fn impossible_turns_are_refused() {
    let load = |turn| load_edited(Rules::default(), json!([{}, {}]), turn);
    let five = &[1, 2, 3, 4, 6];
    assert_eq!(load(turn(five, &[0, 1], 2, true)).unwrap().view().dice_wanted(), Some(3));
    for turn in [
        turn(five, &[], 3, false),
        turn(&[], &[], 255, false),
        turn(&[], &[0], 3, true),
        turn(&[1, 2], &[], 2, false),
        turn(five, &[0], 2, false),
        turn(five, &[5], 1, true),
        turn(five, &[0, 1, 2, 3, 4], 1, true),
        turn(five, &[], 0, true),
    ] {
        assert_eq!(load(turn), impossible(Error::ImpossibleTurn));
    }
}

#[test]
fn actions_and_views_have_their_documented_json() {
    let actions = [
        (json!({"type": "roll"}), Action::ROLL),
        (
            json!({"type": "roll", "hold": [3, 0]}),
            Action::Roll { hold: Hold::new(&[0, 3]).unwrap() },
        ),
        (
            json!({"type": "score", "box": "one-pair"}),
            Action::Score { category: Category::OnePair },
        ),
        (json!({"type": "final-dice", "dice": [1, 2]}), Action::FinalDice { dice: dice("12") }),
    ];
    for (json, action) in actions {
        assert_eq!(serde_json::from_value::<Action>(json).unwrap(), action);
    }
    for bad in [json!({"type": "roll", "hold": [6]}), json!({"type": "roll", "keep": [3]})] {
        assert!(serde_json::from_value::<Action>(bad).is_err());
    }
    let mut game = with_real_dice(Rules::default(), 1);
    game.final_dice(dice("21122")).unwrap();
    let view = serde_json::to_value(game.view()).unwrap();
    assert_eq!(view["dice"], json!([2, 1, 1, 2, 2]));
    assert_eq!(view["choices"][1], json!({"box": "twos", "score": 6}));
    assert_eq!(view["pads"][0]["to_bonus"], 63);
}
