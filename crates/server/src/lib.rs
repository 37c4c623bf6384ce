//! The Spillebord games over HTTP: listening, guards, queues and sockets around
//! [`spillebord_app`], which never runs on the async threads.

mod guard;
pub mod limits;
mod listener;
mod network;
mod routes;
mod socket;
mod stream;
mod visitor;
mod watching;
mod work;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use spillebord_app::{App, Network as _, Reach, Surroundings};
use spillebord_store::{Store, StoreError};
use spillebord_text::{Language, Say, excerpt, t};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use network::Network;
pub use network::PublicUrl;
use work::Background;

/// Enough for moves to go on while every bot and panel waits for a solver.
const THREADS: usize = limits::JOBS + limits::SLOW + 32;

/// How to serve.
#[derive(Clone, Debug)]
pub struct Options {
    /// 0 takes any free port.
    pub port: u16,
    /// Whether to listen on the local network from the start.
    pub lan: bool,
    /// The address that people use, if not the machine's own.
    pub url: Option<PublicUrl>,
    /// Where games and results are kept.
    pub data_dir: PathBuf,
    /// The language for a browser that asks for none of ours.
    pub lang: Language,
    /// The first table's seed. Each later table has the next number.
    pub seed: Option<u64>,
}

impl Options {
    /// The port that links and cookies stay good for from one evening to the next.
    pub const DEFAULT_PORT: u16 = 7420;
}

/// Why the server didn't start.
#[derive(Debug)]
pub enum StartError {
    /// It couldn't listen on this port.
    Listen(u16, io::Error),
    /// It couldn't use the data folder.
    Store(StoreError),
}

impl Say for StartError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Listen(port, error) if error.kind() == ErrorKind::AddrInUse => {
                t!(lang, "web-port-taken", port = port.to_string())
            }
            Self::Listen(port, error) => {
                let detail = excerpt(&error.to_string());
                t!(lang, "web-cannot-listen", port = port.to_string(), detail = detail)
            }
            Self::Store(error) => error.say(lang),
        }
    }
}

/// A server that is listening, and answers once it is [run](Self::run).
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    app: Arc<App>,
    store: Arc<Store>,
    network: Arc<Network>,
    lang: Language,
}

impl Server {
    /// Takes the port and opens the data folder.
    pub fn bind(options: Options) -> Result<Self, StartError> {
        let failed = |error| StartError::Listen(options.port, error);
        // Where the system refuses more files, connections wait their turn.
        let files = 2 * (limits::SOCKETS + limits::CONNECTIONS) as u64;
        if let Err(error) = rlimit::increase_nofile_limit(files) {
            log::warn!("the limit on open files stays as it is: {error}");
        }
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(THREADS).enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let listener =
            runtime.block_on(listener::bind(options.port, options.lan)).map_err(failed)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let network = Arc::new(Network::new(port, options.url.clone(), options.lan));
        let store = Arc::new(Store::open(&options.data_dir).map_err(StartError::Store)?);
        let app = Arc::new(App::new(Surroundings {
            store: store.clone(),
            solvers: spillebord_store::solvers(&options.data_dir),
            scheduler: Box::new(Background::new(runtime.handle().clone())),
            network: network.clone(),
            seed: options.seed.map(Into::into),
        }));
        Ok(Self { runtime, listener, app, store, network, lang: options.lang })
    }

    /// The games and results, which should be [closed](Store::close) before the process ends.
    pub fn store(&self) -> &Arc<Store> {
        &self.store
    }

    /// Where this machine's browser finds the start page.
    pub fn address(&self) -> String {
        Self::address_on(self.network.port)
    }

    /// The same, for a server on this port.
    pub fn address_on(port: u16) -> String {
        format!("http://localhost:{port}")
    }

    /// Where other devices find it, if they can.
    pub fn lan_address(&self) -> Option<String> {
        match self.network.reach() {
            Reach::Public(origin) => Some(origin),
            Reach::Local(_, origins) => origins.into_iter().next(),
            Reach::Closed | Reach::Offline => None,
        }
    }

    /// Serves until the process ends. Every move is on the disk before it is shown.
    pub fn run(self) -> ! {
        let Self { runtime, listener, app, network, lang, .. } = self;
        let (door, knocks) = listener::door();
        let router = routes::router(app.clone(), network.clone(), door, lang);
        runtime.spawn(work::every(limits::IDLE / 5, move || app.evict(limits::IDLE)));
        runtime.block_on(listener::accept(listener, knocks, network, router))
    }
}
