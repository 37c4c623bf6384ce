use super::{Home, LANGUAGES};

const TWO_WITH_REAL_DICE: &str = "matador play --player Ann --player Bo --real-dice";
/// Ann buys Roskildevej and Allégade, and Bo, who is then on turn, Valby Langgade.
const ORANGE_IS_SPLIT: &str = "2 4||3 5||1 2||";
/// Bo sells Valby Langgade to Ann, and buys nothing in the rest of his turn.
const ANN_GETS_ORANGE: &str = "8||2.000 kr|valby|||ja|6 6|1 2|n|||";

#[test]
fn the_menu_keeps_its_numbers_and_comes_back_after_every_action() {
    let menu =
        "1 Take a turn 2 Buy houses 3 Show the board 4 Show the players 5 Save 6 Load 7 Quit";
    let screen = Home::new().play("matador play", "Ann|Bo||||1|1|2|3|4|5||6|matador.json|7|1|");
    screen.shows(&[
        "Ann buys Roskildevej for 2,000 kr",
        "Bo · Round 1",
        "nowhere to build",
        "Field Group Owner Houses Hotel Players",
        "1 Start Bo",
        "7 █ Roskildevej Orange Ann 0 0 Ann",
        "Name Cash Investments Total worth",
        "Ann 28,000 kr 2,000 kr 30,000 kr",
        "Saved in matador.json",
        "Bo · Round 1",
    ]);
    assert_eq!(screen.lacks("Bo rolls").count(menu), 7);
}

#[test]
fn the_richest_is_listed_first() {
    Home::new()
        .play(TWO_WITH_REAL_DICE, "1 3||4|")
        .shows(&["Ann pays", "1. Bo 30,000 kr 0 kr 30,000 kr 2. Ann 27,000 kr"]);
}

#[test]
fn an_auction_reads_amounts_as_people_type_them() {
    Home::new()
        .play(TWO_WITH_REAL_DICE, "2 4|nej|1.000|1 020|40 000|2 000|2,5|2500 kr|pass|")
        .shows(&[
            "Bo bids 1,000 kr",
            "1,050 kr",
            "Ann bids 2,000 kr",
            "Bo bids 2,500 kr",
            "Bo gets Roskildevej for 2,500 kr",
        ]);
}

#[test]
fn deeds_are_traded_built_on_sold_mortgaged_and_redeemed() {
    let errands = "2|7 9 allé|7 7||11|7 7, 9, 10|mortgage|rosk||redeem|7|12|valby|";
    let answers = [ORANGE_IS_SPLIT, ANN_GETS_ORANGE, errands].concat();
    Home::new().play(TWO_WITH_REAL_DICE, &answers).shows(&[
        "Ann gets █ Valby Langgade (9) · Orange Bo gets 2,000 kr",
        "It's a deal",
        "You can buy houses now",
        "Ann builds a house on Allégade",
        "Build evenly",
        "Ann sells a house on Allégade",
        "Ann mortgages Roskildevej for 1,000 kr",
        "Roskildevej for 1,100 kr",
        "With a hotel 11,000 kr",
    ]);
}

#[test]
fn a_debtor_is_asked_again_after_a_stray_key_and_confirms_bankruptcy() {
    let line = format!("{TWO_WITH_REAL_DICE} --start-cash 4000");
    Home::new().play(&line, "2 3||3 5||1 2||x|2|1|6|").shows(&[
        "Type the number or the name",
        "\"x\" is not one of the choices",
        "You are 100 kr short",
        "Ann mortgages Helsingør-Helsingborg",
        "Ann pays 100 kr in rent to Bo",
    ]);
    let screen = Home::new().play(&line.replace("4000", "3000"), "1 3|1|2||2|y|");
    screen.shows(&["Are you sure? [no]", "Are you sure? [no] y", "Ann is bankrupt", "Bo", "wins"]);
}

#[test]
fn the_coach_gives_hints_opinions_and_chances() {
    let answers = format!("{ORANGE_IS_SPLIT}odds|8||2000|9||hint||hint|");
    Home::new().play(TWO_WITH_REAL_DICE, &answers).shows(&[
        "Chance of winning (estimate) Ann",
        "Not worth it for you",
        "A good trade for you",
        "Accept. That completes a group",
    ]);
}

#[test]
fn real_dice_are_undone_step_by_step_across_turns() {
    Home::new().play(TWO_WITH_REAL_DICE, "2 4||3 5|undo|undo|undo|2|").shows(&[
        "Taken back: Bo rolls 3 and 5",
        "Taken back: Ann buys Roskildevej",
        "Taken back: Ann rolls 2 and 4",
        "2 dice for Ann: 2 Enter 2 dice",
    ]);
}

#[test]
fn bots_are_played_against_in_every_language_with_its_own_way_of_writing_amounts() {
    for (lang, cash) in
        LANGUAGES.into_iter().zip(["30,000 kr", "30.000 kr.", "30 000 kr", "30 000 kr"])
    {
        let line = format!("matador play --player Åsa --bot expert --bot medium --lang {lang}");
        Home::new().play(&line, &format!("?|rules|show|{}hint|", "|".repeat(30))).shows(&[cash]);
    }
}

#[test]
fn a_game_is_played_to_its_end_and_reviewed() {
    let home = Home::new();
    let line = "matador play --bot expert --bot medium --max-rounds 40";
    home.play(line, "review|save end.json|").shows(&[
        "Freja: “",
        "wins",
        "Total worth, round by round",
        "● Freja ○ Odin",
        "The deeds that earned most",
        "Turning points",
    ]);
    let review = home.json("matador review end.json");
    assert_eq!(review["worth"][0]["worth"][1], 30_000);
    assert!(review["rents"][0]["rent"].as_i64() > Some(0));
}

#[test]
fn the_table_can_stop_at_bedtime() {
    Home::new().play(TWO_WITH_REAL_DICE, "1 3||13|2||13|2|y|").shows(&[
        "Does everyone agree? [no]",
        "Does everyone agree? [no] y",
        "as Bo proposed",
        "Richest: Bo",
    ]);
}
