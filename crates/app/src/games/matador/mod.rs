//! The Matador screen.

mod bar;
mod board;
mod coach;
mod deeds;
mod ending;
mod forms;
mod odds;
mod pieces;
mod players;
mod review;
mod stage;
mod trade;

use std::time::Duration;

use maud::{Markup, html};
use spillebord_host::Help;
use spillebord_matador::{Action, Direction, Event, Field, Position, View};
use spillebord_text::{Language, t};

use crate::screen::{self, Form, Problem, Region, Screen};

type Scene<'a> = screen::Scene<'a, Position>;
type Study<'a> = screen::Study<'a, Position>;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Field,
    Fields,
    Estate,
    Trade,
    Stop,
    Odds,
    Hint,
    Opinion,
    Chances,
    Review,
}

impl Screen for Position {
    type Panel = Panel;

    /// The board is several layers, so that a roll sends the cars and not the forty fields.
    fn regions(scene: &Scene) -> Vec<Region> {
        let mut regions = vec![Region::new("board-ground", board::ground(scene.lang))];
        regions.extend(board::sides(scene));
        regions.extend([
            Region::new("board-odds", odds::overlay(scene.lang)),
            Region::new("board-cars", board::cars(scene)),
            Region::new("board-stage", stage::stage(scene)),
            Region::new("matador-bar", bar::bar(scene)),
            Region::new("matador-players", players::by_worth(scene)),
            Region::new("matador-tools", players::tools(scene)),
            Region::new("matador-log", html! { #log-place data-slot {} }),
        ]);
        regions
    }

    fn action(form: &Form, view: &View) -> Result<Action, Problem> {
        forms::read_action(form, view)
    }

    fn panel(panel: Panel, study: &Study) -> Result<Help<Markup>, Problem> {
        let Study { scene, form, .. } = study;
        Ok(Help::free(match panel {
            Panel::Hint => return coach::hint(study),
            Panel::Opinion => return coach::draft_opinion(study),
            Panel::Chances => return coach::chances_sheet(study),
            Panel::Field => deeds::field_sheet(scene, forms::field(form.number("number")?)?),
            Panel::Fields => deeds::all_fields(scene),
            Panel::Estate => deeds::estate_sheet(scene, form.number("of")?)?,
            Panel::Trade => trade::composer(scene, form)?,
            Panel::Stop => ending::bedtime(scene),
            Panel::Odds => odds::groups_sheet(scene.lang, form.flag("stay")),
            Panel::Review => review::review(scene, &study.review()?),
        }))
    }

    fn notice(scene: &Scene) -> Markup {
        ending::notice(scene)
    }

    fn score(lang: Language, score: f64, _: usize) -> String {
        if score == 0.0 { t!(lang, "web-matador-out") } else { lang.money(score.round() as i64) }
    }

    fn pause(events: &[Event]) -> Duration {
        Duration::from_millis(450 + events.iter().map(milliseconds_to_follow).sum::<u64>())
    }
}

/// How long an event takes to show in `matador-motion.js`, and to take in.
fn milliseconds_to_follow(event: &Event) -> u64 {
    match *event {
        Event::Rolled { .. } => 700,
        Event::Moved { from, to, direction, .. } => {
            let (from, to) = if direction == Direction::Forward { (from, to) } else { (to, from) };
            let steps = (to.index() + Field::COUNT - from.index()) % Field::COUNT;
            300 + (130 * steps as u64).min(1600)
        }
        Event::Drew { .. } | Event::Offered { .. } | Event::Countered { .. } => 2600,
        Event::Traded { .. } | Event::WentBankrupt { .. } => 1600,
        Event::Paid { .. } | Event::Jailed { .. } | Event::Declined { .. } => 600,
        Event::TurnBegan { .. } | Event::Passed { .. } => 100,
        _ => 300,
    }
}
