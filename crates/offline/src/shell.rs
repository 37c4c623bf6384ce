//! Between the page's requests and the app's routes.

use std::sync::Arc;

use js_sys::Function;
use spillebord_app::{
    Answer, App, At, Problem, Route, Surroundings, Token, Visitor, Watch, problem_page,
};
use spillebord_host::Solvers;
use spillebord_text::Language;
use wasm_bindgen::prelude::*;

use crate::storage;
use crate::surroundings::{OneScreen, Timers};
use crate::tables::Orders;

/// The app, for the one page that a worker serves.
#[wasm_bindgen]
pub struct Shell {
    app: App,
    who: Visitor,
    watch: Option<Watch>,
}

/// What HTTP would have carried.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub status: u16,
    pub kind: String,
    #[wasm_bindgen(js_name = fileName)]
    pub file_name: Option<String>,
    pub body: Vec<u8>,
}

#[wasm_bindgen]
impl Shell {
    /// Opens the mounted database. A `device` that is no token is replaced by a fresh one.
    /// `make` gets each order for a slow table. Fails with words for the visitor.
    #[wasm_bindgen(constructor)]
    pub fn new(
        device: &str,
        lang: &str,
        seed: Option<u32>,
        make: Function,
    ) -> Result<Self, String> {
        let lang = Language::from_tag(lang).unwrap_or_default();
        let device = Token::parse(device).unwrap_or_else(Token::fresh);
        let store = Arc::new(storage::open().map_err(|error| storage::explain(lang, &error))?);
        let app = App::new(Surroundings {
            store,
            solvers: Solvers::new(Orders::new(make)),
            scheduler: Box::new(Timers),
            network: Arc::new(OneScreen),
            seed: seed.map(|seed| u64::from(seed).into()),
        });
        Ok(Self { app, who: Visitor { device, lang, is_local: true }, watch: None })
    }

    /// The key to this device's seats.
    pub fn device(&self) -> String {
        self.who.device.to_string()
    }

    /// Answers with a page or a download.
    pub fn get(&self, path: &str, query: &str) -> Reply {
        self.answer(path, false, query.as_bytes(), |problem| problem_page(self.who.lang, problem))
    }

    /// Answers a form or a file.
    pub fn post(&self, path: &str, body: &[u8]) -> Reply {
        self.answer(path, true, body, |problem| Answer {
            kind: "text/plain".into(),
            file_name: None,
            body: problem.say(self.who.lang).into(),
        })
    }

    /// Calls `show` with every update of the table at `path`. Fails with words for the visitor.
    pub fn watch(&mut self, path: &str, show: Function) -> Result<(), String> {
        let outlet =
            Box::new(move |update: String| show.call1(&JsValue::NULL, &update.into()).is_ok());
        self.watch = None;
        let watch = match Route::parse(path, false) {
            Ok(Route::Table(link, At::Page)) => self.app.watch(self.who, link, outlet),
            _ => Err(Problem::no_such_table()),
        };
        self.watch = Some(watch.map_err(|problem| problem.say(self.who.lang))?);
        Ok(())
    }
}

impl Shell {
    fn answer(
        &self,
        path: &str,
        is_post: bool,
        sent: &[u8],
        refuse: impl FnOnce(&Problem) -> Answer,
    ) -> Reply {
        let answer =
            Route::parse(path, is_post).and_then(|route| self.app.answer(self.who, route, sent));
        let (status, Answer { kind, file_name, body }) = match answer {
            Ok(answer) => (200, answer),
            Err(problem) => (problem.status().as_u16(), refuse(&problem)),
        };
        Reply { status, kind, file_name, body }
    }
}
