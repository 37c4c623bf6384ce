use http::StatusCode;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use spillebord_core::Die;
use spillebord_text::{Language, input};

use crate::Problem;

/// The fields of a posted form or a query, in order. A name may be repeated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form(Vec<(String, String)>);

impl Form {
    /// Reads `application/x-www-form-urlencoded` bytes.
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// Every value of a field.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |field| field.0 == name).map(|field| field.1.as_str())
    }

    /// The first value of a field that isn't blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).map(str::trim).find(|value| !value.is_empty())
    }

    /// A field that every form of ours has.
    pub fn text(&self, name: &str) -> Result<&str, Problem> {
        self.get(name).ok_or_else(Problem::malformed)
    }

    /// Whether a checkbox is ticked.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Lets something that can't be undone through once the person has said yes to `question`. The
    /// page asks it, and sends the form again.
    pub fn confirmed(
        &self,
        question: impl Fn(Language) -> String + Send + Sync + 'static,
    ) -> Result<(), Problem> {
        match self.flag("sure") {
            true => Ok(()),
            false => Err(Problem::new(question).with_status(StatusCode::PRECONDITION_REQUIRED)),
        }
    }

    /// A number or an amount, as people type it.
    pub fn number<T: TryFrom<u32>>(&self, name: &str) -> Result<T, Problem> {
        number(self.get(name).unwrap_or_default())
    }

    /// A number that may be left blank.
    pub fn optional_number<T: TryFrom<u32>>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.get(name).map(number).transpose()
    }

    /// The numbers of a repeated field.
    pub fn numbers<T: TryFrom<u32>>(&self, name: &str) -> Result<Vec<T>, Problem> {
        self.all(name).map(number).collect()
    }

    /// An enum, by its identifier in JSON.
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        let chosen: Result<T, value::Error> = T::deserialize(self.text(name)?.into_deserializer());
        chosen.map_err(|_| Problem::malformed())
    }

    /// Dice, typed into one field or spread over a repeated one.
    pub fn dice(&self, name: &str) -> Result<Vec<Die>, Problem> {
        Ok(input::dice(&self.all(name).collect::<String>())?)
    }
}

fn number<T: TryFrom<u32>>(typed: &str) -> Result<T, Problem> {
    Ok(T::try_from(input::amount(typed)?).map_err(|_| input::InputError::TooLarge)?)
}
