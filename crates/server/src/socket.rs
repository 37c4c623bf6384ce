//! Carries a room's updates to one page.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use spillebord_app::{App, Problem, Token, Visitor};
use spillebord_text::t;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, interval_at, timeout};

use crate::limits;
use crate::work::aside;

/// A page that falls this many updates behind is dropped.
const BACKLOG: usize = 64;

/// An empty message goes out this often and is echoed, since a phone that falls asleep says
/// nothing, and a page can't see pings.
const HEARTBEAT: Duration = Duration::from_secs(15);

static SOCKETS: Semaphore = Semaphore::const_new(limits::SOCKETS);

pub fn open(upgrade: WebSocketUpgrade, app: Arc<App>, link: Token, visitor: Visitor) -> Response {
    // Pages send only echoes, and the library's usual buffers would take 256 kB a socket.
    let small = upgrade.read_buffer_size(256).write_buffer_size(0);
    small.max_message_size(256).max_frame_size(256).on_upgrade(async move |mut socket| {
        if let Err(problem) = attend(&mut socket, app, link, visitor).await {
            // A page can read the reason for a close, but not the body of a refused handshake.
            let reason = problem.say(visitor.lang);
            let reason = reason[..reason.floor_char_boundary(123)].into();
            let close = Message::Close(Some(CloseFrame { code: close_code::AGAIN, reason }));
            let _ = timeout(HEARTBEAT, socket.send(close)).await;
        }
    })
}

async fn attend(
    socket: &mut WebSocket,
    app: Arc<App>,
    link: Token,
    visitor: Visitor,
) -> Result<(), Problem> {
    let _place = SOCKETS.try_acquire().map_err(|_| {
        Problem::busy(|lang| t!(lang, "web-too-many-sockets", max = limits::SOCKETS))
    })?;
    let (sender, updates) = mpsc::channel(BACKLOG);
    let outlet = Box::new(move |update| sender.try_send(update).is_ok());
    let watch = aside(move || app.watch(visitor, link, outlet)).await?;
    relay(socket, updates).await;
    tokio::task::spawn_blocking(move || drop(watch));
    Ok(())
}

/// Returns when the page has gone, fallen behind or gone quiet.
async fn relay(socket: &mut WebSocket, mut updates: mpsc::Receiver<String>) {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    let mut heard = Instant::now();
    loop {
        let text = tokio::select! {
            Some(update) = updates.recv() => update,
            _ = heartbeat.tick() => String::new(),
            received = socket.recv() => match received {
                Some(Ok(Message::Close(_)) | Err(_)) | None => return,
                Some(Ok(_)) => {
                    heard = Instant::now();
                    continue;
                }
            },
        };
        let is_dead = updates.is_closed() || heard.elapsed() > HEARTBEAT * 5 / 2;
        if is_dead || !matches!(timeout(HEARTBEAT, socket.send(text.into())).await, Ok(Ok(()))) {
            return;
        }
    }
}
