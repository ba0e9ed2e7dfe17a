#![allow(deprecated, reason = "Anchor 0.31 generates a call to `realloc`")]

use bolt_lang::*;

declare_id!("AnKRsCyNN48ua73RYbNgDjLANEoUr9KxxiJA12rqNocs");

#[component(delegate)]
#[derive(Default)]
pub struct Counter {
    pub count: u32,
}
