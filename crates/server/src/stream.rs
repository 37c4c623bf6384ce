//! Carries a room's updates as server-sent events, to a page that can't have a socket.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::poll_fn;
use spillebord_app::{App, Token, Visitor};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::watching::{SILENCE, Watching};

/// How long a page keeps its place while it asks for the next stream, so that its dot stays on.
const HANDOVER: Duration = Duration::from_secs(2);

pub fn open(app: Arc<App>, link: Token, visitor: Visitor) -> Response {
    let (sender, mut events) = mpsc::channel(1);
    tokio::spawn(attend(sender, app, link, visitor));
    let events =
        poll_fn(move |cx| events.poll_recv(cx).map(|event| event.map(Ok::<_, Infallible>)));
    // Or nginx would hold the events back until its buffer is full.
    ([("x-accel-buffering", "no")], Sse::new(events)).into_response()
}

async fn attend(page: mpsc::Sender<Event>, app: Arc<App>, link: Token, visitor: Visitor) {
    let mut watching = match Watching::begin(app, link, visitor).await {
        Ok(watching) => watching,
        Err(problem) => {
            let _ =
                page.try_send(Event::default().event("refused").data(problem.say(visitor.lang)));
            return;
        }
    };
    // Nothing comes back up a stream, so a page shows that it is there by asking for another.
    if timeout(SILENCE, relay(&page, &mut watching)).await.is_err() {
        let _ = page.try_send(signal("renew"));
        sleep(HANDOVER).await;
    }
    watching.end();
}

/// Returns when the page has gone or fallen behind.
async fn relay(page: &mpsc::Sender<Event>, watching: &mut Watching) -> Option<()> {
    loop {
        let text = tokio::select! {
            text = watching.next() => text?,
            () = page.closed() => return None,
        };
        let event = if text.is_empty() { signal("beat") } else { Event::default().data(text) };
        page.send(event).await.ok()?;
    }
}

/// Browsers drop an event that has no data.
fn signal(name: &str) -> Event {
    Event::default().event(name).data(name)
}
