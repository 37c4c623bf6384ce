//! Each game's [`Screen`](crate::screen::Screen).

// Until a game's own screen lands: replace its line with `mod GAME;`, and the last one the macro too.
macro_rules! bare {
    ($game:ty) => {
        impl crate::screen::Screen for $game {
            fn rule_fields(
                _: spillebord_text::Language,
                _: &Self::Rules,
            ) -> crate::screen::RuleFields {
                crate::screen::RuleFields { main: maud::html! {}, house_rules: maud::html! {} }
            }
            fn read_rules(_: &crate::screen::Form) -> Result<Self::Rules, crate::screen::Problem> {
                Ok(Default::default())
            }
            fn regions(_: &crate::screen::Scene<Self>) -> Vec<crate::screen::Region> {
                Vec::new()
            }
            fn action(
                _: &crate::screen::Form,
                _: &Self::View<'_>,
            ) -> Result<Self::Action, crate::screen::Problem> {
                Err(crate::screen::Problem::malformed())
            }
            fn panel(
                _: &str,
                _: &crate::screen::Study<Self>,
            ) -> Result<maud::Markup, crate::screen::Problem> {
                Err(crate::screen::Problem::not_found())
            }
        }
    };
}

mod matador;

bare!(spillebord_mastermind::Position);

bare!(spillebord_yatzy::Position);
