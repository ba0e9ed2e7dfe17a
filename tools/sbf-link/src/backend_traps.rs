//! Keeps the backend, which serves the Linux kernel, from two rewrites that are wrong for Solana.

use crate::llvm::{self, UNNAMED, replace, width};
use llvm_sys::{LLVMInlineAsmDialect::*, LLVMIntPredicate::*, LLVMOpcode::*, core::*, prelude::*};

pub unsafe fn avoid(module: LLVMModuleRef) {
    let builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    for instruction in llvm::all_instructions(module) {
        LLVMPositionBuilderBefore(builder, instruction);
        match LLVMGetInstructionOpcode(instruction) {
            LLVMUDiv | LLVMURem => pin_divisor(builder, instruction),
            LLVMCall => expand_signed_min_max(builder, instruction),
            _ => {}
        }
    }
}

/// eBPF divides by zero without a fault, so the backend hoists a division above the test that
/// guards it. SBPF faults. An empty assembly statement on the divisor costs nothing and cannot move.
unsafe fn pin_divisor(builder: LLVMBuilderRef, division: LLVMValueRef) {
    let divisor = LLVMGetOperand(division, 1);
    if !LLVMIsAConstantInt(divisor).is_null() || width(divisor) > 64 {
        return;
    }
    let ty = LLVMTypeOf(divisor);
    let word = LLVMInt64TypeInContext(LLVMGetTypeContext(ty));
    let signature = LLVMFunctionType(word, [word].as_mut_ptr(), 1, 0);
    let pin = LLVMGetInlineAsm(
        signature,
        c"".as_ptr(),
        0,
        c"=r,0".as_ptr(),
        4,
        1,
        0,
        LLVMInlineAsmDialectATT,
        0,
    );
    let [a, mut b] = [0, 1].map(|index| {
        LLVMBuildZExtOrBitCast(builder, LLVMGetOperand(division, index), word, UNNAMED)
    });
    b = LLVMBuildCall2(builder, signature, pin, &mut b, 1, UNNAMED);
    let result = LLVMBuildBinOp(builder, LLVMGetInstructionOpcode(division), a, b, UNNAMED);
    replace(division, LLVMBuildTruncOrBitCast(builder, result, ty, UNNAMED));
}

/// In loops the backend turns `x < max(a, b)` into `x < a || x < b`, even when the comparison is
/// unsigned and the maximum signed (`sinkMinMax` in LLVM 22). It leaves a select alone.
unsafe fn expand_signed_min_max(builder: LLVMBuilderRef, instruction: LLVMValueRef) {
    let predicate = match llvm::callee(instruction) {
        Some(name) if name.starts_with("llvm.smin.") => LLVMIntSLT,
        Some(name) if name.starts_with("llvm.smax.") => LLVMIntSGT,
        _ => return,
    };
    let [a, b] = [0, 1].map(|index| LLVMGetOperand(instruction, index));
    let first = LLVMBuildICmp(builder, predicate, a, b, UNNAMED);
    replace(instruction, LLVMBuildSelect(builder, first, a, b, UNNAMED));
}
