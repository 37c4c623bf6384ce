//! Fields, deeds and cards.

use spillebord_matador::{Card, Effect, Field, Fields, Group, Kind, Rent, Rules, Waiver};

use crate::input::{self, InputError};
use crate::{Language, Say, id, t};

impl Say for Kind {
    fn say(&self, lang: Language) -> String {
        t!(lang, "matador-kind-" + *self)
    }
}

impl Say for Group {
    fn say(&self, lang: Language) -> String {
        t!(lang, "matador-group-" + *self)
    }
}

impl Say for Rent {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::Fixed(amount) => lang.money(amount),
            Self::PerPip(amount) => t!(lang, "matador-rent-per-pip", amount = amount),
            Self::Waived(Waiver::Mortgaged) => t!(lang, "matador-rent-mortgaged"),
            Self::Waived(Waiver::OwnerInJail) => t!(lang, "matador-rent-owner-in-jail"),
        }
    }
}

/// A field's name. Streets and companies keep their Danish ones.
pub fn field_name(lang: Language, field: Field) -> String {
    if field.deed().is_some() { field.name().to_owned() } else { field.kind().say(lang) }
}

/// The field that was typed: its number, or its name or the beginning of it.
///
/// A beginning that fits only one of the `likely` fields means that one. A name that several
/// fields share means the first.
pub fn read_field(lang: Language, typed: &str, likely: Fields) -> Result<Field, InputError> {
    let among = |fields: Fields| {
        let names = fields.iter().flat_map(|field| {
            let first = fields.iter().find(|other| other.name() == field.name()).unwrap_or(field);
            let spelled_out = field.name().replace("Gl.", "Gammel").replace("Kgs.", "Kongens");
            let names = [field_name(lang, field), field.name().into(), spelled_out];
            names.map(|name| (first, name)).into_iter().chain([(field, field.number().to_string())])
        });
        input::choice(typed, names)
    };
    among(likely).or_else(|_| among(Field::ALL))
}

/// What happens on a field that can't be owned.
pub fn about_field(lang: Language, rules: &Rules, field: Field) -> Option<String> {
    Some(match field.kind() {
        Kind::Street | Kind::Shipping | Kind::Brewery => return None,
        Kind::Start => t!(lang, "matador-about-start", salary = Rules::SALARY),
        Kind::Chance => t!(lang, "matador-about-chance"),
        Kind::IncomeTax => t!(lang, "matador-about-income-tax", tax = Rules::INCOME_TAX),
        Kind::StateTax => t!(lang, "matador-effect-pay", amount = Rules::STATE_TAX),
        Kind::Jail => t!(lang, "matador-about-jail"),
        Kind::Parking if rules.parking_pot() => t!(lang, "matador-about-pot"),
        Kind::Parking => t!(lang, "matador-about-parking"),
        Kind::GoToJail => t!(lang, "matador-effect-jail"),
    })
}

/// A deed's rents, lowest first, each with its label. Empty for other fields.
pub fn rent_rows(lang: Language, field: Field) -> Vec<(String, Rent)> {
    let label = |step: usize| match (field.kind(), step) {
        (Kind::Shipping, _) => t!(lang, "matador-deed-lines", count = step + 1),
        (Kind::Brewery, _) => t!(lang, "matador-deed-breweries", count = step + 1),
        (_, 0) => t!(lang, "matador-deed-rent"),
        (_, 1) => t!(lang, "matador-deed-whole-group"),
        (_, 2..=5) => t!(lang, "matador-deed-houses", count = step - 1),
        _ => t!(lang, "matador-deed-hotel"),
    };
    field.rent_ladder().into_iter().enumerate().map(|(step, rent)| (label(step), rent)).collect()
}

/// Everything that is printed on a deed, as labels and amounts. Empty for other fields.
pub fn deed_rows(lang: Language, field: Field) -> Vec<(String, String)> {
    let Some(deed) = field.deed() else { return Vec::new() };
    let row = |(id, amount)| (t!(lang, id), lang.money(amount));
    let rents = rent_rows(lang, field).into_iter().map(|(label, rent)| (label, rent.say(lang)));
    let costs = [
        (id!("matador-deed-house-price"), deed.house_price),
        (id!("matador-deed-loan"), deed.loan),
        (id!("matador-deed-redemption"), deed.redemption),
    ];
    let costs = costs.into_iter().filter(|&(_, amount)| amount > 0).map(row);
    [row((id!("matador-deed-price"), deed.price))].into_iter().chain(rents).chain(costs).collect()
}

/// The whole text of a card: its story and its effect.
pub fn card_text(lang: Language, card: Card) -> String {
    format!("{} {}", card_story(lang, card), card_effect(lang, card))
}

/// What a card says has happened.
pub fn card_story(lang: Language, card: Card) -> String {
    t!(lang, "matador-card-" + card)
}

/// What a card tells the player to do.
pub fn card_effect(lang: Language, card: Card) -> String {
    match card.effect() {
        Effect::Receive(amount) => t!(lang, "matador-effect-receive", amount = amount),
        Effect::Pay(amount) => t!(lang, "matador-effect-pay", amount = amount),
        Effect::Collect(amount) => t!(lang, "matador-effect-collect", amount = amount),
        Effect::PayPerBuilding { house, hotel } => {
            t!(lang, "matador-effect-per-building", house = house, hotel = hotel)
        }
        Effect::Grant { amount, worth_at_most } => {
            t!(lang, "matador-effect-grant", amount = amount, worth = worth_at_most)
        }
        Effect::AdvanceTo(field) => {
            t!(lang, "matador-effect-advance", field = field_name(lang, field))
        }
        Effect::NextShipping { rent_times: 1 } => t!(lang, "matador-effect-next-shipping"),
        Effect::NextShipping { .. } => t!(lang, "matador-effect-dear-shipping"),
        Effect::Move(steps @ 0..) => t!(lang, "matador-effect-forward", steps = steps),
        Effect::Move(steps) => t!(lang, "matador-effect-back", steps = -steps),
        Effect::GoToJail => t!(lang, "matador-effect-jail"),
        Effect::Pardon => t!(lang, "matador-effect-pardon"),
    }
}
