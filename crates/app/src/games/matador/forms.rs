//! The forms that the screen sends, and how they are read.

use maud::{Markup, html};
use spillebord_matador::{Action, Bundle, Error, Field, Trade, View};
use spillebord_text::t;

use crate::screen::{Form, Problem};

/// The value of a button named `action`.
pub fn encoded(action: Action) -> String {
    serde_json::to_string(&action).expect("an action is plain data")
}

/// A button carries a whole action; only bids and trades are typed.
pub fn read_action(form: &Form, view: &View) -> Result<Action, Problem> {
    match form.text("action")? {
        "bid" => Ok(Action::Bid { amount: form.number("amount")? }),
        "trade" => {
            let Trade { to, give, take, .. } = read_trade(form, view)?;
            Ok(view.proposal(to, give, take))
        }
        action => {
            let action = serde_json::from_str(action).map_err(|_| Problem::malformed())?;
            if let Action::Sell { field } = action
                && let Ok((count @ 2.., amount)) = view.sale(field)
            {
                form.confirmed(move |lang| {
                    t!(lang, "web-matador-sure-sell", count = count, amount = amount)
                })?;
            }
            Ok(action)
        }
    }
}

/// What stands in the trade composer.
pub fn read_trade(form: &Form, view: &View) -> Result<Trade, Problem> {
    Ok(Trade {
        from: view.seat().ok_or(Error::NotPlaying)?,
        to: form.number("to")?,
        give: read_bundle(form, "give")?,
        take: read_bundle(form, "take")?,
    })
}

/// One side of the trade composer.
pub fn read_bundle(form: &Form, side: &str) -> Result<Bundle, Problem> {
    Ok(Bundle {
        cash: form.optional_number(&format!("{side}_cash"))?.unwrap_or(0),
        deeds: form.numbers(side)?.into_iter().map(field).collect::<Result<_, _>>()?,
        pardons: form.all(&format!("{side}_pardon")).count().try_into().unwrap_or(u8::MAX),
    })
}

pub fn field(number: u8) -> Result<Field, Problem> {
    Ok(Field::new(number).ok_or(Error::NoSuchField)?)
}

/// Text rather than `type=number`, which would refuse "2.000 kr" or read it as two.
pub fn amount_input(name: &str, value: &str, placeholder: Option<&str>) -> Markup {
    html! {
        input.num name=(name) value=(value) placeholder=[placeholder] inputmode="numeric" autocomplete="off";
    }
}

#[cfg(test)]
mod tests {
    use spillebord_core::Position as _;
    use spillebord_matador::{Fields, Group, Position, Rules, SavedDeed};
    use spillebord_text::Language;

    use super::*;

    fn read(posted: &str) -> Result<Action, String> {
        let position = Position::start(&Rules::default(), 3).unwrap();
        let action = read_action(&Form::parse(posted.as_bytes()), &position.view(Some(0)));
        action.map_err(|problem| problem.say(Language::English))
    }

    #[test]
    fn a_sale_that_takes_down_more_than_one_building_asks_first() {
        let mut saved = Position::start(&Rules::default(), 3).unwrap().snapshot();
        let built = [(Group::Red, 4), (Group::White, 4), (Group::Blue, 3), (Group::Grey, 5)];
        for (group, buildings) in built {
            let deed = |field| SavedDeed { field, owner: 0, buildings, mortgaged: false };
            saved.deeds.extend(group.fields().iter().map(deed));
        }
        let position = Position::restore(&Rules::default(), 3, &saved).unwrap();
        let sell = |number, more| {
            let sale = encoded(Action::Sell { field: field(number).unwrap() });
            let form = Form::parse(format!("action={sale}{more}").as_bytes());
            read_action(&form, &position.view(Some(0))).map_err(|no| no.say(Language::English))
        };
        assert!(sell(20, "").unwrap_err().contains("Sell 13 buildings"));
        assert!(sell(20, "&sure=on").is_ok() && sell(2, "").is_ok());
    }

    #[test]
    fn amounts_are_read_as_people_type_them() {
        assert_eq!(read("action=bid&amount=2.050+kr"), Ok(Action::Bid { amount: 2050 }));
        assert_eq!(read("action=bid&amount=-5").unwrap_err(), "Type a number, 0 or more.");
    }

    #[test]
    fn a_composed_trade_is_an_offer() {
        let deeds: Fields = [2, 40].into_iter().filter_map(Field::new).collect();
        let give = Bundle { cash: 0, deeds, pardons: 1 };
        let take = Bundle { cash: 12_000, ..Bundle::default() };
        let posted = "action=trade&to=2&give=2&give=40&give_pardon=on&give_cash=&take_cash=12+000";
        assert_eq!(read(posted), Ok(Action::Offer { to: 2, give, take }));
        assert_eq!(read("action=trade&to=2&give=41").unwrap_err(), "Fields are numbered 1 to 40.");
    }
}
