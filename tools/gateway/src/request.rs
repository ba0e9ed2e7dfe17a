//! Parses a JSON-RPC request or batch and holds it to the policy.

use crate::policy::{self, Refusal, Route};
use serde::{Deserialize, Serialize};
use serde_json::{error::Category, json, Value};

/// Room for a full batch of 1,232-byte transactions.
pub const MAX_BYTES: usize = 256 * 1024;
const MAX_BATCH: usize = 100;

/// Serde refuses a repeated field, so there is only ever one `method`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Call {
    jsonrpc: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    id: Value,
    method: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    params: Value,
}

/// Returns what to send to the chain. That is written afresh from what was checked, so the chain's
/// parser cannot read anything else into it. A batch passes whole or not at all.
pub fn admit(route: Route, request: &[u8]) -> Result<String, Refusal> {
    let check = |call: &Call| policy::check(route, &call.method, &call.params);
    if !request.trim_ascii_start().starts_with(b"[") {
        let call = parse(request)?;
        return check(&call).map(|()| json!(call).to_string());
    }
    let batch: Vec<Call> = parse(request)?;
    if !(1..=MAX_BATCH).contains(&batch.len()) {
        let reason = format!("a batch holds 1 to {MAX_BATCH} calls");
        return Err(Refusal::new(Refusal::INVALID_REQUEST, reason));
    }
    batch.iter().try_for_each(check).map(|()| json!(batch).to_string())
}

/// The answer to a refused request, under its ids where those can be read.
pub fn refuse(request: &[u8], Refusal { code, message }: &Refusal) -> String {
    let error = json!({ "code": code, "message": message });
    let answer = |call: &Value| json!({ "jsonrpc": "2.0", "id": call["id"], "error": error });
    match serde_json::from_slice(request).unwrap_or_default() {
        Value::Array(batch) if (1..=MAX_BATCH).contains(&batch.len()) => {
            batch.iter().map(answer).collect()
        }
        call => answer(&call),
    }
    .to_string()
}

fn parse<'a, T: Deserialize<'a>>(request: &'a [u8]) -> Result<T, Refusal> {
    serde_json::from_slice(request).map_err(|error| match error.classify() {
        Category::Data => Refusal::new(Refusal::INVALID_REQUEST, error),
        _ => Refusal::new(Refusal::PARSE_ERROR, error),
    })
}

#[cfg(test)]
mod tests;
