//! The worker's clock, and the network that it doesn't have.

use std::time::Duration;

use spillebord_app::{Job, Network, Reach, Scheduler};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(run: JsValue, milliseconds: f64);
}

pub struct Timers;

impl Scheduler for Timers {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn later(&self, delay: Duration, job: Job) {
        set_timeout(Closure::once_into_js(job), (delay.as_secs_f64() * 1000.0).ceil());
    }
}

pub struct OneScreen;

impl Network for OneScreen {
    fn is_closed(&self) -> bool {
        false
    }

    fn is_one_screen(&self) -> bool {
        true
    }

    fn reach(&self) -> Reach {
        Reach::Offline
    }
}
