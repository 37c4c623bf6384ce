//! Accepts connections, on loopback until the local network is let in.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Router, http::Request};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::{sleep, timeout};

use crate::network::Network;
use crate::{StartError, limits};

/// How long to wait when the system has no file to spare or won't give the port back, and for an
/// answer from loopback.
const RESPITE: Duration = Duration::from_millis(100);

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\n\
    connection: close\r\n\r\nToo many connections.\n";

type Knock = oneshot::Sender<Result<(), StartError>>;

/// Asks the listener to let the local network in.
#[derive(Clone)]
pub struct Door(mpsc::Sender<Knock>);

pub fn door() -> (Door, mpsc::Receiver<Knock>) {
    let (sender, knocks) = mpsc::channel(1);
    (Door(sender), knocks)
}

impl Door {
    pub async fn open(&self) -> Result<(), StartError> {
        const ALIVE: &str = "the listener outlives every request";
        let (knock, answer) = oneshot::channel();
        self.0.send(knock).await.expect(ALIVE);
        answer.await.expect(ALIVE)
    }
}

pub async fn bind(port: u16, lan: bool) -> io::Result<TcpListener> {
    // macOS and Windows let one program have the port on loopback and another on every address,
    // and then the host and the phones would be at different tables.
    if let Ok(Ok(_)) = timeout(RESPITE, TcpStream::connect((Ipv4Addr::LOCALHOST, port))).await {
        return Err(io::ErrorKind::AddrInUse.into());
    }
    TcpListener::bind((if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)).await
}

pub async fn accept(
    mut listener: TcpListener,
    mut knocks: mpsc::Receiver<Knock>,
    network: Arc<Network>,
    router: Router,
) -> ! {
    let connections = Arc::new(Semaphore::new(limits::CONNECTIONS));
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let room = connections.clone().try_acquire_owned().ok();
                    tokio::spawn(serve(stream, peer, room, router.clone()));
                }
                Err(error) => {
                    log::warn!("a connection couldn't be accepted: {error}");
                    sleep(RESPITE).await;
                }
            },
            Some(knock) = knocks.recv() => {
                let mut outcome = Ok(());
                if !network.is_open() {
                    (listener, outcome) = widen(listener, network.port).await;
                }
                let _ = knock.send(outcome.inspect(|()| network.set_open()));
            }
        }
    }
}

/// Trades the loopback listener for one on every address, since not all systems allow both.
/// Connections that were accepted stay.
async fn widen(loopback: TcpListener, port: u16) -> (TcpListener, Result<(), StartError>) {
    drop(loopback);
    let error = match bind(port, true).await {
        Ok(listener) => return (listener, Ok(())),
        Err(error) => StartError::Listen(port, error),
    };
    loop {
        match bind(port, false).await {
            Ok(listener) => return (listener, Err(error)),
            Err(_) => sleep(RESPITE).await,
        }
    }
}

/// A connection that fails is its client's to make again.
async fn serve(
    mut stream: TcpStream,
    peer: SocketAddr,
    room: Option<OwnedSemaphorePermit>,
    router: Router,
) {
    if room.is_none() {
        let _ = stream.write_all(FULL).await;
        return;
    }
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(64 << 10);
    if let Err(error) = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await {
        log::debug!("a connection failed: {error}");
    }
}
