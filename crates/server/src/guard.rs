//! What every request passes: who it is from, whether it is meant for us, and how it may fail.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, header, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use spillebord_app::{Problem, Token, Visitor, problem_page};
use spillebord_text::{Language, t};

use crate::network::{Network, is_loopback};
use crate::routes;
use crate::visitor::{self, DEVICE_COOKIE};

const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A table's address is its key, so no other site may learn it.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// The longest that browsers keep a cookie. Every page renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub async fn guard(
    State((network, usual_lang)): State<(Arc<Network>, Language)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let lang = visitor::language(headers).unwrap_or(usual_lang);
    let known = visitor::device(headers);
    let device = known.unwrap_or_else(Token::fresh);
    let is_socket = headers.contains_key(header::UPGRADE);
    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD) && !is_socket;
    let is_page = only_reads && !request.uri().path().starts_with("/assets/");

    let mut response = match check(&network, headers, only_reads) {
        Ok(host) => {
            let is_local = is_local(&network, peer, &host, headers);
            request.extensions_mut().insert(Visitor { device, lang, is_local });
            let mut response = next.run(request).await;
            if response.status().is_success() && (is_page || known.is_none() && !only_reads) {
                response.headers_mut().insert(header::SET_COOKIE, cookie(&network, device));
            }
            response
        }
        Err(problem) => (problem.status(), problem.say(lang)).into_response(),
    };
    if let Some(problem) = response.extensions_mut().remove::<Arc<Problem>>() {
        if problem.status().is_server_error() {
            log::warn!("a request was refused: {problem:?}");
        }
        response = match is_page {
            true => {
                (problem.status(), routes::response(problem_page(lang, &problem))).into_response()
            }
            false => (problem.status(), problem.say(lang)).into_response(),
        };
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The request's host, if it is ours and nothing but our own pages asks for a change or a socket.
fn check(network: &Network, headers: &HeaderMap, only_reads: bool) -> Result<Authority, Problem> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let host = text(header::HOST).and_then(|host| host.parse().ok());
    let host = host.filter(|host| network.answers_to(host));
    let host = host.ok_or_else(|| Problem::forbidden(|lang| t!(lang, "web-wrong-host")))?;
    let is_ours = |origin: &str| {
        let own = |from: &str| from.eq_ignore_ascii_case(host.as_str());
        origin.strip_prefix("http://").is_some_and(own) || network.public_origin() == Some(origin)
    };
    match only_reads || text(header::ORIGIN).is_some_and(is_ours) {
        true => Ok(host),
        false => Err(Problem::forbidden(|lang| t!(lang, "web-wrong-origin"))),
    }
}

/// A proxy on this machine also connects from loopback, and need not say that it is one. So once
/// the server has a public address, nobody counts as local.
fn is_local(network: &Network, peer: SocketAddr, host: &Authority, headers: &HeaderMap) -> bool {
    let proxied = PROXY_HEADERS.iter().any(|&name| headers.contains_key(name));
    peer.ip().is_loopback() && is_loopback(host) && !proxied && network.public_origin().is_none()
}

fn cookie(network: &Network, device: Token) -> HeaderValue {
    let is_tls = network.public_origin().is_some_and(|origin| origin.starts_with("https:"));
    let secure = if is_tls { "; Secure" } else { "" };
    format!(
        "{DEVICE_COOKIE}={device}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
    )
    .try_into()
    .expect("the cookie is ASCII")
}
