//! The app with no socket, thread or clock but the test's own.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use rusqlite::Connection;
use serde_json::Value;
use spillebord_app::{App, Job, Network, Reach, Route, Scheduler, Surroundings, Token, Visitor};
use spillebord_store::Store;
use spillebord_text::Language;

/// Time passes only when a job is run.
#[derive(Clone, Default)]
struct Agenda(Arc<Mutex<(Duration, Vec<Appointment>)>>);

type Appointment = (Duration, Job);

impl Scheduler for Agenda {
    fn now(&self) -> Duration {
        self.0.lock().unwrap().0
    }

    fn later(&self, delay: Duration, job: Job) {
        let due = self.now() + delay;
        self.0.lock().unwrap().1.push((due, job));
    }
}

impl Agenda {
    fn run_all(&self) {
        let next = || self.0.lock().unwrap().1.pop();
        while let Some((due, job)) = next() {
            self.0.lock().unwrap().0 = due;
            job();
        }
    }
}

struct Unplugged;

impl Network for Unplugged {
    fn is_closed(&self) -> bool {
        true
    }

    fn reach(&self) -> Reach {
        Reach::Offline
    }
}

#[test]
fn bots_play_by_the_given_clock_and_an_evicted_room_comes_back_as_it_was() {
    let store = Arc::new(Store::new(Connection::open_in_memory().unwrap()).unwrap());
    let agenda = Agenda::default();
    let app = App::new(Surroundings {
        store,
        solvers: Default::default(),
        scheduler: Box::new(agenda.clone()),
        network: Arc::new(Unplugged),
        seed: Some(1.into()),
    });
    let anna = Visitor { device: Token::fresh(), lang: Language::English, is_local: true };
    let ask = |path: &str, posted: &str| {
        let route = Route::parse(path, !posted.is_empty()).unwrap();
        assert_eq!(route.to_string(), path);
        String::from_utf8(app.answer(anna, route, posted.as_bytes()).unwrap().body).unwrap()
    };
    let created = ask("/new/yatzy", "seat_sitter=easy&seat_sitter=here");
    let table = serde_json::from_str::<Value>(&created).unwrap()["go"].as_str().unwrap().to_owned();

    let (outlet, updates) = mpsc::channel();
    let link = Token::parse(&table["/t/".len()..]).unwrap();
    let watch = app.watch(anna, link, Box::new(move |update| outlet.send(update).is_ok()));
    agenda.run_all();
    assert!(updates.try_iter().last().unwrap().contains(r#""your_turn":true"#));
    assert!(agenda.now() >= Duration::from_secs(1), "a bot lets people follow its moves");

    // Only a room that is read afresh refuses a form from before the bot's moves.
    let page = ask(&table, "");
    drop(watch);
    app.evict(Duration::ZERO);
    assert_eq!(ask(&table, ""), page);
    let stale = app.answer(
        anna,
        Route::parse(&format!("{table}/act"), true).unwrap(),
        b"revision=0&do=roll",
    );
    assert_eq!(stale.unwrap_err().status(), 409);
}
