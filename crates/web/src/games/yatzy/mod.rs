//! Yatzy: a score pad, a tray of dice and a coach.

mod coach;
mod journal;
mod pad;
mod retry;
mod review;
mod tray;

use std::time::Duration;

use maud::{Markup, html};
use spillebord_yatzy::{Action, Category, Dice, Event, Hold, Position, View};

use crate::look::die;
use crate::screen::{Form, Problem, Region, Screen};

type Scene<'a> = crate::screen::Scene<'a, Position>;
type Study<'a> = crate::screen::Study<'a, Position>;

impl Screen for Position {
    const HINTS: &'static [&'static str] = &["hint", "coach"];

    fn regions(scene: &Scene) -> Vec<Region> {
        vec![
            Region::new("yatzy-pad", pad::pad(scene)),
            Region::new("yatzy-tray", tray::tray(scene)),
            Region::new(
                "yatzy-side",
                html! { (coach::readiness(scene)) (journal::journal(scene)) },
            ),
        ]
    }

    fn action(form: &Form, _: &View<'_>) -> Result<Action, Problem> {
        read_action(form)
    }

    fn panel(name: &str, study: &Study) -> Result<Markup, Problem> {
        match name {
            "write" => Ok(pad::write_in(&study.scene, study.form.choice("box")?)),
            "hint" => Ok(coach::hint(study)),
            "coach" => Ok(coach::remark(study)),
            "readiness" => Ok(coach::with_solution(study, |_| html! {})),
            "review" => review::review(study),
            "retry" => retry::retry(study),
            "judge" => retry::judge(study),
            _ => Err(Problem::not_found()),
        }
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
        _ => return Err(Problem::malformed()),
    })
}

/// Dice that can't be touched.
fn dice_picture(dice: Dice) -> Markup {
    html! { span.dice role="img" aria-label=(dice) { @for &face in dice.iter() { (die(face)) } } }
}
