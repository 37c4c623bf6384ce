//! Where the server can be reached, and by whom.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::http::uri::{Authority, Uri};
use spillebord_app::Reach;

/// The address that people use when the server stands behind a proxy or has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As browsers send it: in lower case, and without the scheme's own port.
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "not an address such as https://games.example.org";
        let url: Uri = typed.trim().to_lowercase().parse().map_err(|_| EXPECTED)?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let host = url.host().filter(|_| url.path() == "/").ok_or(EXPECTED)?.to_owned();
        let origin = match url.port_u16().filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        };
        Ok(Self { origin, host })
    }
}

/// How the server listens.
#[derive(Debug)]
pub struct Network {
    pub port: u16,
    url: Option<PublicUrl>,
    open: AtomicBool,
}

impl Network {
    pub fn new(port: u16, url: Option<PublicUrl>, open: bool) -> Self {
        Self { port, url, open: open.into() }
    }

    /// Whether the server listens on the local network.
    pub fn is_open(&self) -> bool {
        self.open.load(Relaxed)
    }

    pub fn set_open(&self) {
        self.open.store(true, Relaxed);
    }

    pub fn public_origin(&self) -> Option<&str> {
        self.url.as_ref().map(|url| url.origin.as_str())
    }

    /// Whether a request for this host is meant for us. Any other name could be a stranger's
    /// site, pointed at this machine to get round the browser's same-origin rule.
    pub fn answers_to(&self, host: &Authority) -> bool {
        let is_public = |url: &PublicUrl| url.host.eq_ignore_ascii_case(host.host());
        is_loopback(host) || ip(host).is_some() || self.url.as_ref().is_some_and(is_public)
    }
}

impl spillebord_app::Network for Network {
    fn is_closed(&self) -> bool {
        !self.is_open() && self.url.is_none()
    }

    /// At a loopback address only if that was given, and there is no other.
    fn reach(&self) -> Reach {
        let elsewhere = |url: &&PublicUrl| url.host.parse().is_ok_and(|host| !is_loopback(&host));
        if let Some(url) = self.url.as_ref().filter(|url| elsewhere(url) || !self.is_open()) {
            return Reach::Public(url.origin.clone());
        }
        if !self.is_open() {
            return Reach::Closed;
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let working = interfaces.iter().filter(|interface| interface.is_oper_up());
        match &likeliest_first(working.map(if_addrs::Interface::ip))[..] {
            [] => Reach::Offline,
            found => Reach::Local(
                self.port,
                found.iter().map(|ip| format!("http://{ip}:{}", self.port)).collect(),
            ),
        }
    }
}

/// Whether the host names the machine that the browser runs on.
pub fn is_loopback(host: &Authority) -> bool {
    host.host().eq_ignore_ascii_case("localhost") || ip(host).is_some_and(|ip| ip.is_loopback())
}

fn ip(host: &Authority) -> Option<IpAddr> {
    host.host().trim_matches(['[', ']']).parse().ok()
}

/// Home routers hand out 192.168.x.x or 10.x.x.x; containers and VPNs mostly use other ranges.
fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let usable = |address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    };
    let mut found: Vec<_> = addresses.filter_map(usable).collect();
    // A machine is number 1 in the networks that it makes for its own virtual machines.
    found.sort_by_key(|ip| {
        let [first, .., last] = ip.octets();
        Reverse((ip.is_private(), last != 1, first == 192, first == 10))
    });
    found
}

#[cfg(test)]
mod tests {
    use spillebord_app::Network as _;

    use super::*;

    #[test]
    fn the_home_network_comes_first_and_loopback_never() {
        let all = ["127.0.0.1", "::1", "100.64.0.7", "192.168.56.1", "169.254.3.3", "10.0.0.23"];
        let found = likeliest_first(all.iter().map(|ip| ip.parse().unwrap()));
        let found: Vec<_> = found.iter().map(Ipv4Addr::to_string).collect();
        assert_eq!(found, ["10.0.0.23", "192.168.56.1", "100.64.0.7"]);
    }

    #[test]
    fn a_public_url_becomes_the_origin_that_browsers_send() {
        let origin = |typed: &str| typed.parse::<PublicUrl>().ok().map(|url| url.origin);
        assert_eq!(origin(" HTTPS://Spil.example:443/").unwrap(), "https://spil.example");
        assert_eq!(origin("http://spil.local:7420").unwrap(), "http://spil.local:7420");
        assert_eq!([origin("spil.example"), origin("https://a.example/spil")], [None, None]);
    }

    #[test]
    fn a_loopback_url_is_shared_while_there_is_no_other() {
        let network = Network::new(80, "http://localhost:8000".parse().ok(), false);
        assert_eq!(network.reach(), Reach::Public("http://localhost:8000".into()));
        network.set_open();
        assert!(!matches!(network.reach(), Reach::Public(_)));
    }
}
