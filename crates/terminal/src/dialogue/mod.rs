//! Questions and answers, the same at a keyboard and from a pipe.

mod input;
mod menu;
mod question;
mod word;

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::{Duration, Instant};

use spillebord_text::input::yes_or_no;
use spillebord_text::{Language, Say, excerpt, id, t};

use crate::draw;
use input::Input;
pub use menu::Menu;
pub use question::Question;
pub use word::{Word, spells};

/// With fewer columns left than this, an answer is typed on a line of its own.
const LEAST_ROOM: usize = 10;

/// How long lines may gather while bots play, so that they share one wait for the disk.
const GATHERING: Duration = Duration::from_millis(100);

/// Why a dialogue didn't come to its end.
pub enum Stop {
    /// Something was wrong. The question that is being answered says so, and is asked again.
    Complaint(Box<dyn Say>),
    /// The player changed their mind, and goes back to the game.
    Back,
    /// The player has left: by asking to, by Ctrl-C, or at the end of the input.
    Quit,
}

/// The outcome of a dialogue. `?` turns any error that can be put in words into a complaint.
pub type Flow<T = ()> = Result<T, Stop>;

impl<E: Say + 'static> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Complaint(Box::new(error))
    }
}

/// Where the players read and type.
pub struct Console {
    /// The language of everything that is said.
    pub lang: Language,
    input: Input,
    output: Box<dyn Write>,
    /// What has been said and not yet shown, and when anything last was.
    pending: (String, Instant),
    before_showing: Box<dyn Fn() -> Flow>,
    after_gap: bool,
    is_heard: bool,
}

impl Console {
    /// Standard input and output, with line editing if both are a terminal.
    pub fn standard(lang: Language) -> Self {
        let mut console = Self::scripted(lang, io::BufReader::new(io::stdin()), anstream::stdout());
        let at_keyboard = io::stdin().is_terminal() && io::stdout().is_terminal();
        if let Some(input) = at_keyboard.then(Input::keyboard).flatten() {
            console.input = input;
        }
        console
    }

    /// Takes the answers from `answers`, and writes them after their prompts.
    pub fn scripted(
        lang: Language,
        answers: impl BufRead + 'static,
        output: impl Write + 'static,
    ) -> Self {
        let (input, output) = (Input::Script(Box::new(answers)), Box::new(output));
        let (pending, before_showing) = ((String::new(), Instant::now()), Box::new(|| Ok(())));
        Self { lang, input, output, pending, before_showing, after_gap: true, is_heard: true }
    }

    /// Has `secure` run before anything is shown. If it fails, that is shown instead, and the
    /// dialogue ends.
    pub fn before_showing(&mut self, secure: impl Fn() -> Flow + 'static) {
        self.before_showing = Box::new(secure);
    }

    /// Shows what has been said. Asking does this too.
    pub fn flush(&mut self) {
        let (mut text, _) = std::mem::replace(&mut self.pending, (String::new(), Instant::now()));
        if let Err(Stop::Complaint(complaint)) = (self.before_showing)() {
            (text, self.is_heard) = (draw::wrap(&complaint.say(self.lang)) + "\n", false);
        }
        let written = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
        self.is_heard &= written.is_ok();
    }

    /// Whether a person is typing.
    pub fn is_live(&self) -> bool {
        matches!(self.input, Input::Keyboard(_))
    }

    /// Ends the dialogue if nobody reads the output any more.
    pub fn check_heard(&self) -> Flow {
        if self.is_heard { Ok(()) } else { Err(Stop::Quit) }
    }

    /// Writes lines. There is never more than one empty line in a row.
    pub fn say(&mut self, text: impl AsRef<str>) {
        let mut lines = String::new();
        for line in draw::wrap(text.as_ref()).split('\n') {
            if !(line.is_empty() && self.after_gap) {
                lines.extend([line, "\n"]);
            }
            self.after_gap = line.is_empty();
        }
        self.write(&lines);
    }

    /// Writes lines that stand apart.
    pub fn show(&mut self, block: impl AsRef<str>) {
        self.say(format!("\n{}\n", block.as_ref()));
    }

    /// Asks until `read` makes sense of the answer.
    pub fn ask<T>(&mut self, question: &Question, read: impl Fn(&str) -> Flow<T>) -> Flow<T> {
        loop {
            let typed = self.answer(question)?;
            match read(&typed) {
                Err(Stop::Complaint(_)) if Word::Quit.is(self.lang, &typed) => {
                    return Err(Stop::Quit);
                }
                Err(Stop::Complaint(complaint)) => self.complain(&*complaint),
                outcome => return outcome,
            }
        }
    }

    /// Asks for a yes or a no.
    pub fn confirm(&mut self, text: String, default: bool) -> Flow<bool> {
        self.ask(&Question::yes_or_no(self.lang, text, default), |typed| Ok(yes_or_no(typed)?))
    }

    /// Goes back unless the player says yes to something that can't be undone.
    pub fn insist(&mut self, text: String) -> Flow {
        if self.confirm(text, false)? { Ok(()) } else { Err(Stop::Back) }
    }

    /// Shows a menu, and asks for one of its items.
    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        text: String,
        menu: &Menu<T>,
        default: T,
    ) -> Flow<T> {
        self.show(menu.list());
        self.ask(&menu.question(self.lang, text, Some(default)), |typed| Ok(menu.read(typed)?))
    }

    /// The next answer. An empty one is the default, and `?` is answered here.
    pub fn answer(&mut self, question: &Question) -> Flow<String> {
        loop {
            let typed = match self.read_line(question) {
                Err(Stop::Complaint(complaint)) => {
                    self.complain(&*complaint);
                    continue;
                }
                line => line?,
            };
            match (typed.as_str(), &question.default) {
                ("", _) if question.can_go_back => return Err(Stop::Back),
                ("", Some(default)) => return Ok(default.clone()),
                ("", None) => self.say(question.help.lines().next().unwrap_or_default()),
                _ if Word::Help.is(self.lang, &typed) => self.show(&question.help),
                _ => return Ok(typed),
            }
        }
    }

    /// Says what was wrong.
    pub fn complain(&mut self, complaint: &dyn Say) {
        self.say(draw::bad(complaint.say(self.lang)));
    }

    fn read_line(&mut self, question: &Question) -> Flow<String> {
        self.flush();
        self.check_heard()?;
        let mut prompt = draw::wrap(&question.prompt(self.lang)) + " ";
        if room_after(&prompt) < LEAST_ROOM {
            prompt = format!("{}\n> ", prompt.trim_end());
        }
        self.after_gap = false;
        if self.is_live() && !question.is_secret {
            return self.input.read(self.lang, &prompt);
        }
        self.write(&prompt);
        self.flush();
        if question.is_secret && io::stdin().is_terminal() {
            return input::read_unseen();
        }
        let line = self.input.read(self.lang, "");
        let shown = line.as_ref().ok().filter(|_| !question.is_secret);
        let shown = excerpt(shown.map_or("", String::as_str));
        self.write(&(draw::fit(&shown, room_after(&prompt)) + "\n"));
        line
    }

    fn write(&mut self, text: &str) {
        self.pending.0.push_str(text);
        if self.pending.1.elapsed() > GATHERING {
            self.flush();
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.flush();
    }
}

/// How many columns are left on a prompt's last line.
fn room_after(prompt: &str) -> usize {
    draw::WIDTH.saturating_sub(draw::width(prompt.lines().last().unwrap_or_default()))
}

/// "yes" or "no".
pub fn yes_no(lang: Language, yes: bool) -> String {
    t!(lang, if yes { id!("term-yes") } else { id!("term-no") })
}
