//! Words for Mastermind.

#[cfg(feature = "solver")]
mod coach;

use spillebord_core::{Player, Seat};
use spillebord_mastermind::{
    BREAKER, Board, Clue, Code, Colour, Diagnosis, Ending, Error, Event, MAKER, Position, Rules,
    Suspect,
};

#[cfg(feature = "solver")]
pub use self::coach::{codes, count};
use crate::{Id, Language, Say, Words, id, input, t};

/// How many of the clues that a suspect row could have had are spelt out.
const CLUES_SHOWN: usize = 4;

impl Words for Position {
    const IN_HEADLINE: &'static [&'static str] = &["pegs", "colours", "no_repeats", "max_guesses"];

    fn narrate(lang: Language, event: &Event, _: &Rules, players: &[Player]) -> Option<String> {
        let name = |seat: Seat| players.get(seat).map_or("", |player| player.name.as_str());
        let (breaker, maker) = (name(BREAKER), name(MAKER));
        let two_clues = |id, row: usize, guess: String, was: Clue, clue: Clue| {
            t!(lang, id, row = row, guess = guess, was = was.say(lang), clue = clue.say(lang))
        };
        Some(match *event {
            Event::SecretDrawn => t!(lang, "mastermind-secret-drawn"),
            Event::SecretTyped => t!(lang, "mastermind-secret-typed", name = maker),
            Event::SecretInMind => t!(lang, "mastermind-secret-in-mind", name = maker),
            // To say that the clues rule it out would be a hint, and hints may be off.
            Event::Guessed { guess, .. } => {
                t!(lang, "mastermind-guessed", name = breaker, guess = guess.to_string())
            }
            Event::Answered { guess, clue, .. } => {
                t!(lang, "mastermind-answered", guess = guess.to_string(), clue = clue.say(lang))
            }
            Event::Corrected { row, guess, was, clue } => {
                two_clues(id!("mastermind-corrected"), row, guess.into(), was, clue)
            }
            Event::WrongClue { row, guess, was, clue } => {
                two_clues(id!("mastermind-wrong-clue"), row, guess.into(), was, clue)
            }
            Event::Contradiction => t!(lang, "mastermind-contradiction"),
            Event::RevealWanted => t!(lang, "mastermind-reveal-wanted", name = maker),
            Event::Ended { ending: how @ Ending::Broken { .. }, .. }
            | Event::Ended { ending: how, secret: None } => ending(lang, how, players),
            Event::Ended { ending: how, secret: Some(secret) } => {
                let ending = ending(lang, how, players);
                t!(lang, "mastermind-code-was", ending = ending, secret = secret.to_string())
            }
        })
    }

    fn headline(lang: Language, rules: &Rules) -> Option<String> {
        let board = rules.board().say(lang);
        Some(t!(lang, "mastermind-rules", board = board, guesses = rules.max_guesses()))
    }

    fn how_to_play(lang: Language, rules: &Rules) -> Vec<String> {
        let board = rules.board();
        let colours: Vec<_> = board.palette().map(|colour| colour.to_string()).collect();
        vec![
            t!(
                lang,
                "mastermind-how-code",
                pegs = board.pegs(),
                colours = colours.join(" "),
                repeats = if board.repeats() { "yes" } else { "no" },
            ),
            t!(lang, "mastermind-how-clues"),
            t!(lang, "mastermind-how-end", pegs = board.pegs(), guesses = rules.max_guesses()),
        ]
    }
}

/// Reads a code by its symbols, or by the names of its colours or their beginnings: `1 2 3 4`,
/// `red, blue, gr, y`. Names may be in English too.
pub fn read_code(lang: Language, board: Board, typed: &str) -> Result<Code, Error> {
    let named = |lang| {
        let names = || board.palette().map(|colour| (colour, colour.say(lang)));
        let words = typed.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
        let words = words.filter(|word| !word.is_empty());
        words.map(|word| input::choice(word, names()).ok()).collect::<Option<Vec<_>>>()
    };
    board.read_code(typed).or_else(|error| {
        board.code(&[lang, Language::English].into_iter().find_map(named).ok_or(error)?)
    })
}

