//! Carries a room's updates to one page.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use spillebord_app::{App, Token, Visitor};
use tokio::time::{Instant, timeout};

use crate::watching::{SILENCE, Watching};

pub fn open(upgrade: WebSocketUpgrade, app: Arc<App>, link: Token, visitor: Visitor) -> Response {
    // Pages send only echoes, and the library's usual buffers would take 256 kB a socket.
    let small = upgrade.read_buffer_size(256).write_buffer_size(0);
    small.max_message_size(256).max_frame_size(256).on_upgrade(async move |mut socket| {
        match Watching::begin(app, link, visitor).await {
            Ok(mut watching) => {
                relay(&mut socket, &mut watching).await;
                watching.end();
            }
            Err(problem) => {
                // A page can read the reason for a close, but not the body of a refused handshake.
                let reason = problem.say(visitor.lang);
                let reason = reason[..reason.floor_char_boundary(123)].into();
                let close = Message::Close(Some(CloseFrame { code: close_code::AGAIN, reason }));
                let _ = timeout(SILENCE, socket.send(close)).await;
            }
        }
    })
}

/// Returns when the page has gone, fallen behind or stopped echoing the heartbeats.
async fn relay(socket: &mut WebSocket, watching: &mut Watching) -> Option<()> {
    let mut heard = Instant::now();
    while heard.elapsed() < SILENCE {
        tokio::select! {
            text = watching.next() => timeout(SILENCE, socket.send(text?.into())).await.ok()?.ok()?,
            received = socket.recv() => match received?.ok()? {
                Message::Close(_) => break,
                _ => heard = Instant::now(),
            },
        }
    }
    None
}
