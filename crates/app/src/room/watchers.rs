//! Keeps every open page up to date.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use serde::Serialize;
use spillebord_text::t;

use super::{AnyRoom, Room, State};
use crate::pages::frame::Frame;
use crate::screen::{Region, Screen};
use crate::{Problem, Token, Visitor, limits};

/// Takes a page's updates as JSON, without waiting. `false` means that the page has gone or
/// fallen behind: it is dropped, and gets the whole table when it watches again.
pub type Outlet = Box<dyn Fn(String) -> bool + Send>;

/// A page's place at a table. Dropping it takes the room's lock.
pub struct Watch {
    pub(super) room: Arc<dyn AnyRoom>,
    pub(super) page: Token,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.room.leave(self.page);
    }
}

/// An open page.
pub struct Watcher {
    pub page: Token,
    visitor: Visitor,
    outlet: Outlet,
    /// A hash of each region as the page has it; empty before the first update.
    shown: Vec<u64>,
}

/// Why there is an update.
pub enum News<'a, E> {
    /// The game is as it was; seats or connections may not be.
    None,
    Happened(&'a [E]),
    Undone(&'a [E]),
    /// The game was read afresh.
    Anew,
    /// A bot couldn't move.
    Trouble(&'a Problem),
}

/// The message that `assets/js/table.js` takes.
#[derive(Serialize)]
struct Update<'a, E> {
    revision: i64,
    events: &'a [E],
    regions: BTreeMap<&'static str, String>,
    /// The events as sentences, to add to the log.
    said: Vec<String>,
    /// The whole log, when it can't be added to.
    log: Option<Vec<String>>,
    notice: Option<String>,
    /// Whether play waits for this device.
    your_turn: bool,
    pace: f64,
}

impl Watcher {
    pub fn device(&self) -> Token {
        self.visitor.device
    }

    /// Those of the regions that the page doesn't have yet.
    fn changed(&mut self, regions: Vec<Region>) -> BTreeMap<&'static str, String> {
        self.shown.resize(regions.len(), 0);
        let changed = |(region, shown): (Region, &mut u64)| {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&region.html.0);
            (std::mem::replace(shown, hash) != hash).then_some((region.id, region.html.0))
        };
        regions.into_iter().zip(&mut self.shown).filter_map(changed).collect()
    }
}

impl<P: Screen> Room<P> {
    pub(super) fn admit(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        outlet: Outlet,
    ) -> Result<Token, Problem> {
        // Onlookers can't keep the players out: they get only half the places.
        let max = limits::PAGES_PER_TABLE / if state.scene(visitor).takes_part() { 1 } else { 2 };
        if state.watchers.len() >= max {
            return Err(Problem::busy(move |lang| t!(lang, "web-table-crowded", max = max)));
        }
        let page = Token::fresh();
        state.watchers.push(Watcher { page, visitor, outlet, shown: Vec::new() });
        self.publish(state, News::None);
        Ok(page)
    }

    /// Sends every page what it lacks, and lets the bots go on.
    pub(super) fn publish(&self, state: &mut State<P>, news: News<P::Event>) {
        let mut keeps_up = Vec::new();
        for index in 0..state.watchers.len() {
            let Watcher { visitor, ref shown, .. } = state.watchers[index];
            let frame = self.frame(state, visitor);
            let (regions, mut update) = (frame.regions(), update(&frame, &news, shown.is_empty()));
            let watcher = &mut state.watchers[index];
            update.regions = watcher.changed(regions);
            let json = serde_json::to_string(&update).expect("an update is plain data");
            keeps_up.push((watcher.outlet)(json));
        }
        let mut keeps_up = keeps_up.into_iter();
        state.watchers.retain(|_| keeps_up.next() == Some(true));
        self.wake_bots(state);
    }
}

/// An update without its regions.
fn update<'a, P: Screen>(
    frame: &Frame<P>,
    news: &News<'a, P::Event>,
    is_first: bool,
) -> Update<'a, P::Event> {
    let lang = frame.scene.lang;
    let events = if let News::Happened(events) = *news { events } else { &[] };
    let notice = match news {
        News::Undone(events) => {
            let scene = &frame.scene;
            // Picking up real dice is a step without an event.
            let thrower = scene.waiting().seat().filter(|_| scene.real_dice());
            let throw = thrower.map(|seat| t!(lang, "web-undone-throw", name = scene.name(seat)));
            let first = scene.narrate(lang, events).into_iter().next().or(throw);
            Some(t!(lang, "web-undone", what = first.unwrap_or_default()))
        }
        News::Trouble(problem) => Some(problem.say(lang)),
        News::None | News::Happened(_) | News::Anew => None,
    };
    let remark = frame.scene.remark.filter(|remark| remark.is_news && !events.is_empty());
    let mut said = frame.scene.narrate(lang, events);
    said.extend(remark.map(|remark| remark.words(lang, frame.scene.players())));
    Update {
        revision: frame.revision,
        events,
        regions: BTreeMap::new(),
        said,
        log: (is_first || matches!(news, News::Undone(_) | News::Anew)).then(|| frame.log()),
        notice,
        your_turn: frame.waits_for_device(),
        pace: frame.seating.speed.pace(),
    }
}
