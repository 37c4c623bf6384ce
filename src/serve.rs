//! `spillebord serve`

use std::fs::{File, TryLockError};
use std::path::Path;

use clap::Args;
use spillebord_server::{Options, PublicUrl, Server, StartError};
use spillebord_text::t;

use crate::context::Context;
use crate::failure::Outcome;
use crate::interruption::close_when_stopped;

/// How to serve the games.
#[derive(Args, Debug)]
pub struct Serve {
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_PORT)]
    port: u16,
    #[arg(long)]
    lan: bool,
    #[arg(long)]
    no_open: bool,
    #[arg(long)]
    url: Option<PublicUrl>,
}

impl Default for Serve {
    fn default() -> Self {
        Self { port: Options::DEFAULT_PORT, lan: false, no_open: false, url: None }
    }
}

impl Serve {
    pub fn run(self, context: &Context) -> Outcome {
        context.refuse_json()?;
        let (Self { port, lan, no_open, url }, lang) = (self, context.lang);
        env_logger::init_from_env(env_logger::Env::new().filter_or("SPILLEBORD_LOG", "warn"));
        let data_dir = context.data_dir()?;
        // A server holds this, so that the next one can tell it from another program.
        let sign = data_dir.join(format!("port-{port}.lock"));
        let server =
            match Server::bind(Options { port, lan, url, data_dir, lang, seed: context.seed }) {
                Err(StartError::Listen(..)) if !no_open && is_held(&sign) => {
                    let address = Server::address_on(port);
                    show(&address);
                    return context
                        .write(&(t!(lang, "web-serving-already", address = address) + "\n"));
                }
                bound => bound?,
            };
        let _held =
            (port != 0).then(|| File::create(sign).ok().filter(|file| file.try_lock().is_ok()));
        close_when_stopped(server.store());
        let address = server.address();
        let mut lines = vec![t!(lang, "web-serving", address = address)];
        lines.extend(server.lan_address().map(|url| t!(lang, "web-serving-lan", address = url)));
        lines.push(t!(lang, "web-serving-stop"));
        context.write(&(lines.join("\n") + "\n"))?;
        if !no_open {
            show(&address);
        }
        server.run()
    }
}

fn is_held(lock: &Path) -> bool {
    File::open(lock)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn show(address: &str) {
    // On a machine without a browser, the printed address is all there is to offer.
    let _ = open::that_detached(address);
}
