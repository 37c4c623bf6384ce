//! Every address, and what it does.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, Path, RawQuery, Request, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use maud::Markup;
use serde_json::{Value, json};
use spillebord_core::Match;
use spillebord_table::{Kind, files, with_game};
use spillebord_text::{Language, t};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tower_http::compression::CompressionLayer;

use super::{assets, guard, listener::Door, socket};
use crate::hall::{Hall, aside};
use crate::room::{AnyRoom, Seating};
use crate::screen::{Form, Problem, Screen};
use crate::setup::{self, Sitter};
use crate::token::Token;
use crate::{limits, pages, visitor::Visitor};

type InHall = State<Arc<Hall>>;
type Who = Extension<Visitor>;
type Answer<T> = Result<T, Problem>;

pub fn router(hall: Arc<Hall>, door: Door, lang: Language) -> Router {
    Router::new()
        .route("/", get(start))
        .route("/new/{game}", get(setup_page).post(create))
        .route("/open", post(upload))
        .route("/network", post(open_network).with_state(door))
        .route("/results", get(results))
        .route("/t/{link}", get(table))
        .route("/t/{link}/review", get(review))
        .route("/t/{link}/download", get(download))
        .route("/t/{link}/socket", get(watch))
        .route("/t/{link}/act", post(act))
        .route("/t/{link}/arrange", post(arrange))
        .route("/t/{link}/forget", post(forget))
        .route("/t/{link}/panel/{name}", post(panel))
        .route("/assets/{*path}", get(assets::asset))
        .fallback(async || Problem::not_found())
        .layer(middleware::from_fn_with_state((hall.clone(), lang), guard::guard))
        .layer(CompressionLayer::new())
        .with_state(hall)
}

impl<S: Sync> FromRequest<S> for Form {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Answer<Self> {
        Ok(Self::parse(&read(request.into_body(), limits::FORM_BYTES).await?))
    }
}

async fn read(body: Body, max: usize) -> Answer<Bytes> {
    match timeout(limits::PATIENCE, to_bytes(body, max)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(_)) => {
            Err(Problem::new(move |lang| t!(lang, "web-too-large", kilobytes = max >> 10))
                .with_status(StatusCode::PAYLOAD_TOO_LARGE))
        }
        Err(_) => Err(Problem::malformed().with_status(StatusCode::REQUEST_TIMEOUT)),
    }
}

/// Tells the page that posted where to go next.
fn go(address: String) -> Json<Value> {
    Json(json!({ "go": address }))
}

fn query(RawQuery(query): RawQuery) -> Form {
    Form::parse(query.unwrap_or_default().as_bytes())
}

fn kind(game: &str) -> Answer<Kind> {
    game.parse().map_err(|_| Problem::not_found())
}

async fn in_room<T: Send + 'static>(
    hall: Arc<Hall>,
    link: String,
    work: impl FnOnce(Arc<dyn AnyRoom>) -> Answer<T> + Send + 'static,
) -> Answer<T> {
    aside(move || work(hall.room(&link)?)).await
}

async fn start(State(hall): InHall, Extension(who): Who) -> Answer<Markup> {
    aside(move || pages::start::page(&hall, who)).await
}

async fn results(State(hall): InHall, Extension(who): Who, asked: RawQuery) -> Answer<Markup> {
    aside(move || pages::results::page(&hall, who, &query(asked))).await
}

async fn setup_page(
    State(hall): InHall,
    Extension(who): Who,
    game: Path<String>,
) -> Answer<Markup> {
    aside(move || with_game!(kind(&game)?, P => pages::setup::page::<P>(&hall, who))).await
}

async fn create(
    State(hall): InHall,
    Extension(who): Who,
    game: Path<String>,
    form: Form,
) -> Answer<Json<Value>> {
    fn create<P: Screen>(hall: &Hall, who: Visitor, form: &Form) -> Answer<Json<Value>> {
        let (game, sitters) = setup::read::<P>(form, who.lang, hall.next_seed())?;
        let link = hall.create(game, &Seating::new(who.device, &sitters))?;
        let first = if sitters.contains(&Sitter::Away) { "#invite" } else { "" };
        Ok(go(format!("/t/{link}{first}")))
    }

    aside(move || with_game!(kind(&game)?, P => create::<P>(&hall, who, &form))).await
}

