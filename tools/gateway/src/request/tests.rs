use super::*;
use crate::policy::Layer;

const L1: Route = Route::Http(Layer::L1);
const ROLLUP: Route = Route::Http(Layer::Rollup);

fn call(method: &str, params: Value) -> Value {
    json!({ "jsonrpc": "2.0", "id": 7, "method": method, "params": params })
}

/// What the chain is sent, or else what the client is answered.
fn outcome(route: Route, request: impl ToString) -> Value {
    let request = request.to_string().into_bytes();
    let text = admit(route, &request).unwrap_or_else(|refusal| refuse(&request, &refusal));
    serde_json::from_str(&text).unwrap()
}

fn code(route: Route, request: impl ToString) -> Value {
    outcome(route, request)["error"]["code"].take()
}

#[test]
fn allowed_calls_pass_unchanged() {
    let single = call("getSlot", json!([{ "minContextSlot": u64::MAX }]));
    let ping = json!({ "jsonrpc": "2.0", "method": "ping" });
    for (route, request) in [(L1, json!([single, single])), (ROLLUP, single), (Route::Socket, ping)]
    {
        assert_eq!(outcome(route, &request), request);
    }
}

#[test]
fn other_methods_are_refused_by_name_under_their_id() {
    for route in [L1, ROLLUP, Route::Socket] {
        let answer = outcome(route, call("surfnet_setAccount", json!([])));
        assert_eq!(answer["id"], 7);
        assert_eq!(answer["error"]["code"], Refusal::METHOD_NOT_FOUND);
        assert!(answer["error"]["message"].as_str().unwrap().contains("surfnet_setAccount"));
    }
}

#[test]
fn one_forbidden_call_refuses_its_whole_batch() {
    let batch = json!([call("getSlot", json!([])), call("surfnet_timeTravel", json!([]))]);
    let answers = outcome(L1, format!(" \n{batch}"));
    for index in 0..2 {
        assert_eq!(answers[index]["error"]["code"], Refusal::METHOD_NOT_FOUND);
    }
}

#[test]
fn a_batch_is_neither_empty_nor_huge() {
    for size in [0, MAX_BATCH + 1] {
        let batch = json!(vec![call("getSlot", json!([])); size]);
        assert_eq!(code(L1, batch), Refusal::INVALID_REQUEST);
    }
}

#[test]
fn a_second_method_key_is_refused_however_it_is_spelled() {
    for key in ["method", r"\u006dethod", "Method"] {
        for (first, second) in [("getSlot", "exit"), ("exit", "getSlot")] {
            let text =
                format!(r#"{{"jsonrpc":"2.0","id":1,"method":"{first}","{key}":"{second}"}}"#);
            assert_eq!(code(L1, &text), Refusal::INVALID_REQUEST);
            assert_eq!(
                outcome(L1, format!("[{text}]"))[0]["error"]["code"],
                Refusal::INVALID_REQUEST
            );
        }
    }
}

#[test]
fn text_that_is_not_one_json_value_is_refused() {
    let two = format!("{}{}", call("getSlot", json!([])), call("exit", json!([])));
    for text in ["", "{", &two] {
        assert_eq!(code(L1, text), Refusal::PARSE_ERROR);
    }
}

#[test]
fn airdrops_are_capped_and_only_on_l1() {
    let airdrop = |lamports: Value| call("requestAirdrop", json!(["address", lamports]));
    let most = airdrop(json!(10_000_000_000u64));
    assert_eq!(outcome(L1, &most), most);
    for lamports in [json!(10_000_000_001u64), json!(-1), json!(1e30), json!("1")] {
        assert_eq!(code(L1, airdrop(lamports)), Refusal::INVALID_PARAMS);
    }
    for route in [ROLLUP, Route::Socket] {
        assert_eq!(code(route, &most), Refusal::METHOD_NOT_FOUND);
    }
}
