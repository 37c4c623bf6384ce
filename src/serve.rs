//! `spillebord serve`

use clap::Args;
use spillebord_server::{Options, PublicUrl, Server};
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

impl Serve {
    pub fn run(self, context: &Context) -> Outcome {
        context.refuse_json()?;
        let (Self { port, lan, no_open, url }, lang) = (self, context.lang);
        env_logger::init_from_env(env_logger::Env::new().filter_or("SPILLEBORD_LOG", "warn"));
        let data_dir = context.data_dir()?;
        let server = Server::bind(Options { port, lan, url, data_dir, lang, seed: context.seed })?;
        close_when_stopped(server.store());
        let address = server.address();
        let mut lines = vec![t!(lang, "web-serving", address = address)];
        lines.extend(server.lan_address().map(|url| t!(lang, "web-serving-lan", address = url)));
        lines.push(t!(lang, "web-serving-stop"));
        context.write(&(lines.join("\n") + "\n"))?;
        if !no_open {
            // On a machine without a browser, the printed address is all there is to offer.
            let _ = open::that_detached(address);
        }
        server.run()
    }
}
