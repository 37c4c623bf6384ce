//! Mastermind: a board of rows, and a dock where codes and clues are entered.
//!
//! The board shows the secret only when the game is over, so the breaker may share the maker's screen.

mod board;
mod coach;
mod dock;
mod pegs;

use std::time::Duration;

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_host::Help;
use spillebord_mastermind::{
    Action, ActionKind, BREAKER, Clue, Code, Ending, Event, Position, View,
};
use spillebord_text::{Language, id, mastermind as words, t};

use crate::look::{Icon, celebration, icon};
use crate::screen::{Form, Problem, Region, Screen};

type Scene<'a> = crate::screen::Scene<'a, Position>;
type Study<'a> = crate::screen::Study<'a, Position>;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Diagnosis,
    Correct,
    Secret,
    OwnCode,
    Remaining,
    Hint,
    Averages,
    Review,
}

impl Screen for Position {
    type Panel = Panel;

    fn role(lang: Language, seat: Seat) -> Option<String> {
        let id = if seat == BREAKER {
            id!("web-mastermind-breaker")
        } else {
            id!("web-mastermind-maker")
        };
        Some(t!(lang, id))
    }

    fn regions(scene: &Scene) -> Vec<Region> {
        let side = html! {
            .averages data-panel={ (Panel::Averages) "?over=" (scene.is_over()) } data-once
                data-key=(scene.players().iter().map(|player| player.name.as_str()).collect::<String>()) {}
            section.card.stack.story {
                h2.eyebrow { (t!(scene.lang, "web-log")) }
                #log-place data-slot {}
            }
        };
        vec![
            Region::new("mastermind-board", board::region(scene)),
            Region::new("mastermind-dock", dock::dock(scene)),
            Region::new("mastermind-side", side),
        ]
    }

    fn action(form: &Form, view: &View<'_>) -> Result<Action, Problem> {
        let code = || view.board().read_code(form.get("code").unwrap_or_default());
        let secret = || checked_secret(form, view, code()?);
        let clue = || Ok::<_, Problem>(Clue::new(form.number("black")?, form.number("white")?));
        Ok(match form.choice("do")? {
            ActionKind::Guess => Action::Guess { code: code()? },
            ActionKind::GiveUp => Action::GiveUp,
            ActionKind::TypeSecret => Action::TypeSecret { code: secret()? },
            ActionKind::KeepInMind => Action::KeepInMind,
            ActionKind::GiveClue => Action::GiveClue { clue: clue()? },
            ActionKind::Correct => Action::Correct { row: form.number("row")?, clue: clue()? },
            ActionKind::Reveal => Action::Reveal { code: secret()? },
            ActionKind::Abandon => Action::Abandon,
        })
    }

    fn panel(panel: Panel, study: &Study) -> Result<Help<Markup>, Problem> {
        let scene = &study.scene;
        Ok(Help::free(match panel {
            Panel::Hint => {
                return Ok(study
                    .coach
                    .hint(study.seat()?)?
                    .map(|hint| coach::hint(scene.lang, hint)));
            }
            Panel::Diagnosis => board::board(scene, scene.view().diagnosis().as_ref()),
            Panel::Correct => dock::correction(scene, study.form.number("row")?)?,
            Panel::Secret => dock::late_secret(scene),
            Panel::OwnCode => board::own_code_sheet(scene)?,
            Panel::Remaining => coach::remaining(scene)?,
            Panel::Averages => coach::averages(scene.lang, &(study.contest)()?),
            Panel::Review => coach::review(scene, &study.review()?),
        }))
    }

    fn result(scene: &Scene) -> Markup {
        let (lang, view) = (scene.lang, scene.view());
        let Some(ending) = view.ending() else { return html! {} };
        let headline = words::ending(lang, ending, scene.players());
        html! {
            .stack.center.mastermind-result {
                @match ending {
                    Ending::Broken { .. } => (celebration(&headline, &[])),
                    _ => h2 { (headline) },
                }
                @if let Some(secret) = view.secret() {
                    .board.unveiled {
                        p.eyebrow { (t!(lang, "web-mastermind-the-code")) }
                        (pegs::code(lang, secret))
                    }
                }
                @if scene.is_helped(BREAKER) {
                    p { span.badge.gold { (icon(Icon::Hint)) (t!(lang, "web-with-help")) } }
                }
            }
        }
    }

    fn score(lang: Language, score: f64, decimals: usize) -> String {
        let number = lang.decimal(score, decimals);
        let count = if decimals == 0 { score as u32 } else { 0 };
        t!(lang, "web-mastermind-guesses", number = number, count = count)
    }

    fn pause(events: &[Event]) -> Duration {
        let is_computed = matches!(events, [Event::Guessed { .. }, Event::Answered { .. }]);
        Duration::from_millis(if is_computed { 1800 } else { 700 })
    }
}

/// A slip in a code that is typed late would overrule right clues for good, so that is asked about.
fn checked_secret(form: &Form, view: &View<'_>, code: Code) -> Result<Code, Problem> {
    let at_odds = (1..).zip(view.rows()).filter(|(_, row)| !row.fits(code));
    let rows: Vec<_> = at_odds.map(|(number, _): (usize, _)| number.to_string()).collect();
    if !rows.is_empty() {
        form.confirmed(move |lang| {
            t!(lang, "web-mastermind-sure-secret", count = rows.len(), rows = lang.list(&rows))
        })?;
    }
    Ok(code)
}

/// Whether one of the device's seats may take such an action now.
fn may(scene: &Scene, kind: ActionKind) -> bool {
    scene.view_of(kind.seat()).may(kind)
}

/// A form's hidden fields for an action. It names the seat, since one screen may hold both.
fn acting(kind: ActionKind) -> Markup {
    html! {
        input type="hidden" name="do" value=(kind);
        input type="hidden" name="seat" value=(kind.seat());
    }
}