/// How the game ended, without the secret.
pub fn ending(lang: Language, ending: Ending, players: &[Player]) -> String {
    let name = players.get(BREAKER).map_or("", |player| player.name.as_str());
    match ending {
        Ending::Broken { guesses } => t!(lang, "mastermind-broken", name = name, guesses = guesses),
        Ending::OutOfGuesses => t!(lang, "mastermind-out-of-guesses", name = name),
        Ending::GaveUp => t!(lang, "mastermind-gave-up", name = name),
        Ending::WrongClues => t!(lang, "mastermind-wrong-clues"),
        Ending::Abandoned => t!(lang, "mastermind-abandoned"),
    }
}

/// The diagnosis as lines: what it comes to, and then one for each suspect row.
pub fn diagnosis(lang: Language, diagnosis: &Diagnosis) -> Vec<String> {
    let suspects = diagnosis.suspects.iter().map(|suspect| suspect.say(lang));
    [diagnosis.say(lang)].into_iter().chain(suspects).collect()
}

/// What the diagnosis comes to, without its rows.
impl Say for Diagnosis {
    fn say(&self, lang: Language) -> String {
        let id = if self.complete {
            id!("mastermind-suspects")
        } else {
            id!("mastermind-suspects-incomplete")
        };
        t!(lang, id, count = self.suspects.len())
    }
}

impl Say for Suspect {
    fn say(&self, lang: Language) -> String {
        let shown = self.could_be.iter().take(CLUES_SHOWN).map(Clue::to_string);
        t!(
            lang,
            "mastermind-suspect",
            row = self.row,
            guess = self.guess.to_string(),
            given = self.given.to_string(),
            clues = shown.collect::<Vec<_>>().join(" / "),
            more = self.could_be.len().saturating_sub(CLUES_SHOWN),
        )
    }
}

/// `1 black, 2 white`.
impl Say for Clue {
    fn say(&self, lang: Language) -> String {
        t!(lang, "mastermind-clue", black = self.black, white = self.white)
    }
}

/// The name of the colour that the peg is painted in.
impl Say for Colour {
    fn say(&self, lang: Language) -> String {
        const NAMES: [Id; Board::MAX_COLOURS] = [
            id!("mastermind-colour-1"),
            id!("mastermind-colour-2"),
            id!("mastermind-colour-3"),
            id!("mastermind-colour-4"),
            id!("mastermind-colour-5"),
            id!("mastermind-colour-6"),
            id!("mastermind-colour-7"),
            id!("mastermind-colour-8"),
            id!("mastermind-colour-9"),
            id!("mastermind-colour-10"),
            id!("mastermind-colour-11"),
            id!("mastermind-colour-12"),
        ];
        t!(lang, NAMES[self.index()])
    }
}

/// `4 pegs, 6 colours`.
impl Say for Board {
    fn say(&self, lang: Language) -> String {
        let repeats = if self.repeats() { "yes" } else { "no" };
        t!(
            lang,
            "mastermind-board",
            pegs = self.pegs(),
            colours = self.colours(),
            repeats = repeats
        )
    }
}

impl Say for Error {
    fn say(&self, lang: Language) -> String {
        let id = id!("mastermind-error-" + *self);
        match self {
            Self::PegsOutOfRange => t!(lang, id, max = Board::MAX_PEGS),
            Self::ColoursOutOfRange => {
                t!(lang, id, min = Board::MIN_COLOURS, max = Board::MAX_COLOURS)
            }
            Self::LimitOutOfRange | Self::TooManyRows => t!(lang, id, max = Rules::MAX_GUESSES),
            Self::TooFewColours { pegs } | Self::TooManyMarks { pegs } => t!(lang, id, pegs = pegs),
            Self::WrongLength { pegs, given } => t!(lang, id, pegs = pegs, given = given),
            Self::NoSuchColour { last } => {
                let known = (0..=last.index()).filter_map(Colour::new);
                let known: Vec<_> = known.map(|colour| colour.to_string()).collect();
                t!(lang, id, colours = known.join(" "))
            }
            Self::LoneWhite { clue } => t!(lang, id, black = clue.black),
            Self::NoSuchRow(row) => t!(lang, id, row = row),
            _ => t!(lang, id),
        }
    }
}
