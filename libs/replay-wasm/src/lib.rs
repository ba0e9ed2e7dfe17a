//! Replays for the client. State crosses the border as the bytes that the chain stores, and errors
//! as sentences for people.

mod recording;
mod trail;

use replay::Refusal;
use rules::Match;
use wasm_bindgen::prelude::*;
use zerocopy::TryFromBytes;

#[wasm_bindgen(js_name = maxReplayBytes)]
pub fn max_replay_bytes() -> usize {
    replay::MAX_BYTES
}

fn refuse(refusal: Refusal) -> JsError {
    JsError::new(&refusal.to_string())
}

fn read_result(registry: &[u8]) -> Result<Match, JsError> {
    Match::try_read_from_bytes(registry)
        .map_err(|_| JsError::new("The result has a layout that this CUBE3D does not know"))
}
