//! The three kinds of value that a [`Plan`](super::Plan) works on, and where it keeps them.
//!
//! All is inlined, because only then is it compiled for the instruction set that was detected.

use fearless_simd::{f32x16, prelude::*};

use super::Slot;
use crate::Category;

/// How many states share a vector. It is the same on every machine, and so is the table.
pub const LANES: usize = 16;

/// The decision behind a value: a box to fill, or a hold to roll from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tag(f32);

impl Tag {
    #[inline(always)]
    pub fn fill(category: Category) -> Self {
        Self(f32::from_bits(category as u32))
    }

    #[inline(always)]
    pub fn hold(hold: Slot) -> Self {
        Self(f32::from_bits(hold.index() as u32))
    }

    /// The index of the box or the hold.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.to_bits() as usize
    }
}

/// Expected points.
pub trait Value: Copy {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, factor: f64) -> Self;
    /// The greater of the two; `self` if they are equal.
    fn or_better(self, other: Self) -> Self;
    /// Whether it is above zero, in some lane.
    fn is_gain(self) -> bool;

    /// Notes which decision gives the value, if this kind of value keeps track.
    #[inline(always)]
    fn tagged(self, _: Tag) -> Self {
        self
    }
}

/// A value for each hold.
pub trait Slots {
    type Value: Value;

    fn get(&self, slot: Slot) -> Self::Value;
    fn set(&mut self, slot: Slot, value: Self::Value);
}

/// One state's values, for advice.
pub struct Scalars([f64; Self::LEN]);

impl Scalars {
    /// The power of two above the 924 holds of six dice.
    const LEN: usize = 1024;

    pub fn new() -> Self {
        Self([0.0; Self::LEN])
    }
}

impl Value for f64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self * factor
    }

    #[inline(always)]
    fn or_better(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    #[inline(always)]
    fn is_gain(self) -> bool {
        self > 0.0
    }
}

impl Slots for Scalars {
    type Value = f64;

    #[inline(always)]
    fn get(&self, slot: Slot) -> f64 {
        self.0[slot.index() % Self::LEN]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: f64) {
        self.0[slot.index() % Self::LEN] = value;
    }
}

/// Room for a vector at any 16-bit offset, so that no access needs a bounds check.
#[repr(align(64))]
pub struct Buffer([f32; (1 << 16) + LANES]);

impl Buffer {
    pub fn new() -> Box<Self> {
        Box::new(Self([0.0; _]))
    }
}

/// Sixteen states' values, for solving.
pub struct Vectors<'a, S> {
    pub simd: S,
    pub buffer: &'a mut Buffer,
}

// No fused multiply-add: it rounds otherwise, and not every machine has it.
impl<S: Simd> Value for f32x16<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self * factor as f32
    }

    #[inline(always)]
    fn or_better(self, other: Self) -> Self {
        // WebAssembly's `max` minds NaN, which takes x86 several instructions.
        if cfg!(target_family = "wasm") {
            return self.simd_lt(other).select(other, self);
        }
        self.max(other)
    }

    #[inline(always)]
    fn is_gain(self) -> bool {
        self.simd_gt(0.0).any_true()
    }
}

impl<S: Simd> Slots for Vectors<'_, S> {
    type Value = f32x16<S>;

    #[inline(always)]
    fn get(&self, slot: Slot) -> f32x16<S> {
        f32x16::from_slice(self.simd, &self.buffer.0[slot.offset()..][..LANES])
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: f32x16<S>) {
        value.store_slice(&mut self.buffer.0[slot.offset()..][..LANES]);
    }
}

/// Sixteen values, each with the decision that gives it.
#[derive(Clone, Copy)]
pub struct Tagged<S: Simd> {
    values: f32x16<S>,
    tags: f32x16<S>,
}

impl<S: Simd> Tagged<S> {
    #[inline(always)]
    pub fn tags(self) -> [Tag; LANES] {
        self.tags.to_array().map(Tag)
    }
}

impl<S: Simd> From<f32x16<S>> for Tagged<S> {
    #[inline(always)]
    fn from(values: f32x16<S>) -> Self {
        Self { values, tags: values }
    }
}

impl<S: Simd> Value for Tagged<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { values: self.values.plus(other.values), ..self }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self { values: self.values.minus(other.values), ..self }
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self { values: self.values.times(factor), ..self }
    }

    #[inline(always)]
    fn or_better(self, other: Self) -> Self {
        let tags = other.values.simd_gt(self.values).select(other.tags, self.tags);
        Self { values: self.values.or_better(other.values), tags }
    }

    #[inline(always)]
    fn is_gain(self) -> bool {
        self.values.is_gain()
    }

    #[inline(always)]
    fn tagged(self, tag: Tag) -> Self {
        Self { tags: f32x16::splat(self.values.simd, tag.0), ..self }
    }
}

/// Sixteen states' values and decisions, for simulating.
pub struct TaggedVectors<'a, S> {
    values: Vectors<'a, S>,
    tags: Vectors<'a, S>,
}

impl<'a, S: Simd> TaggedVectors<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, [values, tags]: &'a mut [Box<Buffer>; 2]) -> Self {
        Self { values: Vectors { simd, buffer: values }, tags: Vectors { simd, buffer: tags } }
    }
}

impl<S: Simd> Slots for TaggedVectors<'_, S> {
    type Value = Tagged<S>;

    #[inline(always)]
    fn get(&self, slot: Slot) -> Tagged<S> {
        Tagged { values: self.values.get(slot), tags: self.tags.get(slot) }
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: Tagged<S>) {
        self.values.set(slot, value.values);
        self.tags.set(slot, value.tags);
    }
}
