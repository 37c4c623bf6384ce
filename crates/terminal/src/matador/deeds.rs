//! Building, selling, mortgaging and redeeming, one deed after another.

use spillebord_core::Seat;
use spillebord_matador::{Action, Decision, Error, Field, Fields, Position, View};
use spillebord_text::input::InputError;
use spillebord_text::matador::{action_phrase, read_field};
use spillebord_text::{Language, t};
use strum::{IntoStaticStr, VariantNames};

use super::{Game, picture};
use crate::dialogue::{Flow, Question, Stop};
use crate::draw::{Grid, bold, dim};
use crate::play::Session;

/// Something to do with one's own deeds.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Errand {
    Build,
    Sell,
    Mortgage,
    Redeem,
    /// Selling and mortgaging alike.
    Raise,
}

impl Errand {
    /// Goes on until the player goes back, nothing more can be done, or a debt is paid.
    pub fn run(self, session: &mut Session<Position>, seat: Seat) -> Flow {
        let lang = session.lang;
        let debt = session.sight().public_view().debt();
        if self.fields(&session.sight().view_of(seat)).is_empty() {
            return Err(self.why_not(lang, &session.sight().view_of(seat)));
        }
        let mut named = Vec::new().into_iter();
        loop {
            let view = session.sight().view_of(seat);
            let fields = self.fields(&view);
            if fields.is_empty() || view.debt() != debt {
                return Ok(());
            }
            let Some(field) = named.next() else {
                let question = field_question(lang, &view);
                session.console.show(self.list(lang, &session.sight(), &view, fields));
                let read = |typed: &str| Ok(read_fields(lang, typed, fields)?);
                named = session.console.ask(&question, read)?.into_iter();
                continue;
            };
            let done = session.act(seat, self.action(&view, field));
            if done.is_err() {
                named = Vec::new().into_iter();
            }
            session.bear(done)?;
        }
    }

    fn action(self, view: &View, field: Field) -> Action {
        let status = view.field(field);
        match self {
            Self::Build => Action::Build { field },
            Self::Redeem => Action::Redeem { field },
            Self::Sell => Action::Sell { field },
            Self::Raise if status.houses > 0 || status.hotel => Action::Sell { field },
            Self::Mortgage | Self::Raise => Action::Mortgage { field },
        }
    }

    fn fields(self, view: &View) -> Fields {
        Field::DEEDS.filter(|field| view.allows(&self.action(view, field)))
    }

    fn list(self, lang: Language, game: &Game, view: &View, fields: Fields) -> String {
        let mut grid = Grid::default().left(&[1]);
        for field in fields {
            let phrase = action_phrase(lang, &self.action(view, field), view, game.players());
            let houses = dim("⌂".repeat(view.field(field).houses.into()));
            let number = bold(format!("{:>2}", field.number()));
            grid.row([format!("{number} {} {phrase}", picture::swatch(field)), houses]);
        }
        grid.to_string()
    }

    /// The rules' own reason, where one of the player's deeds comes close.
    fn why_not(self, lang: Language, view: &View) -> Stop {
        let own = view.me().map_or(Fields::EMPTY, |me| me.deeds);
        let refusals = own.iter().filter_map(|field| view.check(&self.action(view, field)).err());
        let mut telling = refusals.filter(|error| {
            use Error::*;
            matches!(error, TooLittleCash { .. } | NoHousesLeft | NoHotelsLeft | GroupMortgaged(_))
                || matches!(error, GroupHasBuildings(_) | OnlyBeforeRoll | DebtFirst | OfferOpen)
        });
        telling.next().map_or_else(|| t!(lang, "term-matador-cannot-" + self).into(), Stop::from)
    }
}

fn field_question(lang: Language, view: &View) -> Question {
    let text = match view.decision() {
        Decision::Debt { short, .. } => t!(lang, "term-matador-field-short", amount = short),
        _ => t!(lang, "term-matador-field-cash", amount = view.me().map_or(0, |me| me.cash)),
    };
    Question::new(text, t!(lang, "term-matador-fields-help")).or_back()
}

/// Numbers or names, apart by commas or by spaces. Names may have spaces of their own.
pub fn read_fields(lang: Language, typed: &str, likely: Fields) -> Result<Vec<Field>, InputError> {
    let read = |name| read_field(lang, name, likely);
    let parts = typed.split([',', ';', '+', '&']).map(str::trim);
    let names = parts.flat_map(|part| match read(part) {
        Ok(_) => vec![part],
        Err(_) => part.split_whitespace().collect(),
    });
    names.filter(|name| !["0", "-", "and", "og", "och"].contains(name)).map(read).collect()
}

/// Shows any field's deed; by default the one that the player stands on.
pub fn look(session: &mut Session<Position>, seat: Seat) -> Flow {
    let lang = session.lang;
    let here = session.sight().view_of(seat).me().map_or(Field::START, |me| me.field);
    let question =
        Question::new(t!(lang, "term-matador-column-field"), t!(lang, "term-matador-field-help"));
    let field = session
        .console
        .ask(&question.or(here.number()), |typed| Ok(read_field(lang, typed, Field::DEEDS)?))?;
    session.console.show(picture::deed(lang, &session.sight(), field));
    Ok(())
}
