use spillebord_app::limits::PAGES_PER_TABLE;
use spillebord_server::limits;

use super::client::{Server, between};
use super::{ALONE, WITH_GUEST, YATZY};

#[test]
fn another_sites_name_is_refused() {
    let server = Server::new(&[]);
    for host in ["evil.test", "localhost.evil.test", "127.0.0.1.evil.test:80", ""] {
        let answer = server.device(1).with("host", host).get("/");
        answer.is_refusal(403, "--url");
        assert!(!answer.head.contains("set-cookie"));
    }
    for host in ["LOCALHOST", "127.0.0.1:7420", "[::1]:7420", "192.168.1.20:7420"] {
        server.device(1).with("host", host).get("/").ok();
    }
}

#[test]
fn another_sites_page_can_neither_post_nor_listen() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, ALONE);
    for origin in ["http://evil.test", "http://localhost:1", "null", ""] {
        let forged = anna.with("origin", origin);
        forged.act(&table, "do=roll").is_refusal(403, "own pages");
        assert!(forged.watch(&table).is_none());
    }
    assert_eq!(anna.watch(&table).unwrap().next().unwrap()["revision"], 0);
}

#[test]
fn a_proxy_is_served_under_its_public_address() {
    let server = Server::new(&["--url", "https://spil.test"]);
    let anna = server.device(1).with("host", "spil.test").with("origin", "https://spil.test");
    assert!(anna.get("/").head.contains("HttpOnly; SameSite=Lax; Secure"));
    let table = anna.create("yatzy", YATZY, WITH_GUEST);
    assert!(
        anna.panel(&table, "table-invite", "").ok().contains(&format!("https://spil.test{table}"))
    );
    server.device(1).post("/network", "").is_refusal(403, "Only the person at the computer");
}

#[test]
fn only_the_person_at_the_machine_may_open_it_to_the_network() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, WITH_GUEST);
    let from_afar = anna.with("host", "10.0.0.5").with("origin", "http://10.0.0.5");
    for visitor in [anna.with("x-forwarded-for", "10.0.0.9"), anna.with("via", "1.1 p"), from_afar]
    {
        assert!(!visitor.panel(&table, "table-invite", "").ok().contains("/network"));
        visitor.post("/network", "").is_refusal(403, "Only the person at the computer");
    }
    let closed = anna.panel(&table, "table-invite", "").ok();
    assert!(closed.contains("/network") && !closed.contains("class=\"qr\""));

    let mut socket = anna.watch(&table).unwrap();
    anna.post("/network", "").ok();
    let open = anna.panel(&table, "table-invite", "").ok();
    assert!(["/network", "localhost", "//127."].iter().all(|text| !open.contains(text)), "{open}");
    anna.act(&table, "do=roll").ok();
    socket.until(|update| update["revision"] == 1);
}

#[test]
fn every_answer_has_a_strict_policy() {
    let server = Server::new(&[]);
    for path in ["/", "/nowhere", "/assets/site.css", "/assets/js/main.js", "/t/0"] {
        let head = server.device(1).get(path).head;
        let policy = between(&head, "content-security-policy: ", "\r\n");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{path}");
    }
    for path in ["/assets/../Cargo.toml", "/assets/%2e%2e/Cargo.toml", "/assets/..%5cCargo.toml"] {
        assert_eq!(server.device(1).get(path).status, 404);
    }
}

#[test]
fn names_stay_text() {
    let server = Server::new(&[]);
    let anna = server.device(1);
    let table = anna.create("yatzy", YATZY, "seat_name=%22%3E%3Cscript%3E&seat_sitter=here");
    anna.act(&table, "do=roll").ok();
    let regions = anna.watch(&table).unwrap().next().unwrap()["regions"].to_string();
    let pages = ["/", "/new/yatzy", &table].map(|path| anna.get(path).ok());
    for html in pages.into_iter().chain([regions, anna.panel(&table, "table-players", "").ok()]) {
        assert!(html.contains("&quot;&gt;&lt;script&gt;") && !html.contains("<script>"));
    }
}

#[test]
fn bad_input_is_refused_in_the_visitors_language() {
    let server = Server::new(&[]);
    let anna = server.device(1).with("accept-language", "de-DE, da;q=0.8, en;q=0.5");
    let new = |seats: &str| anna.post("/new/yatzy", &format!("{YATZY}&{seats}"));
    new(&format!("seat_sitter=here&seat_name={}", "x".repeat(33))).is_refusal(422, "32 tegn");
    new(&format!("{ALONE}&seat_name=+ANNA&seat_sitter=easy")).is_refusal(422, "ANNA");
    new("seat_sitter=expert").is_refusal(400, "Formularen");
    new(&"x".repeat(limits::FORM_BYTES)).is_refusal(413, "16 kB");
    assert_eq!([new("").status, new(&"seat_sitter=here&".repeat(40)).status], [422, 422]);
    anna.post("/open", "{\"format\": 1, \"game\": \"skak\"}").is_refusal(422, "skak");
    anna.get(&format!("/t/{}", "0".repeat(32))).is_refusal(404, "ikke noget bord");
}

#[test]
fn onlookers_cannot_crowd_the_players_out() {
    let server = Server::new(&[]);
    let table = server.device(1).create("yatzy", YATZY, ALONE);
    let watch = |device| {
        let mut socket = server.device(device).watch(&table).unwrap();
        socket.next().map(|_| socket)
    };
    let _crowd: Vec<_> = (0..PAGES_PER_TABLE / 2).map(|_| watch(2).unwrap()).collect();
    assert!(watch(3).is_err_and(|reason| reason.contains("32 pages")));
    let stream = server.device(3).get(&format!("{table}/updates")).ok();
    assert!(stream.contains("event: refused") && stream.contains("32 pages"));
    assert!(watch(1).is_ok());
}

#[test]
fn a_port_that_is_taken_is_named() {
    let (server, folder) = (Server::new(&[]), tempfile::TempDir::new().unwrap());
    let mut second = assert_cmd::Command::new(env!("CARGO_BIN_EXE_spillebord"));
    second.args(["serve", "--no-open", "--lang=en", "--port", &server.port.to_string()]);
    let output = second.arg("--data-dir").arg(folder.path()).assert().code(1);
    assert!(String::from_utf8_lossy(&output.get_output().stderr).contains("is taken"));
}

#[test]
fn a_browser_gets_the_language_that_it_weighs_highest() {
    let server = Server::new(&[]);
    for (accepted, lang) in [
        ("en;q=0.3, sv;q=0.9, de", "sv"),
        ("da;q=0, de", "en"),
        ("nn-NO,en;q=0.9", "nb"),
        ("sv;q=x, da", "da"),
    ] {
        let page = server.device(1).with("accept-language", accepted).get("/").ok();
        assert!(page.contains(&format!("<html lang=\"{lang}\"")), "{accepted}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_second_start_on_the_same_folder_leads_to_the_first() {
    let [same, other] = [(); 2].map(|()| tempfile::TempDir::new().unwrap());
    let port = Server::new(&[]).port;
    let _first = Server::on_port(same.path(), port, &[]);
    let start = |folder: &tempfile::TempDir| {
        let mut second = assert_cmd::Command::new(env!("CARGO_BIN_EXE_spillebord"));
        // Without a path, it finds no browser to open.
        second.env("PATH", "").args([
            "serve",
            "--lang=en",
            &format!("--port={port}"),
            "--data-dir",
        ]);
        second.arg(folder.path()).assert()
    };
    start(&same)
        .success()
        .stdout(format!("Spillebord is running already, at http://localhost:{port}\n"));
    start(&other).code(1);
}
