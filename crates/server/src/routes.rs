//! Between HTTP and the app's routes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, middleware};
use spillebord_app::{Answer, App, At, Problem, Route, Visitor, limits::UPLOAD_BYTES};
use spillebord_store::MAX_BACKUP_BYTES;
use spillebord_text::{Language, t};
use tokio::time::timeout;
use tower_http::compression::CompressionLayer;

use crate::listener::Door;
use crate::network::Network;
use crate::work::{Queue, Queues, aside};
use crate::{guard, limits, socket, stream};

struct Shared {
    app: Arc<App>,
    door: Door,
    queues: Queues,
}

pub fn router(app: Arc<App>, network: Arc<Network>, door: Door, lang: Language) -> Router {
    let handle = async |State(shared): State<Arc<Shared>>, Extension(who), request| {
        let outcome = shared.respond(who, request).await;
        // Only `guard` knows how this request should be told of a problem.
        outcome.unwrap_or_else(|problem| {
            (problem.status(), Extension(Arc::new(problem))).into_response()
        })
    };
    Router::new()
        .fallback(handle)
        .layer(middleware::from_fn_with_state((network, lang), guard::guard))
        .layer(CompressionLayer::new())
        .with_state(Arc::new(Shared { app, door, queues: Queues::default() }))
}

impl Shared {
    async fn respond(&self, who: Visitor, request: Request) -> Result<Response, Problem> {
        let (mut head, body) = request.into_parts();
        let (app, is_post) = (self.app.clone(), head.method == Method::POST);
        let route = Route::parse(head.uri.path(), is_post)?;
        match route {
            Route::Table(link, At::Socket) => {
                let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await;
                return Ok(socket::open(
                    upgrade.map_err(|_| Problem::malformed())?,
                    app,
                    link,
                    who,
                ));
            }
            Route::Table(link, At::Updates) => return Ok(stream::open(app, link, who)),
            Route::Network if who.is_local => {
                return Ok(self.door.open().await.map(|()| response(Answer::done()))?);
            }
            Route::Network => {
                return Err(Problem::forbidden(|lang| t!(lang, "web-network-ask-host")));
            }
            Route::Asset(_) => return Ok(cached(app.answer(who, route, &[])?, &head.headers)),
            Route::Restore => who.check_local()?,
            _ => {}
        }
        let turns = self.queues.turns(queues(&route, who));
        let (turns, sent) = match route {
            // A large body waits outside until its turn, and a small one holds no turn while it comes.
            Route::Open => (turns.await?, read(body, UPLOAD_BYTES).await?),
            Route::Restore => (turns.await?, read(body, MAX_BACKUP_BYTES + 1).await?),
            _ => {
                let query = || head.uri.query().unwrap_or_default().to_owned().into();
                let sent = if is_post { read(body, limits::FORM_BYTES).await? } else { query() };
                (turns.await?, sent)
            }
        };
        // It is dropped with this future, when the client leaves.
        let waiting = Arc::new(());
        let client = Arc::downgrade(&waiting);
        let answer = aside(move || {
            let _turns = turns;
            app.answer_while(who, route, &sent, &|| client.strong_count() > 0)
        });
        answer.await.map(response)
    }
}

/// Where a request waits for its turn. The narrowest comes first, so that no device or table
/// can take all the server's turns. Whoever leaves meanwhile gives up their place.
fn queues(route: &Route, who: Visitor) -> Vec<Queue> {
    let device = Queue::Device(who.device);
    match *route {
        Route::Open | Route::Restore | Route::Backup => vec![device, Queue::Files],
        Route::Table(link, At::Panel(_) | At::Log | At::Download) => {
            vec![device, Queue::Table(link), Queue::Slow]
        }
        Route::Results | Route::Data | Route::Edit | Route::Export => vec![device, Queue::Slow],
        _ => Vec::new(),
    }
}

async fn read(body: Body, max: usize) -> Result<Bytes, Problem> {
    match timeout(limits::PATIENCE, to_bytes(body, max)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(_)) => {
            Err(Problem::new(move |lang| t!(lang, "web-too-large", kilobytes = max >> 10))
                .with_status(StatusCode::PAYLOAD_TOO_LARGE))
        }
        Err(_) => Err(Problem::malformed().with_status(StatusCode::REQUEST_TIMEOUT)),
    }
}

pub fn response(Answer { kind, file_name, body }: Answer) -> Response {
    let download = file_name
        .map(|name| [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]);
    ([(header::CONTENT_TYPE, kind)], download, body).into_response()
}

/// An asset, which the browser keeps and checks by its hash.
fn cached(asset: Answer, asked: &HeaderMap) -> Response {
    let tag =
        format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&asset.body));
    let is_known = asked.get(header::IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let about = [(header::CACHE_CONTROL, "no-cache".to_owned()), (header::ETAG, tag)];
    match is_known {
        true => (StatusCode::NOT_MODIFIED, about).into_response(),
        false => (about, response(asset)).into_response(),
    }
}
