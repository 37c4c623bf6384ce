use spillebord_text::Language::{self, Danish, English, Swedish};
use spillebord_text::t;

#[test]
fn amounts_are_written_in_each_countrys_way() {
    let written = Language::ALL.map(|lang| lang.money(-1_234_500).replace('\u{a0}', " "));
    assert_eq!(written, ["-1,234,500 kr", "-1.234.500 kr.", "-1 234 500 kr", "-1 234 500 kr"]);
}

#[test]
fn fractions_round_and_never_show_minus_zero() {
    assert_eq!(Danish.decimal(1248.439, 2), "1.248,44");
    assert_eq!(English.decimal(-0.001, 1), "0.0");
    assert_eq!(Swedish.percent(0.898, 1), "89,8\u{a0}%");
}

#[test]
fn numbers_in_messages_are_grouped_and_choose_their_plural() {
    assert_eq!(t!(English, "refusal-wrong-dice-count", count = 1), "Enter 1 die.");
    assert_eq!(t!(English, "refusal-wrong-dice-count", count = 1000), "Enter 1,000 dice.");
}
