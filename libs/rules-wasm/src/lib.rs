//! The rules for the client. State crosses the border as the bytes that the chain stores, which
//! the client's generated codecs also read, so neither side keeps a copy of a layout.

mod engine;
mod facts;

use wasm_bindgen::JsError;
use zerocopy::TryFromBytes;

fn read<T: TryFromBytes>(bytes: &[u8]) -> Result<T, JsError> {
    T::try_read_from_bytes(bytes)
        .map_err(|_| JsError::new("these bytes are not this version's state"))
}
