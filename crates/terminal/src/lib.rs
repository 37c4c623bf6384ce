//! The Spillebord games in the terminal.
//!
//! A [`Sitting`] plays any game that has a [`Screen`], at a [`Console`]:
//!
//! ```
//! use spillebord_terminal::{Console, PlayFlags, Sitting, Stop};
//! use spillebord_text::Language;
//! use spillebord_yatzy::Position as Yatzy;
//!
//! # let data_dir = tempfile::tempdir().unwrap();
//! let store = spillebord_store::Store::open(data_dir.path()).unwrap().into();
//! let lang = Language::Swedish;
//! let mut console = Console::scripted(lang, "Åsa\n".as_bytes(), std::io::sink());
//! let sitting = Sitting::<Yatzy>::new(lang, PlayFlags::default(), None);
//! let end = sitting.and_then(|sitting| sitting.play(&mut console, store, Default::default()));
//! assert!(matches!(end, Err(Stop::Quit)));
//! ```

mod dialogue;
pub mod draw;
mod flags;
pub mod mastermind;
pub mod matador;
mod play;
mod rule_flags;
pub mod stats;
pub mod yatzy;

pub use dialogue::{Console, Flow, Menu, Question, Stop, Word, yes_no};
pub use flags::{at_least_one, one_of};
pub use play::{PlayFlags, Screen, Session, Sitting, choose_game, review_file};
pub use rule_flags::RuleFlags;
