//! The three games, through the protocol.

use serde_json::{Value, json};

use super::Client;

fn new_games() -> [Value; 4] {
    [
        json!({"game": "yatzy", "players": ["A", "B"], "rules": {"order": "forced"}, "seed": 1}),
        json!({"game": "matador", "players": ["A", "B"], "rules": {"max_rounds": 8}, "seed": 1}),
        json!({"game": "mastermind", "players": ["A"], "rules": {"colors": 5}, "seed": 1}),
        json!({"game": "mastermind", "players": ["A", "B"], "seed": 1}),
    ]
}

#[test]
fn suggestions_play_every_game_to_its_end_and_a_loaded_game_goes_on_identically() {
    let (mut client, mut other) = (Client::start(), Client::start());
    for new in new_games() {
        client.call("new", new.clone());
        client.play(None, 2);
        let loaded = other.call("load", client.save());
        assert_eq!((&loaded["game"], &loaded["history_broken"]), (&new["game"], &json!(false)));
        let end = client.play(None, 10_000);
        assert_eq!((&end["over"], &end["to_act"]), (&json!(true), &json!([])));
        assert_eq!(other.play(None, 10_000), end);
        assert_eq!(other.save(), client.save());
    }
}

#[test]
fn any_seat_corrects_a_pad_of_real_dice() {
    let mut client = Client::start();
    client.call("new", json!({"game": "yatzy", "players": ["A", "B"], "real_dice": true}));
    client
        .call("act", json!({"seat": 0, "action": {"type": "write", "box": "fours", "score": 12}}));
    let correct = json!({"type": "correct", "pad": 0, "box": "fours", "to": "threes", "score": 9});
    let acted = client.call("act", json!({"seat": 1, "action": correct, "narrate": true}));
    assert_eq!(acted["narration"], json!(["B corrects 12 in Fours to 9 in Threes for A."]));
    assert_eq!(acted["to_act"], json!([1]));
    assert_eq!(client.call("view", json!({}))["view"]["pads"][0]["scores"], json!({"threes": 9}));
}

#[test]
fn suggesting_changes_nothing() {
    let mut client = Client::start();
    client.call("new", json!({"game": "matador", "players": ["A", "B"]}));
    let before = client.save();
    for bot in ["plain", "Trader", "easy"] {
        let suggested = client.call("suggest", json!({"seat": 0, "bot": bot}));
        assert_eq!(suggested, json!({"action": {"type": "roll"}}));
    }
    assert_eq!(client.save(), before);
}

#[test]
fn a_seed_is_a_number_or_text_or_the_flag() {
    let mut client = Client::with(&["--seed", "18446744073709551615"]);
    for seed in [json!(u64::MAX), json!(u64::MAX.to_string()), json!(null)] {
        client.call("new", json!({"game": "yatzy", "players": ["A"], "seed": seed}));
        assert_eq!(client.save()["save"]["generator"]["seed"], u64::MAX.to_string());
    }
}

#[test]
fn a_refused_call_has_a_reason_and_changes_nothing() {
    let mut client = Client::start();
    client.call("new", json!({"game": "yatzy", "players": ["A", "B"]}));
    let new = |game, rules| json!({"game": game, "players": ["A", "B"], "rules": rules});
    let act = |seat, action| json!({"seat": seat, "action": action});
    let cases = [
        ("act", act(1, json!({"type": "roll"})), "not-your-turn"),
        ("act", act(2, json!({"type": "roll"})), "no-such-seat"),
        ("act", act(-1, json!({"type": "roll"})), "invalid-params"),
        ("act", act(0, json!({"type": "buy"})), "invalid-params"),
        ("act", act(0, json!({"type": "score", "box": "chance"})), "not-rolled"),
        ("act", act(0, json!({"type": "dice", "dice": [6, 6, 6, 6, 6]})), "needs-real-dice"),
        ("view", json!({"seat": 2}), "no-such-seat"),
        ("suggest", json!({"seat": 1}), "nothing-to-decide"),
        ("suggest", json!({"seat": 0, "bot": "expert"}), "no-such-level"),
        ("suggest", json!({"seat": 0, "bot": "trader"}), "no-such-level"),
        ("new", new("yatzy", json!({"bonus": 501})), "bonus-too-large"),
        ("new", new("yatzy", json!({"pegs": 4})), "invalid-params"),
        ("new", new("mastermind", json!({"pegs": 0})), "pegs-out-of-range"),
        ("new", new("matador", json!({"start_cash": -1})), "bad-start-cash"),
        ("new", new("ludo", json!({})), "invalid-params"),
        ("new", json!({"game": "yatzy", "players": ["A", "a"]}), "same-name"),
        ("load", json!({"save": []}), "not-a-save"),
        ("load", json!({"save": {"format": 99}}), "save-too-new"),
        ("load", json!({"save": {"format": 1, "game": "ludo"}}), "other-game"),
        ("load", json!({"save": {"format": 1, "game": "yatzy"}}), "save-damaged"),
    ];
    for (method, params, reason) in cases {
        assert_eq!(client.refusal(method, params.clone()), reason, "{method} {params}");
    }
}

