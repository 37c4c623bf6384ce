//! What follows a game: its result, its review and the next one.

use spillebord_core::Match;
use spillebord_host::seating;
use spillebord_text::{Say, id, t};

use super::{Screen, Session, Word};
use crate::dialogue::{Flow, Menu};

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Again,
    Swap,
    Review,
    Word(Word),
}

impl<P: Screen> Session<'_, P> {
    /// Shows the result, and returns when there is a game to play again or another result.
    pub(super) fn conclude(&mut self, next_seed: &mut impl FnMut() -> Option<u64>) -> Flow {
        let lang = self.lang;
        let shown = P::result(self).map(|result| self.console.show(result));
        self.bear(shown)?;
        let caveat = self.table.keeper().caveat.map(|caveat| caveat.say(lang));
        for note in self.sight().result_note(lang).into_iter().chain(caveat) {
            self.console.show(note);
        }
        if !self.table.sight().seats.is_empty() {
            self.await_solver();
            let appraised = self.table.keeper().appraise(self.game(), &self.solvers);
            self.bear(appraised.map_err(Into::into))?;
        }
        let stage = |this: &Self| (this.table.keeper().id, this.game().history().len());
        let (ended, mut default) = (stage(self), Next::Review);
        while stage(self) == ended {
            let (menu, words) = (self.next_menu(), self.table_words());
            self.console.show(menu.compact());
            let question = menu.question(lang, t!(lang, "term-choice"), Some(default));
            let (next, file) = self.console.ask(&question, |typed| {
                Ok(match Word::read(lang, &words, typed) {
                    Some((word, file)) => (Next::Word(word), file.to_owned()),
                    None => (menu.read(typed)?, String::new()),
                })
            })?;
            let outcome = match next {
                Next::Again | Next::Swap => self.rematch(next == Next::Swap, next_seed()),
                Next::Review => self.show_review(),
                Next::Word(word) => self.obey(0, word, &file),
            };
            self.bear(outcome)?;
            default = Next::Word(Word::Quit);
        }
        Ok(())
    }

    fn next_menu(&self) -> Menu<Next> {
        let can_undo = self.table.sight().undoer().is_some();
        let items = [
            (true, Next::Again, id!("term-again")),
            (P::HAS_ROLES, Next::Swap, id!("term-swap")),
            (true, Next::Word(Word::Quit), id!("term-quit")),
            (true, Next::Review, id!("term-review")),
            (true, Next::Word(Word::Save), id!("term-save")),
            (can_undo, Next::Word(Word::Undo), id!("term-undo")),
            (P::can_correct(&self.sight()), Next::Word(Word::Correct), id!("term-correct")),
        ];
        let offered = items.into_iter().filter(|&(is_offered, ..)| is_offered);
        Menu::new(offered.map(|(_, next, id)| (next, t!(self.lang, id))))
    }

    fn rematch(&mut self, swap: bool, seed: Option<u64>) -> Flow {
        let setup = seating::rematch::<P>(self.game().head().rematch(), swap, seed);
        self.file = None;
        self.replace(self.table.keeper().next(Match::new(setup)?)?, false);
        Ok(())
    }

    fn show_review(&mut self) -> Flow {
        self.await_solver();
        let review = self.coach().review()?;
        self.console.show(P::draw_review(self.lang, &self.table.sight(), &review));
        P::after_review(self, &review)
    }
}
