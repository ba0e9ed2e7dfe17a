//! The parts of LLVM's C API that the linker uses.

mod compile;
mod diagnostics;
mod ir;
mod load;

pub use compile::{emit, run_passes};
pub use ir::*;
pub use load::{add_source, link};
