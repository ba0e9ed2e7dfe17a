//! Binds Rust's platform hooks (panics, memory routines) to the Solana runtime.

use crate::llvm::{self, call, name};
use anyhow::Result;
use llvm_sys::{LLVMLinkage::*, LLVMTypeKind::*, LLVMVisibility, core::*, prelude::*};

/// Routines that code generation calls on its own, so the optimiser must not drop them.
fn is_libcall(name: &str) -> bool {
    let soft_float = name.starts_with("__") && (name.contains("df") || name.contains("sf"));
    let unsupported_width = ["ti", "tf", "hf"].iter().any(|mode| name.contains(mode));
    let math = matches!(
        name.strip_suffix('f').unwrap_or(name),
        "sqrt" | "floor" | "ceil" | "trunc" | "round" | "fmod" | "fmin" | "fmax"
    );
    math || matches!(name, "memcpy" | "memmove" | "memset" | "memcmp" | "bcmp")
        || (soft_float && !unsupported_width)
}

/// Adds the runtime, reroutes std's fatal paths, and hides all but the entry point.
pub unsafe fn install(module: LLVMModuleRef) -> Result<()> {
    llvm::add_source(module, include_str!("runtime.ll"))?;
    let context = LLVMGetModuleContext(module);
    let builder = LLVMCreateBuilderInContext(context);
    let abort = LLVMGetNamedFunction(module, c"sbf.abort".as_ptr());
    let log_panic = LLVMGetNamedFunction(module, c"custom_panic".as_ptr());
    for function in llvm::functions(module) {
        let symbol = name(function);
        // std's own handlers keep writable statics, which a Solana program cannot have.
        let is_panic = symbol.ends_with("rust_begin_unwind");
        if is_panic
            || symbol.ends_with("__rust_alloc_error_handler")
            || symbol.ends_with("panic_with_hook")
        {
            let handler =
                LLVMAddFunction(module, c"fatal".as_ptr(), LLVMGlobalGetValueType(function));
            LLVMPositionBuilderAtEnd(
                builder,
                LLVMAppendBasicBlockInContext(context, handler, c"".as_ptr()),
            );
            if is_panic && !log_panic.is_null() {
                call(builder, log_panic, &mut [LLVMGetParam(handler, 0)]);
            }
            call(builder, abort, &mut []);
            LLVMBuildUnreachable(builder);
            LLVMReplaceAllUsesWith(function, handler);
        }
    }
    for value in llvm::functions(module).into_iter().chain(llvm::globals(module)) {
        let symbol = name(value);
        if LLVMIsDeclaration(value) == 0 && !symbol.starts_with("llvm.") {
            let exported = symbol == "entrypoint" || is_libcall(&symbol);
            LLVMSetVisibility(value, LLVMVisibility::LLVMDefaultVisibility);
            LLVMSetLinkage(value, if exported { LLVMExternalLinkage } else { LLVMInternalLinkage });
        }
    }
    Ok(())
}

/// Code generation assumes that a libcall extends a 32-bit result, an `f32` or a comparison's `int`:
/// by sign when it converts a signed integer, else by zeros. Rust's do not, so each gets a wrapper.
pub unsafe fn widen_libcall_results(module: LLVMModuleRef) {
    let (context, unnamed) = (LLVMGetModuleContext(module), c"".as_ptr());
    let builder = LLVMCreateBuilderInContext(context);
    let word = LLVMInt64TypeInContext(context);
    for function in llvm::functions(module) {
        let symbol = name(function);
        let narrow = match LLVMGetTypeKind(LLVMGetReturnType(LLVMGlobalGetValueType(function))) {
            LLVMFloatTypeKind => true,
            LLVMIntegerTypeKind => symbol.ends_with("f2"),
            _ => false,
        };
        if !narrow || !is_libcall(&symbol) || LLVMIsDeclaration(function) != 0 {
            continue;
        }
        let signed = matches!(&*symbol, "__floatsisf" | "__floatdisf").into();
        let indices = 0..LLVMCountParams(function);
        let mut params: Vec<_> =
            indices.clone().map(|index| LLVMTypeOf(LLVMGetParam(function, index))).collect();
        let signature = LLVMFunctionType(word, params.as_mut_ptr(), params.len() as u32, 0);
        let wrapper = LLVMAddFunction(module, unnamed, signature);
        for (value, name) in [(function, format!("{symbol}.narrow")), (wrapper, symbol)] {
            LLVMSetValueName2(value, name.as_ptr().cast(), name.len());
        }
        LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, wrapper, unnamed));
        let mut args: Vec<_> = indices.map(|index| LLVMGetParam(wrapper, index)).collect();
        let value = call(builder, function, &mut args);
        let bits =
            LLVMBuildTruncOrBitCast(builder, value, LLVMInt32TypeInContext(context), unnamed);
        LLVMBuildRet(builder, LLVMBuildIntCast2(builder, bits, word, signed, unnamed));
    }
}

/// Copies up to this many bytes cost fewer compute units inline than through a syscall.
const INLINE_BYTES: u64 = 64;

/// Sends long or variable-length copies and fills straight to the syscalls.
pub unsafe fn lower_memory_intrinsics(module: LLVMModuleRef) {
    let context = LLVMGetModuleContext(module);
    let builder = LLVMCreateBuilderInContext(context);
    for instruction in llvm::all_instructions(module) {
        let syscall = match llvm::callee(instruction)
            .as_deref()
            .and_then(|callee| callee.split('.').nth(1).filter(|_| callee.starts_with("llvm.")))
        {
            Some("memcpy" | "memmove") => c"sol_memmove_",
            Some("memset") => c"sol_memset_",
            _ => continue,
        };
        let [to, mut source, length] = [0, 1, 2].map(|index| LLVMGetOperand(instruction, index));
        if !LLVMIsAConstantInt(length).is_null() && LLVMConstIntGetZExtValue(length) <= INLINE_BYTES
        {
            continue;
        }
        LLVMPositionBuilderBefore(builder, instruction);
        let word = LLVMInt64TypeInContext(context);
        if syscall == c"sol_memset_" {
            source = LLVMBuildZExt(builder, source, word, c"".as_ptr());
        }
        let length = LLVMBuildZExtOrBitCast(builder, length, word, c"".as_ptr());
        call(builder, LLVMGetNamedFunction(module, syscall.as_ptr()), &mut [to, source, length]);
        LLVMInstructionEraseFromParent(instruction);
    }
}
