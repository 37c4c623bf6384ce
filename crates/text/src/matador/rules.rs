use spillebord_matador::{RuleOptions, Rules};

use crate::{Id, Language, Say, id, t};

/// A house rule that is either on or off. It says its own name.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    /// Its key in [`Rules`], with hyphens: the name of its flag.
    pub id: &'static str,
    name: Id,
    flag: fn(&mut RuleOptions) -> &mut bool,
}

impl Switch {
    /// Every such rule.
    pub const ALL: [Self; 7] = [
        Self::new("quick", |rules| &mut rules.quick),
        Self::new("no-auctions", |rules| &mut rules.no_auctions),
        Self::new("parking-pot", |rules| &mut rules.parking_pot),
        Self::new("double-start", |rules| &mut rules.double_start),
        Self::new("rent-in-jail", |rules| &mut rules.rent_in_jail),
        Self::new("third-miss-fine", |rules| &mut rules.third_miss_fine),
        Self::new("unlimited-buildings", |rules| &mut rules.unlimited_buildings),
    ];

    const fn new(id: &'static str, flag: fn(&mut RuleOptions) -> &mut bool) -> Self {
        Self { id, name: Id::find("matador-rule-", id).expect("the rule has a name"), flag }
    }

    /// Whether `rules` have it on.
    pub fn is_on(self, rules: Rules) -> bool {
        *(self.flag)(&mut rules.options())
    }

    /// Turns it on or off in `rules`.
    pub fn set(self, rules: &mut RuleOptions, on: bool) {
        *(self.flag)(rules) = on;
    }
}

impl Say for Switch {
    fn say(&self, lang: Language) -> String {
        t!(lang, self.name)
    }
}

/// Each way in which `rules` differ from the standard game.
pub fn house_rules(lang: Language, rules: &Rules) -> Vec<String> {
    let cash = (rules.start_cash() != Rules::default().start_cash())
        .then(|| t!(lang, "matador-rule-start-cash", amount = rules.start_cash()));
    let limit =
        rules.max_rounds().map(|rounds| t!(lang, "matador-rule-max-rounds", rounds = rounds));
    let switches = Switch::ALL.into_iter().filter(|switch| switch.is_on(*rules));
    cash.into_iter().chain(limit).chain(switches.map(|switch| switch.say(lang))).collect()
}

pub fn summary(lang: Language, rules: &Rules) -> String {
    let changes = house_rules(lang, rules);
    if changes.is_empty() { t!(lang, "matador-rule-standard") } else { changes.join(" · ") }
}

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
    if *rules != Rules::default() {
        paragraphs.push(t!(lang, "matador-how-house-rules", rules = summary(lang, rules)));
    }
    paragraphs
}
