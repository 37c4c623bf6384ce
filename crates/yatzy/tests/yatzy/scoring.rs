use proptest::prelude::*;
use spillebord_yatzy::Category::{self, *};
use spillebord_yatzy::{Dice, Error, RuleOptions, Rules, Sheet};

use crate::{dice, rules};

#[track_caller]
fn assert_scores(rules: Rules, cases: &[(&str, Category, u16)]) {
    for &(typed, category, score) in cases {
        assert_eq!(rules.score(category, dice(typed)), Ok(score), "{typed} in {category}");
    }
}

#[test]
fn the_nordic_pad() {
    let cases = [
        ("12245", TwoPairs, 0),
        ("33555", TwoPairs, 16),
        ("44441", TwoPairs, 0),
        ("44441", FullHouse, 0),
        ("33333", Threes, 15),
        ("33333", FourOfAKind, 12),
        ("33333", FullHouse, 0),
        ("33333", Yatzy, 50),
        ("33334", Yatzy, 0),
        ("33345", ThreeOfAKind, 9),
        ("23453", SmallStraight, 0),
        ("54321", SmallStraight, 15),
        ("54321", LargeStraight, 0),
        ("26345", LargeStraight, 20),
        ("55661", OnePair, 12),
        ("66111", FullHouse, 15),
        ("13356", Chance, 18),
        ("13356", Twos, 0),
    ];
    assert_scores(Rules::default(), &cases);
}

#[test]
fn the_maxi_pad() {
    let cases = [
        ("115566", TwoPairs, 22),
        ("115566", ThreePairs, 24),
        ("555566", ThreePairs, 0),
        ("555566", Tower, 32),
        ("555566", FullHouse, 27),
        ("555566", TwoTriples, 0),
        ("222666", TwoTriples, 24),
        ("222666", FullHouse, 22),
        ("222666", ThreeOfAKind, 18),
        ("444441", FiveOfAKind, 20),
        ("444441", Yatzy, 0),
        ("444444", Yatzy, 100),
        ("444444", Tower, 0),
        ("444444", TwoTriples, 0),
        ("123455", SmallStraight, 15),
        ("123455", FullStraight, 0),
        ("654321", LargeStraight, 20),
        ("654321", FullStraight, 21),
    ];
    assert_scores(rules(r#""sheet": "maxi""#), &cases);
}

#[test]
fn house_rules() {
    let all = r#""yatzy_adds_pips": true, "four_alike_is_two_pairs": true, "yatzy_is_house": true"#;
    let cases = [
        ("66666", Yatzy, 80),
        ("66665", Yatzy, 0),
        ("44441", TwoPairs, 16),
        ("44421", TwoPairs, 0),
        ("33333", FullHouse, 15),
        ("33331", FullHouse, 0),
    ];
    assert_scores(rules(all), &cases);
    let cases = [("666666", Yatzy, 136), ("666611", TwoPairs, 24), ("111166", TwoPairs, 14)];
    assert_scores(rules(&format!(r#""sheet": "maxi", {all}"#)), &cases);
}

#[test]
fn sheets_have_their_boxes() {
    assert_eq!(Sheet::ALL.iter().map(|s| s.categories().len()).collect::<Vec<_>>(), [15, 13, 20]);
    let compact = rules(r#""sheet": "compact""#);
    assert_eq!(compact.score(ThreeOfAKind, dice("11123")), Err(Error::NotOnSheet(ThreeOfAKind)));
    assert_eq!(
        compact.score(Ones, dice("111")),
        Err(Error::WrongDiceCount { wanted: 5, given: 3 })
    );
    assert!(compact.possible_scores(Tower).is_empty());
    assert_eq!(compact.possible_scores(TwoPairs), [0, 6, 8, 10, 12, 14, 16, 18, 20, 22]);
}

#[test]
fn combinations_are_the_patterns_made() {
    let made = Rules::default().combinations(dice("33555")).unwrap();
    let made: Vec<_> = made.into_iter().map(|choice| (choice.category, choice.score)).collect();
    assert_eq!(made, [(OnePair, 10), (TwoPairs, 16), (ThreeOfAKind, 15), (FullHouse, 21)]);
}

#[test]
fn rules_are_checked() {
    let new = |bonus_at, bonus| Rules::new(RuleOptions { bonus_at, bonus, ..Default::default() });
    assert_eq!(new(Some(0), None), Err(Error::BonusAtOutOfRange { max: 105 }));
    assert_eq!(new(Some(106), None), Err(Error::BonusAtOutOfRange { max: 105 }));
    assert_eq!(new(None, Some(501)), Err(Error::BonusTooLarge));
    for bad in [r#"{"bonus_at": 106}"#, r#"{"sheet": "mini"}"#, r#"{"bonus-at": 42}"#] {
        assert!(serde_json::from_str::<Rules>(bad).is_err(), "{bad}");
    }
    let maxi: Rules = serde_json::from_str(r#"{"sheet": "maxi"}"#).unwrap();
    assert_eq!((maxi.bonus(), maxi.bonus_at(), maxi.par()), (100, 84, 4));
    assert_eq!(Rules::new(maxi.options()), Ok(maxi));
}

#[test]
fn dice_are_read_as_typed() {
    for typed in ["123", "1 2 3", " 1,2, 3\r\n", "[1, 2, 3]"] {
        assert_eq!(typed.parse(), Dice::from_pips(&[1, 2, 3]));
    }
    assert_eq!("127".parse::<Dice>(), Err(Error::NoSuchFace));
    assert_eq!("1234561".parse::<Dice>(), Err(Error::TooManyDice));
}

/// The best sum of groups of these sizes, by trying every choice of different faces.
fn best_groups(pips: &[u8], sizes: &[usize]) -> Option<u16> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(0) };
    let with_face = |face: u8| {
        let (alike, others): (Vec<u8>, Vec<u8>) = pips.iter().partition(|&&pip| pip == face);
        best_groups(&others, rest)
            .filter(|_| alike.len() >= size)
            .map(|sum| sum + size as u16 * u16::from(face))
    };
    (1..=6).filter_map(with_face).max()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn groups_score_the_highest_that_fits(pips in prop::collection::vec(1..=6_u8, 6)) {
        let (maxi, dice) = (rules(r#""sheet": "maxi""#), Dice::from_pips(&pips).unwrap());
        let patterns: [(_, &[_]); 9] = [
            (OnePair, &[2]), (TwoPairs, &[2, 2]), (ThreePairs, &[2, 2, 2]),
            (ThreeOfAKind, &[3]), (FourOfAKind, &[4]), (FiveOfAKind, &[5]),
            (FullHouse, &[2, 3]), (TwoTriples, &[3, 3]), (Tower, &[2, 4]),
        ];
        for (category, sizes) in patterns {
            let best = best_groups(&pips, sizes).unwrap_or(0);
            prop_assert_eq!(maxi.score(category, dice), Ok(best));
            prop_assert!(maxi.possible_scores(category).contains(&best));
        }
    }
}
