//! The boxes' names, written and read.

use spillebord_yatzy::{Category, Pad, Rules, Sheet};

use crate::input::{self, InputError};
use crate::{Language, id, t};

/// What people call a box when they don't use its printed name.
const NICKNAMES: [(Category, &[&str]); 8] = [
    (Category::OnePair, &["pair", "par", "1 pair", "1 par"]),
    (Category::TwoPairs, &["2 pairs", "2 par"]),
    (Category::ThreePairs, &["3 pairs", "3 par"]),
    (Category::ThreeOfAKind, &["3 of a kind", "3 ens", "3 like", "3 lika", "triss"]),
    (Category::FourOfAKind, &["4 of a kind", "4 ens", "4 like", "4 lika"]),
    (Category::FiveOfAKind, &["5 of a kind", "5 ens", "5 like", "5 lika"]),
    (Category::FullHouse, &["house", "fullt hus"]),
    (Category::Yatzy, &["yahtzee", "yatzi"]),
];

/// A box's name as it is printed on this sheet.
pub fn box_name(lang: Language, sheet: Sheet, category: Category) -> String {
    match (sheet, category) {
        (Sheet::Maxi, Category::FullHouse) => t!(lang, "yatzy-maxi-full-house"),
        (Sheet::Maxi, Category::Yatzy) => t!(lang, "yatzy-maxi-yatzy"),
        _ => t!(lang, "yatzy-box-" + category),
    }
}

/// The sheet's boxes and their names, top to bottom.
pub fn box_names(lang: Language, sheet: Sheet) -> Vec<(Category, String)> {
    sheet.categories().iter().map(|category| (category, box_name(lang, sheet, category))).collect()
}

/// What a box needs and what it gives, in a few words.
pub fn box_needs(lang: Language, rules: Rules, category: Category) -> String {
    use Category::*;
    let id = match category {
        Ones | Twos | Threes | Fours | Fives | Sixes => id!("yatzy-needs-upper"),
        OnePair => id!("yatzy-needs-one-pair"),
        TwoPairs if rules.four_alike_is_two_pairs() => id!("yatzy-needs-any-two-pairs"),
        TwoPairs => id!("yatzy-needs-two-pairs"),
        ThreePairs => id!("yatzy-needs-three-pairs"),
        ThreeOfAKind => id!("yatzy-needs-three-of-a-kind"),
        FourOfAKind => id!("yatzy-needs-four-of-a-kind"),
        FiveOfAKind => id!("yatzy-needs-five-of-a-kind"),
        SmallStraight => id!("yatzy-needs-small-straight"),
        LargeStraight => id!("yatzy-needs-large-straight"),
        FullStraight => id!("yatzy-needs-full-straight"),
        FullHouse if rules.yatzy_is_house() => id!("yatzy-needs-any-full-house"),
        FullHouse => id!("yatzy-needs-full-house"),
        TwoTriples => id!("yatzy-needs-two-triples"),
        Tower => id!("yatzy-needs-tower"),
        Chance => id!("yatzy-needs-chance"),
        Yatzy if rules.yatzy_adds_pips() => id!("yatzy-needs-all-alike-with-pips"),
        Yatzy => id!("yatzy-needs-all-alike"),
    };
    let face = category.face().map_or(0, |face| face.pips());
    t!(lang, id, face = face, score = rules.sheet().yatzy_score())
}

/// How a pad keeps up with the bonus, in a few words.
pub fn pace(lang: Language, pad: &Pad) -> String {
    match pad.bonus_pace() {
        0 => t!(lang, "yatzy-on-pace", par = pad.rules().par()),
        ahead @ 1.. => t!(lang, "yatzy-ahead", points = ahead.unsigned_abs()),
        behind => t!(lang, "yatzy-behind", points = behind.unsigned_abs()),
    }
}

/// The box that was typed: its row, counted from 1, or its name or the beginning of it.
///
/// If no name in `lang` fits, identifiers, nicknames and the other languages are tried.
pub fn read_box(lang: Language, sheet: Sheet, typed: &str) -> Result<Category, InputError> {
    let boxes = sheet.categories();
    let rows = boxes.iter().zip(1..).map(|(category, row): (_, u8)| (category, row.to_string()));
    match input::choice(typed, rows.chain(box_names(lang, sheet))) {
        Err(InputError::Unknown(_)) => {}
        understood => return understood,
    }
    let nicknames = NICKNAMES.into_iter().filter(|&(category, _)| boxes.contains(category));
    let nicknames =
        nicknames.flat_map(|(category, names)| names.iter().map(move |&n| (category, n.into())));
    let ids = boxes.iter().map(|category| (category, category.to_string()));
    let foreign = Language::ALL.into_iter().flat_map(|other| box_names(other, sheet));
    input::choice(typed, ids.chain(nicknames).chain(foreign))
}
