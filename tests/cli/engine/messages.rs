//! JSON-RPC itself.

use serde_json::{Value, json};

use super::Client;

const NEW: &str = r#""method": "new", "params": {"game": "yatzy", "players": ["Åsa"]}"#;

fn fault(response: &Value) -> Value {
    assert!(response["error"]["message"].as_str().unwrap().ends_with('.'), "{response}");
    json!([response["id"], response["error"]["code"], response["error"]["data"]["reason"]])
}

#[test]
fn a_response_has_the_id_of_its_request() {
    let mut client = Client::start();
    for id in [json!(0), json!(-1.5), json!("æ"), json!(null), json!(u64::MAX)] {
        let response = client.exchange(format!(r#"{{"jsonrpc": "2.0", "id": {id}, {NEW}}}"#));
        assert_eq!((&response["jsonrpc"], response.get("id")), (&json!("2.0"), Some(&id)));
        assert_eq!(response["result"]["to_act"], json!([0]));
    }
}

#[test]
fn notifications_are_carried_out_and_never_answered() {
    let mut client = Client::start();
    client.send(format!(r#"{{"jsonrpc": "2.0", {NEW}}}"#));
    client.send(r#"{"jsonrpc": "2.0", "method": "dance"}"#);
    client.send(r#"[{"jsonrpc": "2.0", "method": "view"}]"#);
    client.send(" \r");
    assert_eq!(client.save()["save"]["players"][0]["name"], "Åsa");
}

#[test]
fn a_batch_is_answered_in_order() {
    let responses = Client::start().exchange(format!(
        r#"[{{"jsonrpc": "2.0", {NEW}}}, 7, {{"jsonrpc": "2.0", "id": 2, "method": "view", "params": [0]}}]"#
    ));
    assert_eq!(responses.as_array().unwrap().len(), 2);
    assert_eq!(fault(&responses[0]), json!([null, -32600, "invalid-request"]));
    assert_eq!(responses[1]["result"]["view"]["can_roll"], true);
}

#[test]
fn a_line_from_windows_is_read() {
    let line = format!("\u{feff}{{\"jsonrpc\": \"2.0\", \"id\": 1, {NEW}}}\r");
    assert_eq!(Client::start().exchange(line)["result"]["over"], false);
}

#[test]
fn a_faulty_request_gets_its_code_and_reason() {
    let invalid = |id: Value| json!([id, -32600, "invalid-request"]);
    let cases = [
        (r#"{"jsonrpc": "2.0", "id": 1"#, json!([null, -32700, "not-json"])),
        ("{} {}", json!([null, -32700, "not-json"])),
        ("[]", invalid(json!(null))),
        ("null", invalid(json!(null))),
        (r#"{"jsonrpc": "2.0", "method": 1}"#, invalid(json!(null))),
        (r#"{"jsonrpc": "2.0", "id": [], "method": "save"}"#, invalid(json!(null))),
        (r#"{"jsonrpc": "1.0", "id": 1, "method": "save"}"#, invalid(json!(1))),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "save", "params": 3}"#, invalid(json!(1))),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "dance"}"#, json!([1, -32601, "no-such-method"])),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "new"}"#, json!([1, -32602, "invalid-params"])),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "save"}"#, json!([1, -32000, "no-match"])),
    ];
    let mut client = Client::start();
    for (line, expected) in cases {
        assert_eq!(fault(&client.exchange(line)), expected, "{line}");
    }
}

#[test]
fn the_match_survives_lines_that_are_too_long_or_not_text() {
    let mut client = Client::start();
    client.call("new", json!({"game": "yatzy", "players": ["Ada"]}));
    let before = client.save();
    let cases = [
        (b"\"\xe6\xf8\xe5\"".to_vec(), "not-utf8"),
        (vec![b'x'; 65 << 20], "line-too-long"),
        (vec![b'['; 100_000], "not-json"),
        (json!(vec![0; 1001]).to_string().into(), "batch-too-long"),
    ];
    for (line, reason) in cases {
        assert_eq!(fault(&client.exchange(line))[2], reason);
    }
    let action = json!({"type": "roll", "hold": vec![0; 100_000]});
    assert_eq!(client.refusal("act", json!({"seat": 0, "action": action})), "params-too-long");
    assert_eq!(client.save(), before);
}

#[test]
fn messages_are_translated_and_reasons_are_not() {
    let mut client = Client::with(&["--lang", "da"]);
    client.call("new", json!({"game": "yatzy", "players": ["Søren"]}));
    assert_eq!(
        client.request("undo", json!({"seat": 0}))["error"],
        json!({
            "code": -32000,
            "message": "Der er ikke noget at fortryde.",
            "data": {"reason": "nothing-to-undo"},
        })
    );
    let rolled =
        client.call("act", json!({"seat": 0, "action": {"type": "roll"}, "narrate": true}));
    assert!(rolled["narration"][0].as_str().unwrap().starts_with("Søren "), "{rolled}");
}
