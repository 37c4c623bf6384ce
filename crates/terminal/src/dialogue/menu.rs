use spillebord_text::input::{self, InputError};
use spillebord_text::{Language, t};

use super::Question;
use crate::draw::{self, Grid};

/// Numbered choices, which are picked by number, by name or by a word of the name.
#[derive(Clone, Debug)]
pub struct Menu<T> {
    items: Vec<Item<T>>,
}

#[derive(Clone, Debug)]
struct Item<T> {
    value: T,
    label: String,
    note: String,
}

impl<T: Copy + PartialEq> Menu<T> {
    /// A menu of labelled values.
    pub fn new(items: impl IntoIterator<Item = (T, String)>) -> Self {
        Self::with_notes(items.into_iter().map(|(value, label)| (value, label, String::new())))
    }

    /// A menu of values, each with a label and a note.
    pub fn with_notes(items: impl IntoIterator<Item = (T, String, String)>) -> Self {
        let items = items.into_iter().map(|(value, label, note)| Item { value, label, note });
        Self { items: items.collect() }
    }

    /// One item on each line.
    pub fn list(&self) -> String {
        let mut grid = Grid::default().left(&[1]).wrapping();
        for (number, item) in self.numbered() {
            grid.row([
                draw::bold(format!("{number:>2}")),
                item.label.clone(),
                draw::dim(&item.note),
            ]);
        }
        grid.to_string()
    }

    /// The items side by side, for a menu that is shown often.
    pub fn compact(&self) -> String {
        self.excerpt(&self.items.iter().map(|item| item.value).collect::<Vec<_>>())
    }

    /// Some of the items side by side, under their own numbers.
    pub fn excerpt(&self, shown: &[T]) -> String {
        let items = self.numbered().filter(|(_, item)| shown.contains(&item.value));
        let cell = |(number, item): (usize, &Item<T>)| {
            format!("{} {}", draw::bold(format!("{number:>2}")), item.label)
        };
        draw::flow(&items.map(cell).collect::<Vec<_>>())
    }

    /// Whether there is nothing to choose.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The question that goes with the menu.
    pub fn question(&self, lang: Language, text: String, default: Option<T>) -> Question {
        let help = format!("{}\n\n{}", t!(lang, "term-menu-help"), self.list());
        let question = Question::new(text, help);
        match self.numbered().find(|(_, item)| Some(item.value) == default) {
            Some((number, _)) => question.or(number),
            None => question,
        }
    }

    /// The item that was typed.
    pub fn read(&self, typed: &str) -> Result<T, InputError> {
        let numbers = self.numbered().map(|(number, item)| (item.value, number.to_string()));
        let labels = self.items.iter().map(|item| (item.value, item.label.clone()));
        match input::choice(typed, numbers.chain(labels)) {
            Err(InputError::Unknown(_)) => self.read_word(typed),
            understood => understood,
        }
    }

    fn read_word(&self, typed: &str) -> Result<T, InputError> {
        let has_word = |item: &&Item<T>| {
            let words = item.label.split(' ').filter(|word| word.chars().any(char::is_alphabetic));
            input::choice(typed, words.map(|word| ((), word))).is_ok()
        };
        match self.items.iter().filter(has_word).collect::<Vec<_>>()[..] {
            [] => Err(InputError::Unknown(spillebord_text::excerpt(typed))),
            [only] => Ok(only.value),
            ref all => Err(InputError::Ambiguous(all.iter().map(|i| i.label.clone()).collect())),
        }
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &Item<T>)> {
        (1..).zip(&self.items)
    }
}
