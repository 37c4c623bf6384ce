use spillebord_matador::{Position, Rules};

use crate::rules::differences;
use crate::{Language, id, t};

pub fn how_to_play(lang: Language, rules: &Rules) -> Vec<String> {
    let and_unless =
        |text: String, off: bool, id| if off { text } else { text + " " + &t!(lang, id) };
    let jail = t!(lang, "matador-how-jail", fine = Rules::JAIL_FINE);
    let mut paragraphs = vec![
        t!(lang, "matador-how-turn", cash = rules.start_cash(), salary = Rules::SALARY),
        and_unless(t!(lang, "matador-how-buy"), rules.no_auctions(), id!("matador-how-auction")),
        t!(lang, "matador-how-build"),
        and_unless(jail, rules.rent_in_jail(), id!("matador-how-jail-rent")),
        format!("{} {}", t!(lang, "matador-how-debt"), t!(lang, "matador-how-end")),
    ];
    if let Some(line) = differences::<Position>(lang, rules) {
        paragraphs.push(t!(lang, "matador-how-house-rules", rules = line));
    }
    paragraphs
}
