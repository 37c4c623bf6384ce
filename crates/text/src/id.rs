//! Identifiers that are known to name a message.

use std::cmp::Ordering;

#[doc(hidden)]
pub use strum::VariantNames;

/// Every message's identifier, sorted.
static ALL: &[&str] = &include!(concat!(env!("OUT_DIR"), "/ids.rs"));

/// The identifier of a message that exists. [`id!`](crate::id) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(&'static str);

/// An [`Id`], checked when the code is compiled.
///
/// It is a literal, or a prefix and a value of an enum that derives strum's `IntoStaticStr` and
/// `VariantNames`. Then every variant must have its message.
///
/// ```
/// # use {spillebord_core::Level, spillebord_text::id};
/// assert_eq!(id!("level-" + Level::Easy), id!("level-easy"));
/// ```
/// ```compile_fail,E0080
/// spillebord_text::id!("level-hard");
/// ```
/// ```compile_fail,E0080
/// #[derive(strum::IntoStaticStr, strum::VariantNames)]
/// #[strum(serialize_all = "kebab-case")]
/// enum Level { Easy, Hard }
/// spillebord_text::id!("level-" + Level::Easy);
/// ```
#[macro_export]
macro_rules! id {
    ($id:literal) => {
        const { $crate::Id::find($id, "").expect(concat!("there is no message ", $id)) }
    };
    ($prefix:literal + $variant:expr) => {{
        fn id<T: $crate::VariantNames>(variant: &T) -> $crate::Id
        where
            for<'a> &'a T: Into<&'static str>,
        {
            const { $crate::Id::assert_all($prefix, T::VARIANTS) };
            $crate::Id::find($prefix, variant.into()).expect("every variant has a message")
        }
        id(&$variant)
    }};
}

impl Id {
    /// The identifier that is `prefix` and then `name`, if there is such a message.
    pub const fn find(prefix: &str, name: &str) -> Option<Self> {
        let mut ids = ALL;
        while let (before, [id, after @ ..]) = ids.split_at(ids.len() / 2) {
            ids = match compare(id.as_bytes(), prefix.as_bytes(), name.as_bytes()) {
                Ordering::Less => after,
                Ordering::Equal => return Some(Self(id)),
                Ordering::Greater => before,
            };
        }
        None
    }

    /// Panics with the first of `names` that has no message after `prefix`.
    pub const fn assert_all(prefix: &str, mut names: &[&str]) {
        while let [name, rest @ ..] = names {
            assert!(Self::find(prefix, name).is_some(), "{}", *name);
            names = rest;
        }
    }

    /// The identifier as it is written in the catalogues.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

/// Compares `id` with `head` and `tail` joined, which a constant can't do with `str`'s methods.
const fn compare(id: &[u8], head: &[u8], tail: &[u8]) -> Ordering {
    match (id, head) {
        (_, []) if !tail.is_empty() => compare(id, tail, &[]),
        ([], []) => Ordering::Equal,
        ([a, id @ ..], [b, head @ ..]) if *a == *b => compare(id, head, tail),
        ([a, ..], [b, ..]) if *a < *b => Ordering::Less,
        ([], _) => Ordering::Less,
        _ => Ordering::Greater,
    }
}
