//! Collects the errors that LLVM reports through a callback.

use anyhow::{Result, ensure};
use llvm_sys::{LLVMDiagnosticSeverity, core::*, prelude::*};
use std::{
    ffi::{CStr, c_void},
    sync::Mutex,
};

static ERRORS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The BPF backend reports every libcall as an error, yet emits a correct call.
/// An oversized frame is only a warning to LLVM.
pub extern "C" fn on_diagnostic(info: LLVMDiagnosticInfoRef, _: *mut c_void) {
    let (text, severity) = unsafe {
        (
            CStr::from_ptr(LLVMGetDiagInfoDescription(info)).to_string_lossy(),
            LLVMGetDiagInfoSeverity(info),
        )
    };
    if (severity == LLVMDiagnosticSeverity::LLVMDSError
        && !text.contains("call to built-in function"))
        || text.contains("stack frame size")
    {
        ERRORS.lock().unwrap().push(text.into_owned());
    }
}

pub fn take_errors() -> Result<()> {
    let mut errors = std::mem::take(&mut *ERRORS.lock().unwrap());
    errors.dedup();
    ensure!(errors.is_empty(), "{}", errors.join("\n"));
    Ok(())
}
