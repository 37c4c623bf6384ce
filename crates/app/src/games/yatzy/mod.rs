//! Yatzy: a score pad, a tray of dice and a coach.

mod coach;
mod correct;
mod journal;
mod pad;
mod retry;
mod review;
mod tray;

use std::time::Duration;

use maud::{Markup, html};
use spillebord_host::Help;
use spillebord_yatzy::{Action, Category, Dice, Event, Hold, Position, View};

use crate::look::die;
use crate::screen::{Form, Problem, Region, Screen};

type Scene<'a> = crate::screen::Scene<'a, Position>;
type Study<'a> = crate::screen::Study<'a, Position>;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Write,
    Correct,
    Hint,
    Coach,
    Readiness,
    Review,
    Retry,
    Judge,
}

impl Screen for Position {
    type Panel = Panel;

    const GRACE: Duration = Duration::from_secs(3);

    fn regions(scene: &Scene) -> Vec<Region> {
        vec![
            Region::new("yatzy-pad", pad::pad(scene)),
            Region::new("yatzy-tray", tray::tray(scene)),
            Region::new("yatzy-side", html! { (correct::cue(scene)) (journal::journal(scene)) }),
        ]
    }

    fn action(form: &Form, _: &View<'_>) -> Result<Action, Problem> {
        read_action(form)
    }

    fn panel(panel: Panel, study: &Study) -> Result<Help<Markup>, Problem> {
        Ok(Help::free(match panel {
            Panel::Hint => return coach::hint(study),
            Panel::Coach => return coach::remark(study),
            Panel::Write => pad::write_in(&study.scene, study.form.choice("box")?),
            Panel::Correct => correct::panel(study)?,
            Panel::Readiness => coach::with_solution(study, |_| html! {}),
            Panel::Review => review::review(study)?,
            Panel::Retry => retry::retry(study)?,
            Panel::Judge => retry::judge(study)?,
        }))
    }

    fn pause(events: &[Event]) -> Duration {
        Duration::from_millis(match events.last() {
            Some(Event::Scored { category: Category::Yatzy, score: 1.., .. }) => 2400,
            Some(Event::BonusEarned { .. }) => 2400,
            Some(Event::Rolled { .. }) => 1500,
            _ => 1200,
        })
    }
}

fn read_action(form: &Form) -> Result<Action, Problem> {
    Ok(match form.text("do")? {
        "roll" => Action::Roll { hold: Hold::new(&form.numbers("hold")?)? },
        "score" => Action::Score { category: form.choice("box")? },
        "final-dice" => Action::FinalDice { dice: Dice::new(&form.dice("dice")?)? },
        "write" => Action::Write { category: form.choice("box")?, score: form.number("score")? },
        "correct" => Action::Correct(correct::read(form)?),
        _ => return Err(Problem::malformed()),
    })
}

/// Dice that can't be touched.
fn dice_picture(dice: Dice) -> Markup {
    html! { span.dice role="img" aria-label=(dice) { @for &face in dice.iter() { (die(face)) } } }
}
