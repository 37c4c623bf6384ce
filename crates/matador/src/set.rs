use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use spillebord_core::Seat;

use crate::Field;

/// Some of the board's fields, in board order.
pub type Fields = Set<Field>;
/// Some of the table's seats, in seat order.
pub type Seats = Set<Seat>;

/// A set of fields or seats, held in one machine word. In JSON it is a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u64, PhantomData<T>);

/// What a [`Set`] can hold. It is not exported, so that only fields and seats are.
pub trait Member: Copy {
    /// The member's own bit; none for a seat that no table has.
    fn bit(self) -> u64;
    /// The member whose bit is number `index`.
    fn at(index: u32) -> Self;
}

impl Member for Seat {
    #[inline]
    fn bit(self) -> u64 {
        if self < 64 { 1 << self } else { 0 }
    }

    #[inline]
    fn at(index: u32) -> Self {
        index as Self
    }
}

impl<T> Set<T> {
    /// The set with no members.
    pub const EMPTY: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }
}

impl<T: Member> Set<T> {
    /// The set of one member.
    pub fn of(member: T) -> Self {
        Self::from_bits(member.bit())
    }

    /// Whether the set has no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members the set has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: T) -> bool {
        self.0 & member.bit() != 0
    }

    /// Whether every member of `other` is in the set.
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether the sets have a member in common.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set, and `member` too.
    pub fn with(self, member: T) -> Self {
        self | Self::of(member)
    }

    /// The set, less `member`.
    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    /// The lowest member.
    pub fn first(self) -> Option<T> {
        (!self.is_empty()).then(|| T::at(self.0.trailing_zeros()))
    }

    /// The highest member.
    pub fn last(self) -> Option<T> {
        self.0.checked_ilog2().map(T::at)
    }

    /// The member, if there is exactly one.
    pub fn only(self) -> Option<T> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// The members, lowest first.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    /// The members that pass a test.
    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    /// The members higher than `member`.
    pub(crate) fn above(self, member: T) -> Self {
        Self::from_bits(self.0 & (member.bit() << 1).wrapping_neg())
    }

    /// The member that follows `member`, going round.
    pub(crate) fn after(self, member: T) -> Option<T> {
        self.above(member).first().or(self.first())
    }
}

/// The members of a [`Set`], lowest first.
#[derive(Clone)]
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $bits:expr) => {
        impl<T> $Op for Set<T> {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                Self::from_bits($bits(self.0, other.0))
            }
        }

        impl<T> $Assign for Set<T> {
            fn $assign(&mut self, other: Self) {
                self.0 = $bits(self.0, other.0);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b: u64| a & !b);

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(*self)
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let members = Vec::<T>::deserialize(from)?;
        if members.iter().any(|member| member.bit() == 0) {
            return Err(D::Error::custom("there is no such seat"));
        }
        Ok(members.into_iter().collect())
    }
}

#[cfg(feature = "schema")]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Set<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<T>::json_schema(generator)
    }
}
