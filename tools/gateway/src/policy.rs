//! Which calls pass. Surfpool's own methods can rewrite any account, so only the game's do.

use serde_json::Value;
use std::fmt;

const MAX_AIRDROP_LAMPORTS: u64 = 10_000_000_000;

const HTTP_METHODS: &[&str] = &[
    "getAccountInfo",
    "getBalance",
    "getBlockHeight",
    "getEpochInfo",
    "getFeeForMessage",
    "getHealth",
    "getIdentity",
    "getLatestBlockhash",
    "getMinimumBalanceForRentExemption",
    "getMultipleAccounts",
    "getProgramAccounts",
    "getSignatureStatuses",
    "getSignaturesForAddress",
    "getSlot",
    "getTokenAccountBalance",
    "getTransaction",
    "getVersion",
    "isBlockhashValid",
    "sendTransaction",
    "simulateTransaction",
];

const SOCKET_METHODS: &[&str] = &[
    "accountSubscribe",
    "accountUnsubscribe",
    "logsSubscribe",
    "logsUnsubscribe",
    "programSubscribe",
    "programUnsubscribe",
    "signatureSubscribe",
    "signatureUnsubscribe",
    "slotSubscribe",
    "slotUnsubscribe",
    // Kit's keep-alive.
    "ping",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    L1,
    Rollup,
}

#[derive(Clone, Copy)]
pub enum Route {
    Http(Layer),
    Socket,
}

/// A JSON-RPC error.
pub struct Refusal {
    pub code: i32,
    pub message: String,
}

impl Refusal {
    pub const PARSE_ERROR: i32 = -32700;
    pub const INVALID_REQUEST: i32 = -32600;
    pub const METHOD_NOT_FOUND: i32 = -32601;
    pub const INVALID_PARAMS: i32 = -32602;
    pub const INTERNAL_ERROR: i32 = -32603;

    pub fn new(code: i32, reason: impl fmt::Display) -> Self {
        Self { code, message: format!("CUBE3D gateway: {reason}") }
    }
}

pub fn check(route: Route, method: &str, params: &Value) -> Result<(), Refusal> {
    match route {
        Route::Http(Layer::L1) if method == "requestAirdrop" => check_airdrop(params),
        Route::Http(_) if HTTP_METHODS.contains(&method) => Ok(()),
        Route::Socket if SOCKET_METHODS.contains(&method) => Ok(()),
        _ => Err(Refusal::new(Refusal::METHOD_NOT_FOUND, format!("{method} is not allowed here"))),
    }
}

fn check_airdrop(params: &Value) -> Result<(), Refusal> {
    match params[1].as_u64() {
        Some(..=MAX_AIRDROP_LAMPORTS) => Ok(()),
        _ => Err(Refusal::new(
            Refusal::INVALID_PARAMS,
            format!("an airdrop is a whole number of lamports, at most {MAX_AIRDROP_LAMPORTS}"),
        )),
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::L1 => "L1",
            Self::Rollup => "the rollup",
        })
    }
}