/// Opens a saved game, with everyone at the screen that sent it.
async fn upload(State(hall): InHall, Extension(who): Who, body: Body) -> Answer<Json<Value>> {
    /// A large file takes several times its size to read.
    static READER: Semaphore = Semaphore::const_new(1);

    fn open<P: Screen>(hall: &Hall, who: Visitor, text: &str) -> Answer<Token> {
        let game = Match::<P>::load(text)?.game;
        let sitters =
            game.players().iter().map(|player| player.bot.map_or(Sitter::Here, Sitter::Bot));
        let seating = Seating::new(who.device, &sitters.collect::<Vec<_>>());
        hall.create(game, &seating)
    }

    let turn = timeout(limits::PATIENCE, READER.acquire()).await.map_err(|_| busy())?;
    let bytes = read(body, limits::UPLOAD_BYTES).await?;
    aside(move || {
        let _turn = turn;
        let text = files::decode::<std::convert::Infallible>(&bytes)?;
        let kind = files::kind_of::<std::convert::Infallible>(&text)?;
        Ok(go(format!("/t/{}", with_game!(kind, P => open::<P>(&hall, who, &text))?)))
    })
    .await
}

async fn open_network(State(door): State<Door>, Extension(who): Who) -> Answer<Json<Value>> {
    if !who.is_local {
        return Err(Problem::forbidden(|lang| t!(lang, "web-network-ask-host")));
    }
    door.open().await?;
    Ok(Json(json!({})))
}

async fn table(
    State(hall): InHall,
    Extension(who): Who,
    Path(link): Path<String>,
    asked: RawQuery,
) -> Answer<Markup> {
    let pass = query(asked).get("pass").and_then(Token::parse);
    in_room(hall, link, move |room| room.page(who, pass)).await
}

async fn review(
    State(hall): InHall,
    Extension(who): Who,
    Path(link): Path<String>,
) -> Answer<Markup> {
    in_room(hall, link, move |room| room.review_page(who)).await
}

async fn download(State(hall): InHall, Path(link): Path<String>) -> Answer<impl IntoResponse> {
    let (name, json) = in_room(hall, link, |room| room.download()).await?;
    let about = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((about, json))
}

async fn watch(
    State(hall): InHall,
    Extension(who): Who,
    Path(link): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    Ok(socket::open(upgrade, in_room(hall, link, Ok).await?, who))
}

async fn act(
    State(hall): InHall,
    Extension(who): Who,
    Path(link): Path<String>,
    form: Form,
) -> Answer<Json<Value>> {
    let revision = in_room(hall, link, move |room| room.act(who, &form)).await?;
    Ok(Json(json!({ "revision": revision })))
}

async fn arrange(
    State(hall): InHall,
    Extension(who): Who,
    Path(link): Path<String>,
    form: Form,
) -> Answer<Json<Value>> {
    let next = in_room(hall, link, move |room| room.arrange(who, &form)).await?;
    Ok(next.map_or(Json(json!({})), |link| go(format!("/t/{link}"))))
}

async fn forget(
    State(hall): InHall,
    Extension(who): Who,
    link: Path<String>,
) -> Answer<Json<Value>> {
    aside(move || Ok(hall.store.remove_bookmark(&who.device.to_string(), &link)?)).await?;
    Ok(go("/".to_owned()))
}

/// The frame's dialogs are quick. A game's panel waits for its table's turn at the solvers, and
/// then for the server's, so that no table can take them all.
async fn panel(
    State(hall): InHall,
    Extension(who): Who,
    Path((link, name)): Path<(String, String)>,
    form: Form,
) -> Answer<Markup> {
    if let Some(name) = name.strip_prefix("table-").map(str::to_owned) {
        return in_room(hall, link, move |room| room.sheet(who, &name, &form)).await;
    }
    let (panels, room) = (hall.panels.clone(), in_room(hall, link, Ok).await?);
    let turns = async { (room.panel_turns().acquire_owned().await, panels.acquire_owned().await) };
    let turns = timeout(limits::PATIENCE, turns).await.map_err(|_| busy())?;
    aside(move || {
        let _turns = turns;
        room.panel(who, &name, &form)
    })
    .await
}

fn busy() -> Problem {
    Problem::busy(|lang| t!(lang, "web-busy"))
}
