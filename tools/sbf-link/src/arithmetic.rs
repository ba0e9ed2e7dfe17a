//! Rewrites what BPF v2 lacks: signed division, checked multiplication and 128-bit operations.

use crate::llvm::{self, UNNAMED, call, replace, width};
use anyhow::Result;
use llvm_sys::{LLVMOpcode::*, core::*, prelude::*};
use std::ffi::CString;

pub unsafe fn lower(module: LLVMModuleRef) -> Result<()> {
    llvm::add_source(module, include_str!("arithmetic.ll"))?;
    let builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    for instruction in llvm::all_instructions(module) {
        LLVMPositionBuilderBefore(builder, instruction);
        match LLVMGetInstructionOpcode(instruction) {
            LLVMSDiv | LLVMSRem => replace(instruction, divide_signed(builder, instruction)),
            LLVMMul if !matches!(width(instruction), 0..=64 | 128) => {
                replace(instruction, multiply_by_words(builder, module, instruction))
            }
            _ => {}
        }
    }
    for instruction in llvm::all_instructions(module) {
        let Some(operation) = operation(instruction) else {
            continue;
        };
        let helper =
            LLVMGetNamedFunction(module, CString::new(format!("sbf.{operation}"))?.as_ptr());
        if !helper.is_null() {
            LLVMPositionBuilderBefore(builder, instruction);
            replace(
                instruction,
                call(builder, helper, &mut [0, 1].map(|index| LLVMGetOperand(instruction, index))),
            );
        }
    }
    llvm::run_passes(module, "always-inline,function(instsimplify)")
}

/// Long multiplication, for the odd widths that the optimiser and `core` invent: `i65`, `i256`.
unsafe fn multiply_by_words(
    builder: LLVMBuilderRef,
    module: LLVMModuleRef,
    instruction: LLVMValueRef,
) -> LLVMValueRef {
    let ty = LLVMTypeOf(instruction);
    let wide_mul = LLVMGetNamedFunction(module, c"sbf.wide_mul".as_ptr());
    let word = |operand, shift: u32| {
        let value = LLVMGetOperand(instruction, operand);
        let shifted = LLVMBuildLShr(builder, value, LLVMConstInt(ty, shift.into(), 0), UNNAMED);
        LLVMBuildTrunc(builder, shifted, LLVMInt64TypeInContext(LLVMGetTypeContext(ty)), UNNAMED)
    };
    let mut sum = LLVMConstNull(ty);
    for a in (0..width(instruction)).step_by(64) {
        for b in (0..width(instruction) - a).step_by(64) {
            let product = call(builder, wide_mul, &mut [word(0, a), word(1, b)]);
            let product = LLVMBuildIntCast2(builder, product, ty, 0, UNNAMED);
            let placed =
                LLVMBuildShl(builder, product, LLVMConstInt(ty, (a + b).into(), 0), UNNAMED);
            sum = LLVMBuildAdd(builder, sum, placed, UNNAMED);
        }
    }
    sum
}

/// Names an instruction the way `arithmetic.ll` would name its replacement.
unsafe fn operation(instruction: LLVMValueRef) -> Option<String> {
    let variable_count = || LLVMIsAConstantInt(LLVMGetOperand(instruction, 1)).is_null();
    let opcode = match LLVMGetInstructionOpcode(instruction) {
        LLVMMul => "mul",
        LLVMUDiv => "udiv",
        LLVMURem => "urem",
        LLVMShl if variable_count() => "shl",
        LLVMLShr if variable_count() => "lshr",
        LLVMAShr if variable_count() => "ashr",
        _ => return Some(llvm::callee(instruction)?.strip_prefix("llvm.")?.to_owned()),
    };
    Some(format!("{opcode}.i{}", LLVMGetIntTypeWidth(LLVMTypeOf(instruction))))
}

/// Divides the magnitudes, then restores the sign: `(x ^ sign) - sign` negates when `sign` is -1.
unsafe fn divide_signed(builder: LLVMBuilderRef, instruction: LLVMValueRef) -> LLVMValueRef {
    let ty = LLVMTypeOf(instruction);
    let top_bit = LLVMConstInt(ty, u64::from(LLVMGetIntTypeWidth(ty)) - 1, 0);
    let apply = |value, sign| {
        LLVMBuildSub(builder, LLVMBuildXor(builder, value, sign, UNNAMED), sign, UNNAMED)
    };
    let [(a, a_sign), (b, b_sign)] = [0, 1].map(|index| {
        let value = LLVMGetOperand(instruction, index);
        let sign = LLVMBuildAShr(builder, value, top_bit, UNNAMED);
        (apply(value, sign), sign)
    });
    if LLVMGetInstructionOpcode(instruction) == LLVMSDiv {
        apply(LLVMBuildUDiv(builder, a, b, UNNAMED), LLVMBuildXor(builder, a_sign, b_sign, UNNAMED))
    } else {
        apply(LLVMBuildURem(builder, a, b, UNNAMED), a_sign)
    }
}
