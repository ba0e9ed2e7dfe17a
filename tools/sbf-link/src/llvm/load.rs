//! Reads bitcode and textual IR into one module.

use super::diagnostics::{on_diagnostic, take_errors};
use anyhow::{Result, bail};
use llvm_sys::{
    bit_reader::*, core::*, debuginfo::*, linker::*, prelude::*, support::*, target::*,
};
use object::read::archive::ArchiveFile;
use std::{ffi::CStr, fs, path::PathBuf, ptr};

/// Merges every bitcode object, loose or inside an rlib, into one module.
pub unsafe fn link(inputs: &[PathBuf]) -> Result<LLVMModuleRef> {
    LLVMInitializeBPFTargetInfo();
    LLVMInitializeBPFTarget();
    LLVMInitializeBPFTargetMC();
    LLVMInitializeBPFAsmPrinter();
    let flags = [
        c"sbf-link",
        // The backend's check sees only the offsets that code names; `emit` checks whole frames.
        c"--bpf-stack-size=2147483647",
        c"--bpf-disable-serialize-icmp",
        c"--bpf-disable-avoid-speculation",
        c"--bpf-disable-trap-unreachable",
    ]
    .map(CStr::as_ptr);
    LLVMParseCommandLineOptions(flags.len() as i32, flags.as_ptr(), ptr::null());
    let context = LLVMContextCreate();
    LLVMContextSetDiagnosticHandler(context, Some(on_diagnostic), ptr::null_mut());
    let module = LLVMModuleCreateWithNameInContext(c"program".as_ptr(), context);
    for path in inputs {
        let file = fs::read(path)?;
        let objects = match ArchiveFile::parse(&*file) {
            Ok(archive) => {
                archive.members().map(|member| member?.data(&*file)).collect::<Result<_, _>>()?
            }
            Err(_) => vec![&*file],
        };
        for bitcode in objects.into_iter().filter(|bytes| bytes.starts_with(b"BC\xc0\xde")) {
            let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(
                bitcode.as_ptr().cast(),
                bitcode.len(),
                c"".as_ptr(),
            );
            let mut part = ptr::null_mut();
            if LLVMParseBitcodeInContext2(context, buffer, &mut part) != 0
                || LLVMLinkModules2(module, part) != 0
            {
                take_errors()?;
                bail!("cannot link {}", path.display());
            }
        }
    }
    LLVMStripModuleDebugInfo(module);
    Ok(module)
}

/// Parses textual IR and links it into `module`.
pub unsafe fn add_source(module: LLVMModuleRef, source: &str) -> Result<()> {
    let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(
        source.as_ptr().cast(),
        source.len(),
        c"".as_ptr(),
    );
    let (mut part, mut message) = (ptr::null_mut(), ptr::null_mut());
    if llvm_sys::ir_reader::LLVMParseIRInContext2(
        LLVMGetModuleContext(module),
        buffer,
        &mut part,
        &mut message,
    ) != 0
    {
        bail!("{}", CStr::from_ptr(message).to_string_lossy());
    }
    LLVMLinkModules2(module, part);
    take_errors()
}
