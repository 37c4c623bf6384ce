//! HTTP: listening, guards, routes, assets and sockets.

mod assets;
mod guard;
mod listener;
mod routes;
mod socket;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use spillebord_table::StoreError;
use spillebord_text::{Language, Say, excerpt, t};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use crate::hall::Hall;
use crate::limits;
use crate::network::{Network, PublicUrl, Reach};

/// Enough for moves to go on while every bot and panel waits for a solver.
const THREADS: usize = limits::BOTS + limits::PANELS + 32;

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
    hall: Arc<Hall>,
    lang: Language,
}

impl Server {
    /// Takes the port and opens the data folder.
    pub fn bind(options: Options) -> Result<Self, StartError> {
        let failed = |error| StartError::Listen(options.port, error);
        // Where the system refuses more files, connections wait their turn.
        let _ = rlimit::increase_nofile_limit(2 * (limits::SOCKETS + limits::CONNECTIONS) as u64);
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(THREADS).enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let listener =
            runtime.block_on(listener::bind(options.port, options.lan)).map_err(failed)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let network = Network::new(port, options.url.clone(), options.lan);
        let hall = Arc::new(Hall::new(&options, network).map_err(StartError::Store)?);
        Ok(Self { runtime, listener, hall, lang: options.lang })
    }

    /// Where this machine's browser finds the start page.
    pub fn address(&self) -> String {
        format!("http://localhost:{}", self.hall.network.port)
    }

    /// Where other devices find it, if they can.
    pub fn lan_address(&self) -> Option<String> {
        let Reach::At(origins) = self.hall.network.reach() else { return None };
        origins.into_iter().next()
    }

    /// Serves until the process ends. Every move is stored before it is shown, so there is
    /// nothing to shut down.
    pub fn run(self) -> ! {
        let Self { runtime, listener, hall, lang } = self;
        runtime.spawn(evict_idle_rooms(hall.clone()));
        runtime.spawn(hall.clone().keep_checkpointing());
        let (door, knocks) = listener::door();
        let router = routes::router(hall.clone(), door, lang);
        runtime.block_on(listener::accept(listener, knocks, hall, router))
    }
}

async fn evict_idle_rooms(hall: Arc<Hall>) {
    loop {
        tokio::time::sleep(limits::IDLE / 5).await;
        hall.evict(limits::IDLE);
    }
}
