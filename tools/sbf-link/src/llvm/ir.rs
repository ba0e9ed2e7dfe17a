//! Walks and edits a module's IR.

use llvm_sys::{core::*, prelude::*};
use std::{ffi::c_char, iter, slice};

pub const UNNAMED: *const c_char = c"".as_ptr();

fn chain<T>(first: *mut T, next: unsafe extern "C" fn(*mut T) -> *mut T) -> Vec<*mut T> {
    let present = |item: *mut T| (!item.is_null()).then_some(item);
    iter::successors(present(first), |&item| present(unsafe { next(item) })).collect()
}

pub unsafe fn functions(module: LLVMModuleRef) -> Vec<LLVMValueRef> {
    chain(LLVMGetFirstFunction(module), LLVMGetNextFunction)
}

pub unsafe fn globals(module: LLVMModuleRef) -> Vec<LLVMValueRef> {
    chain(LLVMGetFirstGlobal(module), LLVMGetNextGlobal)
}

pub unsafe fn blocks(function: LLVMValueRef) -> Vec<LLVMBasicBlockRef> {
    chain(LLVMGetFirstBasicBlock(function), LLVMGetNextBasicBlock)
}

pub unsafe fn instructions(function: LLVMValueRef) -> Vec<LLVMValueRef> {
    blocks(function)
        .into_iter()
        .flat_map(|block| chain(LLVMGetFirstInstruction(block), LLVMGetNextInstruction))
        .collect()
}

pub unsafe fn all_instructions(module: LLVMModuleRef) -> Vec<LLVMValueRef> {
    functions(module).into_iter().flat_map(|function| instructions(function)).collect()
}

pub unsafe fn name(value: LLVMValueRef) -> String {
    let mut length = 0;
    let text = LLVMGetValueName2(value, &mut length);
    String::from_utf8_lossy(slice::from_raw_parts(text.cast(), length)).into_owned()
}

pub unsafe fn width(value: LLVMValueRef) -> u32 {
    LLVMGetIntTypeWidth(LLVMTypeOf(value))
}

/// The callee's name when `instruction` is a direct call.
pub unsafe fn callee(instruction: LLVMValueRef) -> Option<String> {
    if LLVMIsACallInst(instruction).is_null() {
        return None;
    }
    let target = LLVMGetCalledValue(instruction);
    (!LLVMIsAFunction(target).is_null()).then(|| name(target))
}

pub unsafe fn replace(old: LLVMValueRef, new: LLVMValueRef) {
    LLVMReplaceAllUsesWith(old, new);
    LLVMInstructionEraseFromParent(old);
}

/// Types the call by its arguments: crates declare the same syscall with differing integer widths.
pub unsafe fn call(
    builder: LLVMBuilderRef,
    function: LLVMValueRef,
    args: &mut [LLVMValueRef],
) -> LLVMValueRef {
    let mut params: Vec<_> = args.iter().map(|&arg| LLVMTypeOf(arg)).collect();
    let result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    let signature = LLVMFunctionType(result, params.as_mut_ptr(), params.len() as u32, 0);
    LLVMBuildCall2(builder, signature, function, args.as_mut_ptr(), args.len() as u32, UNNAMED)
}
