//! One game, from its first move to its last.

use std::path::PathBuf;
use std::sync::Arc;

use spillebord_core::{Command, Die, Level, Match, Refusal, Seat, Waiting};
use spillebord_table::{Solvers, Store, Table, Venue};
use spillebord_text::{Language, id, input, t};

use super::{Screen, Word, setup};
use crate::dialogue::{Console, Flow, Question, Stop};
use crate::draw::{self, dim};

/// A game at the console.
pub struct Session<'a, P: Screen> {
    /// The language of everything that is said.
    pub lang: Language,
    /// Where the players read and type.
    pub console: &'a mut Console,
    /// The solvers' tables.
    pub solvers: Arc<Solvers>,
    /// The results so far.
    pub store: Arc<Store>,
    /// Whether the coach remarks on mistakes.
    pub coach: bool,
    pub(super) table: Table<P>,
    /// The file that the game was last saved in or loaded from.
    pub(super) file: Option<PathBuf>,
    /// Whether the scene on the screen is out of date.
    pub(super) is_stale: bool,
}

impl<P: Screen> Session<'_, P> {
    /// The game in hand.
    pub fn game(&self) -> &Match<P> {
        self.table.game()
    }

    /// Makes a seat's move, saves it, and tells what came of it.
    pub fn act(&mut self, seat: Seat, action: P::Action) -> Flow {
        self.run(Command::Act { seat, action })
    }

    /// Makes the move that throws real dice, and enters how they fell.
    pub fn throw(&mut self, seat: Seat, action: P::Action, dice: Vec<Die>) -> Flow {
        self.act(seat, action)?;
        self.run(Command::Dice { seat, dice })
    }

    /// Makes the move that throws `count` dice. Real ones are asked for first, so that the player
    /// can still go back.
    pub fn roll(&mut self, seat: Seat, action: P::Action, count: usize) -> Flow {
        if !self.game().real_dice() {
            return self.act(seat, action);
        }
        let question = dice_question(self.lang, self.game(), seat, count).or_back();
        let dice = self.console.ask(&question, |typed| match input::dice(typed)? {
            dice if dice.len() == count => Ok(dice),
            _ => Err(Refusal::WrongDiceCount(count).into()),
        })?;
        self.throw(seat, action, dice)
    }

    /// Shows what the coach has to say to a seat, unless hints are off.
    pub fn advise(&mut self, seat: Seat, advice: &str) -> Flow {
        self.note_hint(seat)?;
        self.console.show(advice);
        Ok(())
    }

    /// Marks the seat's result as reached with hints; refused if they are off.
    pub fn note_hint(&mut self, seat: Seat) -> Flow {
        if !(self.game().hints() && self.game().players()[seat].hinted) {
            self.table.run(Command::Hint { seat })?;
        }
        Ok(())
    }

    /// Hands a seat to a bot, or back to a person.
    pub fn hand_over(&mut self, seat: Seat, bot: Option<Level>) -> Flow {
        self.run(Command::HandOver { seat, bot })
    }

    /// Has the scene drawn again before the next question.
    pub fn redraw(&mut self) {
        self.is_stale = true;
    }

    /// Carries out one of the words that every game understands.
    pub fn obey(&mut self, seat: Seat, word: Word, file: &str) -> Flow {
        let lang = self.lang;
        match word {
            Word::Hint | Word::Odds | Word::Coach => return self.aid(seat, word),
            Word::Undo => return self.undo(seat),
            Word::Save => return self.save(file),
            Word::Load => return self.load(file),
            Word::Quit => return Err(Stop::Quit),
            Word::Show => self.console.show(P::picture(lang, self.table.game())),
            Word::Help => self.console.show(Word::explain(lang, &self.words())),
            Word::Rules => {
                let rules = self.table.game().rules();
                self.console.show(draw::heading(&P::title(lang)));
                self.console.show(draw::stack(P::how_to_play(lang, rules)));
            }
        }
        Ok(())
    }

    /// Puts another game on the table. The one that was there can be resumed later.
    pub(super) fn replace(&mut self, game: Match<P>, history_broken: bool) -> Flow {
        self.table = Table::create(self.store.clone(), Venue::Terminal, game)?;
        self.begin(history_broken);
        Ok(())
    }

    pub(super) fn begin(&mut self, history_broken: bool) {
        let (lang, game) = (self.lang, self.table.game());
        P::prepare(game, &self.solvers);
        self.console.show(setup::introduce(lang, game));
        if history_broken {
            self.console.complain(&t!(lang, "history-broken"));
        }
        // Chance may have dealt something before anyone's first move.
        if game.history().iter().all(|step| step.decision().is_none()) {
            self.tell(&game.events());
        }
        let words = self.words().into_iter().filter(|&word| word != Word::Help);
        let words = words.map(|word| word.name(lang)).collect::<Vec<_>>().join(", ");
        self.console.say(dim(t!(lang, "term-welcome", words = words)));
        self.redraw();
    }

    /// Plays until the game is over.
    pub(super) fn play_out(&mut self) -> Flow {
        let mut last_reason = None;
        while let Some(seat) = self.game().waiting().seat() {
            self.console.check_heard()?;
            match self.unasked_move(seat) {
                Some(action) => {
                    let reason = P::reason(self.lang, self.game(), seat);
                    let news = reason.clone().filter(|_| reason != last_reason);
                    self.run_with(Command::Act { seat, action }, news)?;
                    last_reason = reason;
                }
                None => self.attend(seat)?,
            }
        }
        Ok(())
    }

    /// Lets a complaint be heard, after which play goes on.
    pub fn bear(&mut self, outcome: Flow) -> Flow {
        match outcome {
            Err(Stop::Complaint(complaint)) => self.console.complain(&*complaint),
            Err(Stop::Quit) => return outcome,
            Ok(()) | Err(Stop::Back) => {}
        }
        Ok(())
    }

    fn unasked_move(&self, seat: Seat) -> Option<P::Action> {
        let game = self.game();
        let Some((_, level)) = game.bot_to_act() else { return P::automatic(game, seat) };
        if level == Level::Perfect {
            P::await_solver(self.lang, game.rules(), &self.solvers);
        }
        P::suggest(game, seat, level, &self.solvers).ok()
    }

    /// Takes one answer from the people at the table.
    fn attend(&mut self, seat: Seat) -> Flow {
        let (lang, words) = (self.lang, self.words());
        let dice_wanted = match self.game().waiting() {
            Waiting::Dice { count, .. } => Some(count),
            _ => None,
        };
        if std::mem::take(&mut self.is_stale) && dice_wanted.is_none() {
            self.console.show(P::scene(self, seat));
        }
        let question = match dice_wanted {
            Some(count) => dice_question(lang, self.game(), seat, count),
            None => P::question(lang, self.game(), seat),
        };
        let typed = self.console.answer(&question.with_more_help(&Word::explain(lang, &words)))?;
        let known = [P::AIDS, Word::COMMON].concat();
        let outcome = match Word::read(lang, &known, &typed) {
            Some((word, file)) => self.obey(seat, word, file),
            None if dice_wanted.is_some() => P::read_dice(self.game(), &typed)
                .and_then(|dice| self.run(Command::Dice { seat, dice })),
            None => P::answer(self, seat, &typed),
        };
        self.bear(outcome)
    }

    /// The words that are of use at this table.
    fn words(&self) -> Vec<Word> {
        [if self.game().hints() { P::AIDS } else { &[] }, Word::COMMON].concat()
    }

    fn run(&mut self, command: Command<P>) -> Flow {
        self.run_with(command, None)
    }

    /// A `reason` is told straight after the move, before whatever that led to.
    fn run_with(&mut self, command: Command<P>, reason: Option<String>) -> Flow {
        let events = self.table.run(command)?;
        self.redraw();
        let (made, led_to) = events.split_at(events.len().min(1));
        self.tell(made);
        if let Some(reason) = reason {
            self.console.say(draw::aside(reason));
        }
        self.tell(led_to);
        P::follow_up(self, &events)
    }

    fn tell(&mut self, events: &[P::Event]) {
        let game = self.table.game();
        for line in events.iter().filter_map(|event| P::tell(self.lang, game, event)) {
            self.console.say(line);
        }
    }

    fn aid(&mut self, seat: Seat, word: Word) -> Flow {
        if !self.game().hints() {
            return Err(Refusal::HintsOff.into());
        }
        if word == Word::Coach {
            self.coach = !self.coach;
            let said = if self.coach { id!("term-coach-on") } else { id!("term-coach-off") };
            self.console.say(t!(self.lang, said));
            return Ok(());
        }
        let answer = P::aid(self, seat, word)?;
        self.advise(seat, &answer)
    }

    /// Everyone shares the keyboard, so the last entry is taken back whoever made it.
    fn undo(&mut self, asker: Seat) -> Flow {
        let mut taken_back = Vec::new();
        // Picking up the dice is a step of its own, but nothing that anyone would miss.
        while taken_back.is_empty() {
            let game = self.game();
            let seat = (0..game.players().len()).find(|&seat| game.can_undo(seat));
            let events = self.table.run(Command::Undo { seat: seat.unwrap_or(asker) })?;
            self.redraw();
            let (rules, players) = (self.game().rules(), self.game().players());
            let narrate = |event| P::narrate(self.lang, event, rules, players);
            taken_back.extend(events.iter().filter_map(narrate).map(|line| format!("  {line}")));
        }
        self.console.say(format!(
            "{}\n{}",
            t!(self.lang, "term-taken-back"),
            taken_back.join("\n")
        ));
        Ok(())
    }
}

fn dice_question<P: Screen>(lang: Language, game: &Match<P>, seat: Seat, count: usize) -> Question {
    let text = t!(lang, "term-dice", name = game.players()[seat].name, count = count);
    Question::new(text, t!(lang, "term-dice-help"))
}
