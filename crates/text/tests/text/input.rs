use spillebord_text::input::{InputError, amount, choice, dice, yes_or_no};

#[test]
fn dice_take_any_separator() {
    for typed in ["1 2 3", "123", "1,2,3", " 1, 2;3\r"] {
        assert_eq!(
            dice(typed).unwrap().iter().map(|die| die.pips()).collect::<Vec<_>>(),
            [1, 2, 3]
        );
    }
    assert_eq!(dice("1 7"), Err(InputError::NotDice));
}

#[test]
fn amounts_take_any_grouping_and_unit() {
    for typed in ["2000", "2.000", "2,000", "2 000", "2\u{a0}000 KR", "kr. 2.000,-", "2000,00 kr."]
    {
        assert_eq!(amount(typed), Ok(2000), "{typed}");
    }
    assert_eq!(amount("2,5"), Err(InputError::NotWhole));
    assert_eq!(amount("2000 300"), Err(InputError::NotWhole));
    assert_eq!(amount("-5"), Err(InputError::NotANumber));
    assert_eq!(amount(""), Err(InputError::NotANumber));
    assert_eq!(amount("99999999999"), Err(InputError::TooLarge));
}

#[test]
fn yes_and_no_are_understood_in_every_language() {
    assert_eq!(["J", " ja", "y", "Yes!"].map(yes_or_no), [const { Ok(true) }; 4]);
    assert_eq!(["n", "NEJ", "nei", "no"].map(yes_or_no), [const { Ok(false) }; 4]);
    assert_eq!(yes_or_no(""), Err(InputError::NotYesOrNo));
}

#[test]
fn a_choice_is_named_by_number_name_or_beginning() {
    let streets =
        [(1, "12"), (1, "Frederiksberg Allé"), (2, "Frederiksberggade"), (3, "Østergade")];
    let pick = |typed| choice(typed, streets);
    assert_eq!(["12", "12.", "frederiksberg alle"].map(pick), [const { Ok(1) }; 3]);
    assert_eq!(pick("OSTER"), Ok(3));
    assert!(matches!(pick("fred"), Err(InputError::Ambiguous(names)) if names.len() == 2));
    for unknown in ["1", "1 2", ""] {
        assert_eq!(pick(unknown), Err(InputError::Unknown(unknown.to_owned())));
    }
    assert_eq!(choice("åsa", [(1, "Asa"), (2, "Åsa")]), Ok(2));
}
