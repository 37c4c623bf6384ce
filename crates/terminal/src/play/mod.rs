//! Playing, written once for every [`Screen`].

mod ending;
mod files;
mod flags;
mod rules;
mod screen;
pub(crate) mod seating;
mod session;
mod setup;

use std::path::Path;
use std::sync::Arc;

use spillebord_core::{Loaded, Match};
use spillebord_host::{Coach, Kind, Sight, Solvers};
use spillebord_store::{Store, StoredTable, Venue};
use spillebord_text::{Language, Say, t};

use crate::dialogue::{Console, Flow, Menu, Word};
use crate::draw;
pub use flags::PlayFlags;
pub use screen::Screen;
pub use session::Session;

/// A sitting that the command line asks for, checked.
pub struct Sitting<P: Screen> {
    flags: PlayFlags<P>,
    seed: Option<u64>,
    /// The game, if the flags leave nothing to ask.
    game: Option<Match<P>>,
}

impl<P: Screen> Sitting<P> {
    /// Checks the flags. A complaint is about the command line.
    pub fn new(lang: Language, flags: PlayFlags<P>, seed: Option<u64>) -> Flow<Self> {
        Ok(Self { game: flags.game(lang, seed)?, flags, seed })
    }

    /// Plays one game after another, until the players leave or a move can't be saved.
    pub fn play(mut self, console: &mut Console, store: Arc<Store>, solvers: Solvers) -> Flow {
        let (lang, synced) = (console.lang, Arc::downgrade(&store));
        store.put_off_syncs()?;
        console
            .before_showing(move || Ok(synced.upgrade().map_or(Ok(()), |store| store.sync())?));
        let (table, history_broken) = self.lay_table(console, &store)?;
        let mut session = Session {
            lang,
            console,
            solvers: solvers.into(),
            store,
            coached: if self.flags.coach { table.sight().seats } else { Vec::new() },
            table,
            file: self.flags.load,
            is_stale: true,
        };
        session.begin(history_broken);
        // A rematch with the same seed would be the same game.
        let mut next_seed = || {
            self.seed.as_mut().map(|seed| {
                *seed = seed.wrapping_add(1);
                *seed
            })
        };
        let stop = loop {
            if let Err(stop) = session.play_out().and_then(|()| session.conclude(&mut next_seed)) {
                break stop;
            }
        };
        if session.table.keeper().revision > 0 && !session.game().is_over() {
            session.console.show(t!(lang, "term-goodbye", game = P::GAME));
        }
        session.console.flush();
        Err(stop)
    }

    /// The first game, and whether its history is broken.
    fn lay_table(
        &mut self,
        console: &mut Console,
        store: &Arc<Store>,
    ) -> Flow<(StoredTable<P>, bool)> {
        let loaded = self.flags.load.as_ref().map(|path| files::open(console.lang, path));
        let loaded = loaded.transpose()?;
        console.show(draw::heading(&P::title(console.lang)));
        let Loaded { game, history_broken } = match (loaded, self.game.take()) {
            (Some(loaded), _) => loaded,
            (None, Some(game)) => Loaded { game, history_broken: false },
            (None, None) => {
                if let Some(id) = setup::offer_resuming::<P>(console, store)? {
                    match store.resume(Venue::Terminal, id) {
                        Ok(resumed) => return Ok(resumed),
                        Err(error) => console.complain(&error),
                    }
                }
                let game = setup::ask_game(console, store, &self.flags, self.seed)?;
                Loaded { game, history_broken: false }
            }
        };
        Ok((store.create(Venue::Terminal, None, game)?, history_broken))
    }
}

/// Asks which game to play, and points to those that can be resumed. `None` is the browser.
pub fn choose_game(console: &mut Console, data_dir: &Path) -> Flow<Option<Kind>> {
    let lang = console.lang;
    // A newcomer's first prompt doesn't wait for the disk to make a database.
    let store = data_dir.exists().then(|| Store::open(data_dir)).transpose()?;
    let last_move =
        |kind| Some(store.as_ref()?.open_games(Venue::Terminal, kind, 1).ok()?.pop()?.updated);
    let games = Kind::ALL.map(|kind| (kind, last_move(kind)));
    let item = |(kind, last_move): &(Kind, Option<String>)| {
        let about = t!(lang, "term-about-" + *kind);
        let open = last_move.as_ref().map(|_| format!(" · {}", t!(lang, "term-unfinished")));
        (Some(*kind), kind.say(lang), about + &open.unwrap_or_default())
    };
    let latest = games.iter().rev().max_by_key(|(_, last_move)| last_move).map(|&(kind, _)| kind);
    console.show(draw::heading("Spillebord"));
    let [browser, about] = t!(lang, ["term-browser", "term-browser-about"]);
    let menu = Menu::with_notes(games.iter().map(item).chain([(None, browser, about)]));
    console.choose(t!(lang, "term-which-game"), &menu, latest.or(Some(Kind::Yatzy)))
}

/// The review of the saved game in a file, and its drawing.
pub fn review_file<P: Screen>(
    lang: Language,
    path: &Path,
    solvers: &Solvers,
) -> Flow<(P::Review, String)> {
    let Loaded { game, .. } = files::open::<P>(lang, path)?;
    if game.is_over() {
        P::await_solver(lang, game.rules(), solvers);
    }
    let review = Coach::new(&game, solvers).review()?;
    let drawn = draw::stack([
        setup::introduce(lang, &game),
        P::draw_review(lang, &Sight::shared(&game), &review),
    ]);
    Ok((review, drawn))
}
