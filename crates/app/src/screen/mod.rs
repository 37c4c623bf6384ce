//! What a game supplies to be played in the browser.
//!
//! The app owns rooms, seats, sockets and the frame around the game. A [`Screen`] turns a
//! view into HTML and a posted form into an action, and decides no rule. Its styles are
//! `assets/css/GAME*.css`, and its script is `assets/js/GAME.js` (see `assets/js/screen.js`).
//!
//! The page knows these attributes:
//!
//! | Markup | Meaning |
//! | --- | --- |
//! | `form data-act` | Its fields and the pressed button go to [`Screen::action`]. The fields `do=undo` and `do=dice` (with real dice as `dice`, typed or repeated) are understood by the room. A `seat` field picks another of the device's seats than the one that it acts as. |
//! | `data-confirm="Sure?"` | On a submit button: asks first. Where that depends on what is sent, use [`Form::confirmed`]. |
//! | `data-moment="…"` | On one element of a region: names the decision at hand. When it changes, a dialog that would make a move is closed. |
//! | `data-ahead="die 1"` | A tap on it while a move is on its way or being shown is kept, and goes to the control with that name afterwards. |
//! | `data-panel="odds?x=1"` | Filled by [`Screen::panel`], and again after every move; inside a closed dialog or fold, not until that opens. With `data-once`, again only when this attribute changes. |
//! | `form data-ask="hint" data-into="ID"` | Its fields go to [`Screen::panel`], and the answer fills the `data-slot` element with that id until the next move. A submit button may ask in place of its form. |
//! | `button data-sheet="deed?field=7"` | Opens a dialog that is such a panel, usually a [`sheet`]. Acting in it closes it, unless the form has `data-stay`. |
//! | `data-close` | On a button: closes its dialog. |
//! | `data-again` | Anywhere in a panel: asks again in a second, as a progress bar needs. |
//! | `data-key="…"` | The element is replaced when its key changes. All else is patched in place, which keeps focus, open folds and what is typed. A form is reset once its action is shown. |
//! | `data-focus` | Takes the focus when the focused element has gone or is disabled. |

mod scene;

use std::str::FromStr;
use std::time::Duration;

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_host::{Help, Hosted, Score};
use spillebord_text::{Language, Say, t};

pub use crate::{form::Form, problem::Problem};
pub use scene::{Scene, Study};

use crate::look::{Icon, icon};

/// A game's face in the browser.
pub trait Screen: Hosted {
    /// What can be asked of [`panel`](Self::panel), by name. One must be `review`.
    type Panel: FromStr;

    /// How much longer a bot waits, at normal speed, when its move would end a person's chance to undo.
    const GRACE: Duration = Duration::ZERO;

    /// What a seat is called, if the seats have roles.
    fn role(_lang: Language, _seat: Seat) -> Option<String> {
        None
    }

    /// The game as one device sees it, always as the same regions. They become the children of
    /// `div.game.GAME`, and only those that changed are sent. Runs for every device after every
    /// move, so anything slow belongs in a [`panel`](Self::panel).
    fn regions(scene: &Scene<Self>) -> Vec<Region>;

    /// What a form with `data-act` means for the seat whose view this is.
    fn action(form: &Form, view: &Self::View<'_>) -> Result<Self::Action, Problem>;

    /// Something slow or seldom wanted, for one viewer, on a thread that may wait for a solver.
    fn panel(panel: Self::Panel, study: &Study<Self>) -> Result<Help<Markup>, Problem>;

    /// What concerns the whole table just now. The frame puts it above the game.
    fn notice(_scene: &Scene<Self>) -> Markup {
        html! {}
    }

    /// How the game ended. The frame puts it above the regions, and adds the buttons.
    fn result(scene: &Scene<Self>) -> Markup {
        scene.podium()
    }

    /// One of [`Hosted::scores`], or a mean of them, with its unit.
    fn score(lang: Language, score: f64, decimals: usize) -> String {
        lang.decimal(score, decimals)
    }

    /// What a game gave a seat: its score, unless that is only a penalty.
    fn outcome(lang: Language, &Score { score, cut, .. }: &Score) -> String {
        let penalty = cut.filter(|cut| cut.is_penalty());
        penalty.map_or_else(|| Self::score(lang, score as f64, 0), |cut| cut.say(lang))
    }

    /// How long people need to follow these events, at normal speed, before a bot moves.
    fn pause(_events: &[Self::Event]) -> Duration {
        Duration::from_millis(1100)
    }
}

/// A part of the page that is sent when it changes, as `div#ID`.
pub struct Region {
    /// Unique on the page. The frame's own begin with `table-`.
    pub id: &'static str,
    /// Its children.
    pub html: Markup,
}

impl Region {
    /// The region with this id.
    pub fn new(id: &'static str, html: Markup) -> Self {
        Self { id, html }
    }
}

/// The inside of a dialog: a heading, a button that closes it, and `body`.
pub fn sheet(lang: Language, title: &str, body: Markup) -> Markup {
    html! {
        header.sheet-head {
            h2 { (title) }
            button.btn.icon.quiet type="button" data-close aria-label=(t!(lang, "web-close")) {
                (icon(Icon::Close))
            }
        }
        (body)
    }
}
