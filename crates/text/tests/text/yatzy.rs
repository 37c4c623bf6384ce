use spillebord_text::input::InputError;
use spillebord_text::yatzy::{box_names, read_box};
use spillebord_text::{Language, Say, Words};
use spillebord_yatzy::Category::*;
use spillebord_yatzy::{Easy, Error, Game, Order, Player, Position, Rules, Setup, Sheet};

fn played(rules: Rules, seed: u64) -> Game {
    let players = ["Åsa", "Bo"].map(|name| Player::person(name).unwrap()).to_vec();
    let mut game =
        Game::with_setup(Setup { seed: Some(seed), ..Setup::new(rules, players) }).unwrap();
    while !game.is_over() {
        game.play(&Easy).unwrap();
    }
    game
}

#[test]
fn every_box_is_read_by_its_name_its_identifier_and_its_row() {
    for lang in Language::ALL {
        for &sheet in Sheet::ALL {
            for ((category, name), row) in box_names(lang, sheet).into_iter().zip(1..) {
                for typed in [name.to_uppercase(), category.to_string(), format!("{row}")] {
                    assert_eq!(read_box(lang, sheet, &typed), Ok(category), "{lang:?} {typed}");
                }
            }
        }
    }
}

#[test]
fn boxes_are_read_as_people_call_them() {
    let read = |sheet, typed| read_box(Language::Norwegian, sheet, typed);
    assert_eq!(read(Sheet::Nordic, "hus"), Ok(FullHouse));
    assert_eq!(read(Sheet::Maxi, "hus"), Ok(TwoTriples));
    assert_eq!(read(Sheet::Maxi, "hytte"), Ok(FullHouse));
    for (typed, category) in
        [("par", OnePair), ("3 like", ThreeOfAKind), ("sj", Chance), ("kåk", FullHouse)]
    {
        assert_eq!(read(Sheet::Nordic, typed), Ok(category));
    }
    assert!(matches!(read(Sheet::Nordic, "tre"), Err(InputError::Ambiguous(_))));
    assert!(matches!(read(Sheet::Nordic, "tårn"), Err(InputError::Unknown(_))));
    let filled = Error::BoxFilled { sheet: Sheet::Maxi, category: FullHouse };
    assert_eq!(filled.say(Language::Norwegian), "Hytte er allerede fylt ut.");
}

#[test]
fn a_whole_game_and_its_rules_are_told_in_every_language() {
    let rules = Rules::standard(Sheet::Maxi, Order::UpperFirst);
    let game = played(rules, 1);
    for lang in Language::ALL {
        for event in game.as_match().events() {
            let told = Position::narrate(lang, &event, &rules, game.players()).unwrap();
            assert!(told.contains("Åsa") || told.contains("Bo"), "{told}");
        }
        assert!(Position::rules_summary(lang, &rules).contains("84"));
        assert_eq!(Position::how_to_play(lang, &rules).len(), 3 + 14);
    }
}

#[cfg(feature = "solver")]
#[test]
fn a_review_adds_up_as_it_is_printed() {
    use spillebord_text::yatzy::coach;

    let rules = Rules::standard(Sheet::Nordic, Order::UpperFirst);
    let solution = spillebord_yatzy::Solution::solve(rules);
    for seed in 0..20 {
        let review = solution.review(played(rules, seed).as_match()).unwrap();
        let player = &review.players[0];
        let sum = coach::review_sum(Language::English, player);
        let tenths: Vec<i32> =
            sum.split(' ').filter_map(|n| n.replace('.', "").parse().ok()).collect();
        let luck = if sum.contains("+ luck") { tenths[1] } else { -tenths[1] };
        assert_eq!(tenths[0] + luck - tenths[2], 10 * tenths[3], "{sum}");
        for lang in Language::ALL {
            let worst = &player.costliest[0];
            assert!(coach::mistake(lang, worst).contains(&lang.decimal(worst.verdict.cost(), 1)));
            assert_eq!(coach::review_notes(lang, &review, player).len(), 1);
        }
    }
}
