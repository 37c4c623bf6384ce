/// Declares a game's rules: the checked `Rules` with a getter for each, the unchecked
/// `RuleOptions` with a public field for each, and [`RuleSet`](crate::rules::RuleSet).
///
/// An entry is `name: Type = usual` and then, as far as it needs them:
///
/// | Part | Meaning |
/// | --- | --- |
/// | `Type as Option<Type>` | The options may leave it open, because its usual value depends on other rules |
/// | `, in range => error` | A number's range |
/// | `, if condition => error` | What else is refused |
/// | `, { is_money: true }` | Further fields of its [`Rule`](crate::rules::Rule) |
///
/// The expressions may name earlier rules. JSON has the rules in the order of the entries, and so
/// has set-up, after any that are `offered first`.
#[macro_export]
macro_rules! rules {
    (@first $first:ty $(, $other:ty)?) => { $first };
    (
        $(#[$about:meta])*
        pub struct Rules, or $fault:ty {$(
            $(#[doc = $doc:literal])+
            $(#[serde(alias = $alias:literal)])?
            $name:ident: $type:ty $(as $open:ty)? = $usual:expr
            $(, in $range:expr => $out_of_range:expr)?
            $(, if $is_refused:expr => $refusal:expr)?
            $(, { $($field:ident: $setting:expr),+ })?;
        )+}
        $(offered first: $($first:ident),+;)?
    ) => {
        /// [`Rules`] as they are chosen, not yet checked. The default is the standard game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        pub struct RuleOptions {$(
            $(#[doc = $doc])+
            $(#[serde(alias = $alias)])?
            pub $name: $crate::rules!(@first $($open,)? $type),
        )+}

        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "schema", schemars(transform = $crate::rules::add_ranges::<Rules>))]
        #[serde(try_from = "RuleOptions")]
        pub struct Rules {$($(#[doc = $doc])+ $name: $type,)+}

        impl Rules {
            $($(#[doc = $doc])+ #[inline] pub fn $name(self) -> $type { self.$name })+

            /// The options that give these rules. What is as usual is left open, if it can be.
            pub fn options(self) -> RuleOptions {
                let Self { $($name),+ } = self;
                RuleOptions { $($name: $name $(.ne(&$usual).then_some($name) as $open)?),+ }
            }
        }

        impl Default for Rules {
            fn default() -> Self {
                $(let $name: $type = $usual;)+
                Self { $($name),+ }
            }
        }

        impl Default for RuleOptions {
            fn default() -> Self {
                Rules::default().options()
            }
        }

        impl TryFrom<RuleOptions> for Rules {
            type Error = $fault;

            fn try_from(options: RuleOptions) -> Result<Self, $fault> {
                use $crate::rules::{Typed, Value};
                $(
                    let $name = Option::<$type>::from(options.$name).unwrap_or($usual);
                    $(if let Value::Number(number) = $name.value()
                        && !(*$range.start() as i64..=*$range.end() as i64).contains(&number)
                    {
                        return Err($out_of_range);
                    })?
                    $(if $is_refused { return Err($refusal); })?
                )+
                Ok(Self { $($name),+ })
            }
        }

        const _: () = {
            use $crate::rules::{Domain, Rule, RuleSet, Typed, Value};

            impl RuleSet for Rules {
                type Options = RuleOptions;
                type Fault = $fault;

                fn check(options: RuleOptions) -> Result<Self, $fault> {
                    options.try_into()
                }

                fn from_values(given: impl Fn(&str) -> Option<Value>) -> Result<Self, $fault> {
                    let mut options = RuleOptions::default();
                    $(if let Some(value) = given(stringify!($name)).and_then(<$type>::from_value) {
                        options.$name = value.into();
                    })+
                    options.try_into()
                }

                #[inline]
                fn values(&self) -> impl Iterator<Item = Value> {
                    [$(self.$name.value()),+].into_iter()
                }

                fn list(&self) -> Vec<Rule> {
                    let Self { $($name),+ } = *self;
                    let mut list = vec![$({
                        let usual = <$type>::value($usual);
                        let range = None$(.or(Some(*$range.start() as i64..=*$range.end() as i64)))?;
                        Rule {
                            name: stringify!($name),
                            aliases: &[$($alias)?],
                            value: $name.value(),
                            usual,
                            domain: range.map_or_else(<$type>::domain, Domain::Number),
                            may_be_open: usual == Value::Unlimited $(|| <$open>::None.is_none())?,
                            $($($field: $setting,)+)?
                            ..Rule::default()
                        }
                    }),+];
                    let first: &[&str] = &[$($(stringify!($first)),+)?];
                    list.sort_by_key(|rule| first.iter().take_while(|&&it| it != rule.name).count());
                    list
                }
            }
        };
    };
}
