//! One game, from its first move to its last.

use std::path::PathBuf;
use std::sync::Arc;

use spillebord_core::{Command, Die, Match, Refusal, Seat, Waiting};
use spillebord_host::{BotTurn, Coach, Contest, Help, Sight, Solvers};
use spillebord_store::{Scope, Store, StoredTable};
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
    pub(super) store: Arc<Store>,
    /// The seats whose mistakes the coach remarks on.
    pub coached: Vec<Seat>,
    /// The game, and its place in the store.
    pub(super) table: StoredTable<P>,
    /// The file that the game was last saved in or loaded from.
    pub(super) file: Option<PathBuf>,
    /// Whether the scene on the screen is out of date.
    pub(super) is_stale: bool,
}

impl<P: Screen> Session<'_, P> {
    /// The game in hand.
    pub(super) fn game(&self) -> &Match<P> {
        self.table.game()
    }

    /// The game as the people at the keyboard may see it.
    pub fn sight(&self) -> Sight<'_, P> {
        self.table.sight()
    }

    /// The same, to look at while questions are asked.
    pub fn sight_and_console(&mut self) -> (Sight<'_, P>, &mut Console) {
        (self.table.sight(), self.console)
    }

    /// Makes a seat's move, saves it, and tells what came of it.
    pub fn act(&mut self, seat: Seat, action: P::Action) -> Flow {
        let events = self.table.act(seat, action)?;
        self.follow(&events)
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

    /// The coach for the game as it is.
    pub fn coach(&self) -> Coach<'_, P> {
        self.table.coach(&self.solvers)
    }

    /// Shows help, and so marks its seat.
    pub fn advise(&mut self, help: Help<String>) -> Flow {
        let advice = self.receive(help)?;
        self.console.show(advice);
        Ok(())
    }

    /// Marks the seat that help is for, and gives it out to be shown.
    pub fn receive<T>(&mut self, help: Help<T>) -> Flow<T> {
        Ok(self.table.show(help)?)
    }

    /// How the players compare in this series, and in all their games.
    pub fn contest(&self) -> Flow<Contest> {
        Ok(self.store.contest(&self.sight(), &self.table.keeper().series(), &Scope::All)?)
    }

    /// Has the scene drawn again before the next question.
    pub fn redraw(&mut self) {
        self.is_stale = true;
    }

    /// Carries out one of the words that every game understands.
    pub fn obey(&mut self, seat: Seat, word: Word, rest: &str) -> Flow {
        let lang = self.lang;
        match word {
            Word::Hint | Word::Odds | Word::Coach => return self.aid(seat, word),
            Word::Correct => return P::correct(self, rest),
            Word::Undo => return self.undo(seat),
            Word::Save => return self.save(rest),
            Word::Load => return self.load(rest),
            Word::Quit => return Err(Stop::Quit),
            Word::Show => self.console.show(P::picture(lang, &self.table.sight())),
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
    pub(super) fn replace(&mut self, table: StoredTable<P>, history_broken: bool) {
        let game = table.game();
        // The coach was switched on by people, and those may now sit elsewhere or not at all.
        let coached: Vec<_> =
            self.coached.iter().map(|&seat| &self.game().players()[seat].name).collect();
        let is_coached = |&seat: &Seat| coached.contains(&&game.players()[seat].name);
        let coached = (0..game.players().len()).filter(is_coached).collect();
        (self.table, self.coached) = (table, coached);
        self.begin(history_broken);
    }

    pub(super) fn begin(&mut self, history_broken: bool) {
        let (lang, game) = (self.lang, self.table.game());
        P::prepare(&self.table.sight(), &self.solvers);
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
        while let Some(seat) = self.game().waiting().seat() {
            self.console.check_heard()?;
            match (self.table.bot_turn(), P::automatic(&self.sight(), seat)) {
                (Some(turn), _) => self.move_bot(turn)?,
                (None, Some(action)) => self.act(seat, action)?,
                (None, None) => self.attend(seat)?,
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

    /// Waits until the coach is ready, after showing what has been said.
    pub(super) fn await_solver(&mut self) {
        self.console.flush();
        P::await_solver(self.lang, self.game().rules(), &self.solvers);
    }

    fn move_bot(&mut self, turn: BotTurn<P>) -> Flow {
        if !turn.is_ready(&self.solvers) {
            self.await_solver();
        }
        let seat = turn.seat;
        let events = match turn.think(&self.solvers) {
            Ok(decided) => self.table.play(decided)?,
            // Only a person knows the answer, and there is one at the keyboard.
            Err(_) => self.table.hand_over(self.lang, seat, None)?,
        };
        self.follow(&events)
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
            None => P::question(lang, &self.sight(), seat),
        };
        let typed = self.console.answer(&question.with_more_help(&Word::explain(lang, &words)))?;
        let known = [P::AIDS, &self.table_words()].concat();
        let outcome = match Word::read(lang, &known, &typed) {
            Some((word, file)) => self.obey(seat, word, file),
            None if dice_wanted.is_some() => P::read_dice(&self.sight(), &typed)
                .and_then(|dice| self.run(Command::Dice { seat, dice })),
            None => P::answer(self, seat, &typed),
        };
        self.bear(outcome)
    }

    /// The words that are of use at this table.
    fn words(&self) -> Vec<Word> {
        [if self.game().hints() { P::AIDS } else { &[] }, &self.table_words()].concat()
    }

    /// Those of them that need no coach, and so are of use after the end too.
    pub(super) fn table_words(&self) -> Vec<Word> {
        let correct = P::can_correct(&self.sight()).then_some(Word::Correct);
        correct.into_iter().chain(Word::COMMON.iter().copied()).collect()
    }

    /// Carries out any command, saves it, and tells what came of it.
    pub fn run(&mut self, command: Command<P>) -> Flow {
        let events = self.table.run(command)?;
        self.follow(&events)
    }

    /// A bot's remark is told straight after its move, before whatever that led to.
    fn follow(&mut self, events: &[P::Event]) -> Flow {
        self.redraw();
        let (made, led_to) = events.split_at(events.len().min(1));
        self.tell(made);
        if let Some(remark) = self.table.remark().filter(|remark| remark.is_news) {
            self.console.say(draw::aside(remark.words(self.lang, self.table.game().players())));
        }
        self.tell(led_to);
        P::follow_up(self, events)
    }

    fn tell(&mut self, events: &[P::Event]) {
        let game = &self.table.sight();
        for line in events.iter().filter_map(|event| P::tell(self.lang, game, event)) {
            self.console.say(line);
        }
    }

    fn aid(&mut self, seat: Seat, word: Word) -> Flow {
        if !self.game().hints() {
            return Err(Refusal::HintsOff.into());
        }
        if word == Word::Coach {
            let was_on = self.coached.extract_if(.., |coached| *coached == seat).count() > 0;
            self.coached.extend((!was_on).then_some(seat));
            let said = if was_on { id!("term-coach-off") } else { id!("term-coach-on") };
            self.console.say(t!(self.lang, said));
            return Ok(());
        }
        self.advise(P::aid(self, seat, word)?)
    }

    /// Everyone shares the keyboard, so the last entry is taken back whoever made it.
    fn undo(&mut self, asker: Seat) -> Flow {
        let mut taken_back = Vec::new();
        // Picking up the dice is a step of its own, but nothing that anyone would miss.
        while taken_back.is_empty() {
            let seat = self.table.sight().undoer().unwrap_or(asker);
            let events = self.table.run(Command::Undo { seat })?;
            self.redraw();
            taken_back = self.table.sight().narrate(self.lang, &events);
        }
        self.console.say(format!(
            "{}\n  {}",
            t!(self.lang, "term-taken-back"),
            taken_back.join("\n  ")
        ));
        Ok(())
    }
}

fn dice_question<P: Screen>(lang: Language, game: &Match<P>, seat: Seat, count: usize) -> Question {
    let text = t!(lang, "term-dice", name = game.players()[seat].name, count = count);
    Question::new(text, t!(lang, "term-dice-help"))
}