#[test]
fn real_dice_are_entered_through_act_and_can_be_undone() {
    let mut client = Client::start();
    for (game, dice) in [("yatzy", vec![1, 2, 3, 4, 5]), ("matador", vec![1, 3])] {
        client.call("new", json!({"game": game, "players": ["A", "B"], "real_dice": true}));
        assert_eq!(client.act(0, json!({"type": "roll"}))["dice_wanted"], dice.len());
        let before = client.save();
        for (wrong, reason) in [(vec![1], "wrong-dice-count"), (vec![1, 7], "no-such-face")] {
            let params = json!({"seat": 0, "action": {"type": "dice", "dice": wrong}});
            assert_eq!(client.refusal("act", params), reason);
        }
        let entered = client.act(0, json!({"type": "dice", "dice": dice}));
        assert_eq!(entered["events"][0]["dice"], json!(dice));
        assert_eq!(client.call("view", json!({"seat": 1}))["can_undo"], true);
        assert_eq!(client.call("undo", json!({"seat": 1}))["undone"], entered["events"]);
        assert_eq!(client.save(), before);
    }
}

#[test]
fn only_the_maker_is_shown_the_secret() {
    let mut client = Client::start();
    client.call("new", json!({"game": "mastermind", "players": ["Breaker", "Maker"]}));
    let typed = client.act(1, json!({"type": "type-secret", "code": "6543"}));
    let [breaker, onlooker, maker] =
        [json!(0), json!(null), json!(1)].map(|seat| client.call("view", json!({"seat": seat})));
    assert!(!json!([typed, breaker, onlooker]).to_string().contains("6543"));
    assert_eq!(maker["view"]["secret"], "6543");
}

#[test]
fn a_hint_is_an_action_with_its_reasons_and_marks_the_seat() {
    let mut client = Client::start();
    for (new, detail) in new_games().into_iter().zip(["options", "why", "remaining", "method"]) {
        client.call("new", new);
        let seat = client.play(None, 1)["to_act"][0].as_u64().unwrap() as usize;
        let hinted = client.call("hint", json!({ "seat": seat }));
        assert!(hinted["hint"].get(detail).is_some(), "{hinted}");
        assert!(hinted["text"].as_str().unwrap().ends_with('.'), "{hinted}");
        assert_eq!(client.save()["save"]["players"][seat]["hinted"], true);
        assert_eq!(client.call("suggest", json!({ "seat": seat }))["action"], hinted["action"]);
        client.act(seat, hinted["action"].clone());
    }
}

#[test]
fn a_refused_hint_marks_nobody() {
    let mut client = Client::start();
    let cases = [
        ("yatzy", true, 0, "not-rolled"),
        ("yatzy", true, 1, "nothing-to-decide"),
        ("yatzy", true, 2, "no-such-seat"),
        ("matador", false, 0, "hints-off"),
        ("mastermind", true, 1, "only-breaker"),
    ];
    for (game, hints, seat, reason) in cases {
        client.call("new", json!({"game": game, "players": ["A", "B"], "hints": hints}));
        assert_eq!(client.refusal("hint", json!({ "seat": seat })), reason);
    }
}

#[test]
fn every_game_is_reviewed() {
    let mut client = Client::start();
    client.call("new", json!({"game": "yatzy", "players": ["A"]}));
    assert_eq!(client.refusal("review", json!({})), "game-not-over");
    let [yatzy, matador, mastermind, _] = new_games().map(|new| {
        client.call("new", new);
        let end = client.play(None, 10_000);
        assert_eq!(end["over"], true);
        client.call("review", json!({}))["review"].take()
    });
    let [expected, luck, mistakes, score] = ["expected", "luck", "mistakes", "score"]
        .map(|key| yatzy["players"][1][key].as_f64().unwrap());
    assert_eq!((expected + luck, mistakes), (score, 0.0));
    assert_eq!(matador["worth"][0], json!({"round": 0, "worth": [30_000, 30_000]}));
    assert_eq!(mastermind["guesses"][0]["before"], json!({"exactly": 625}));
}

#[test]
fn one_seat_cannot_stop_matador_alone() {
    let mut client = Client::start();
    client.call("new", json!({"game": "matador", "players": ["Ann", "Bo", "Cy"]}));
    let stop = json!({"type": "stop", "when": "now"});
    let status = client.act(1, stop.clone());
    assert_eq!(status["proposal"], json!({"seat": 1, "action": stop, "waiting_for": [0, 2]}));
    assert!(client.act(2, json!({"type": "play-on"}))["proposal"].is_null());
    let is_over = [0, 1, 1, 2].map(|seat| client.act(seat, stop.clone())["to_act"] == json!([]));
    assert_eq!(is_over, [false, false, false, true]);
}
