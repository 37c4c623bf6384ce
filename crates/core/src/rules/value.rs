//! Between a rule's own type and the [`Value`] that any rule can have.

use serde::Serialize;
use strum::VariantArray;

use super::Domain;

/// What a rule is set to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// An identifier.
    Choice(&'static str),
    /// A whole number.
    Number(i64),
    /// No limit.
    #[default]
    Unlimited,
}

/// A type that a rule can have.
pub trait Typed: Copy {
    /// What a rule of this type may be, if it has no range.
    fn domain() -> Domain {
        Domain::Switch
    }

    /// This as a value.
    fn value(self) -> Value;

    /// The value, if it is of this type.
    fn from_value(value: Value) -> Option<Self>;
}

/// An enum whose variants are a rule's choices.
pub trait Choice: Copy + VariantArray + Into<&'static str> {}

impl<T: Choice> Typed for T {
    fn domain() -> Domain {
        Domain::Choice(T::VARIANTS.iter().map(|&choice| choice.into()).collect())
    }

    fn value(self) -> Value {
        Value::Choice(self.into())
    }

    fn from_value(value: Value) -> Option<Self> {
        T::VARIANTS.iter().copied().find(|choice| choice.value() == value)
    }
}

impl Typed for bool {
    fn value(self) -> Value {
        Value::Switch(self)
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Switch(on) = value { Some(on) } else { None }
    }
}

/// A number that doesn't fit becomes the largest that does, which the rule's range then refuses.
macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Typed for $number {
            fn value(self) -> Value {
                Value::Number(self.try_into().unwrap_or(i64::MAX))
            }

            fn from_value(value: Value) -> Option<Self> {
                let Value::Number(number) = value else { return None };
                Some(number.try_into().unwrap_or(Self::MAX))
            }
        }
    )*};
}

numbers!(u16, u32, usize, i64);

impl Typed for Option<u32> {
    fn value(self) -> Value {
        self.map_or(Value::Unlimited, u32::value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Unlimited { Some(None) } else { u32::from_value(value).map(Some) }
    }
}
