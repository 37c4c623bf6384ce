//! `spillebord serve`

use clap::Args;
use spillebord_text::t;
use spillebord_web::{Options, PublicUrl, Server};

use crate::context::Context;
use crate::failure::Outcome;

/// How to serve the games.
#[derive(Args, Debug)]
pub struct Serve {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_PORT)]
    port: u16,
    /// Let other devices on the local network in from the start
    #[arg(long)]
    lan: bool,
    /// Don't open a browser
    #[arg(long)]
    no_open: bool,
    /// The address that people use, behind a proxy: https://games.example.org
    #[arg(long)]
    url: Option<PublicUrl>,
}

impl Serve {
    pub fn run(self, context: &Context) -> Outcome {
        context.refuse_json()?;
        let (Self { port, lan, no_open, url }, lang) = (self, context.lang);
        let data_dir = context.data_dir()?;
        let server = Server::bind(Options { port, lan, url, data_dir, lang, seed: context.seed })?;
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
