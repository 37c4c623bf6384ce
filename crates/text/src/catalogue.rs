//! The Fluent catalogues, each parsed when its language is first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use spillebord_core::Name;

use crate::{Id, Language};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

impl Language {
    /// The message with this identifier. [`t!`](crate::t) is the short way to call it.
    pub fn message(self, id: Id, arguments: &[(&str, &dyn Argument)]) -> String {
        let (bundle, id) = (self.bundle(), id.as_str());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{self:?} lacks {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "message {id}: {faults:?}");
        // The point in the Danish "kr." also ends a sentence.
        text.replace("\u{a0}kr..", "\u{a0}kr.")
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| self.parse_catalogue())
    }

    fn parse_catalogue(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.code().parse().expect("a language tag")]);
        bundle.set_use_isolating(false);
        // A formatter can't capture its language.
        bundle.set_formatter(Some(match self {
            Self::English => |value, _| grouped(Self::English, value),
            Self::Danish => |value, _| grouped(Self::Danish, value),
            Self::Norwegian => |value, _| grouped(Self::Norwegian, value),
            Self::Swedish => |value, _| grouped(Self::Swedish, value),
        }));
        let money = bundle.add_function("MONEY", move |arguments, _| match arguments {
            [FluentValue::Number(kroner)] => self.money(kroner.value as i64).into(),
            _ => FluentValue::Error,
        });
        money.expect("the function is added once");
        for file in LOCALES.get_dir(self.code()).expect("each language has a folder").files() {
            let source = file.contents_utf8().expect("catalogues are UTF-8").to_owned();
            let resource = FluentResource::try_new(source).map_err(|(_, faults)| faults);
            let resource =
                resource.unwrap_or_else(|faults| panic!("{:?}: {faults:?}", file.path()));
            bundle.add_resource(resource).expect("no two messages share an identifier");
        }
        bundle
    }
}

fn grouped(lang: Language, value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(lang.number(number.value as i64))
}

/// Text or a whole number in a message. Write fractions with [`Language::decimal`] first.
pub trait Argument {
    /// The value as Fluent wants it.
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Name {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);
