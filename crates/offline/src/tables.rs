//! Yatzy's slow tables. A second worker solves them, so that this one goes on with the game.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use js_sys::{Function, Uint8Array};
use spillebord_host::Workshop;
use spillebord_yatzy::{Rules, Solution};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_share(share: f64);
}

/// Passes each [`Order`] to a script.
pub struct Orders {
    place: Function,
    stages: Stages,
}

/// How far each order has come, by [`Solution::key`].
#[derive(Clone, Default)]
struct Stages(Arc<Mutex<HashMap<String, Stage>>>);

enum Stage {
    Coming(f64),
    Here(Solution),
    NoRoom,
}

/// A table that is wanted. Freeing it unfilled says that the device can't hold the table.
#[wasm_bindgen]
pub struct Order {
    rules: Rules,
    stages: Stages,
}

impl Stages {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Stage>> {
        self.0.lock().expect("a panic ends the worker")
    }
}

impl Orders {
    pub fn new(place: Function) -> Self {
        Self { place, stages: Stages::default() }
    }
}

impl Workshop for Orders {
    fn order(&self, rules: Rules) -> Option<f64> {
        if let Some(stage) = self.stages.all().get(&Solution::key(rules)) {
            return Some(if let &Stage::Coming(share) = stage { share } else { 0.0 });
        }
        let order = Order { rules, stages: self.stages.clone() };
        order.report(0.0);
        self.place.call1(&JsValue::NULL, &order.into()).expect("placing an order only starts it");
        Some(0.0)
    }

    fn lacks_room(&self, rules: Rules) -> bool {
        matches!(self.stages.all().get(&Solution::key(rules)), Some(Stage::NoRoom))
    }

    fn has(&self, rules: Rules) -> bool {
        matches!(self.stages.all().get(&Solution::key(rules)), Some(Stage::Here(_)))
    }

    fn fetch(&self, rules: Rules) -> Option<Solution> {
        match self.stages.all().remove(&Solution::key(rules))? {
            Stage::Here(solution) => Some(solution),
            Stage::Coming(_) | Stage::NoRoom => None,
        }
    }
}

#[wasm_bindgen]
impl Order {
    /// A name that only this table has.
    pub fn key(&self) -> String {
        Solution::key(self.rules)
    }

    /// What [`solve`] takes.
    pub fn rules(&self) -> String {
        serde_json::to_string(&self.rules).expect("rules are plain data")
    }

    /// Tells the share that is solved.
    pub fn report(&self, share: f64) {
        self.stages.all().insert(self.key(), Stage::Coming(share));
    }

    /// Takes the table's bytes, unless they are stale or damaged, or there is no room for them.
    pub fn fill(&self, table: Uint8Array) -> bool {
        // Memory that runs out while the table is read would end this worker. What it gets, it keeps.
        let mut room = Vec::<u8>::new();
        let has_room = room.try_reserve_exact(table.length() as usize + (16 << 20)).is_ok();
        drop(std::hint::black_box(room));
        let read = has_room.then(|| Solution::read_from(self.rules, Outside(table)).ok()).flatten();
        read.map(|solution| self.stages.all().insert(self.key(), Stage::Here(solution))).is_some()
    }
}

impl Drop for Order {
    fn drop(&mut self) {
        if let Some(stage @ Stage::Coming(_)) = self.stages.all().get_mut(&self.key()) {
            *stage = Stage::NoRoom;
        }
    }
}

/// Solves an order's rules, in the second worker, and posts each hundredth that is done.
#[wasm_bindgen]
pub fn solve(rules: &str) -> Result<Uint8Array, JsError> {
    let posted = AtomicU32::new(0);
    let solution = Solution::solve_with(serde_json::from_str(rules)?, |share| {
        let percent = (share * 100.0) as u32;
        if posted.swap(percent, Relaxed) != percent {
            post_share(share);
        }
    });
    // The values, and room for what stands around them.
    let table = Uint8Array::new_with_length((solution.states() * size_of::<f32>() + 1024) as u32);
    let mut rest = Outside(table.clone());
    solution.write_to(&mut rest)?;
    Ok(table.subarray(0, table.length() - rest.0.length()))
}

/// What is left of bytes outside the WebAssembly's memory, which never shrinks.
struct Outside(Uint8Array);

impl Outside {
    fn next(&mut self, at_most: usize) -> (Uint8Array, usize) {
        let count = self.0.length().min(at_most as u32);
        let part = self.0.subarray(0, count);
        self.0 = self.0.subarray(count, self.0.length());
        (part, count as usize)
    }
}

impl Read for Outside {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let (part, count) = self.next(into.len());
        part.copy_to(&mut into[..count]);
        Ok(count)
    }
}

impl Write for Outside {
    fn write(&mut self, from: &[u8]) -> io::Result<usize> {
        let (part, count) = self.next(from.len());
        part.copy_from(&from[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
