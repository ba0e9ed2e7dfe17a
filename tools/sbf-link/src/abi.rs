//! Fits every signature into BPF's five argument registers and one result register.
//!
//! A signature that does not fit keeps its leading arguments in registers and gains a pointer to
//! a spill area in the caller's frame, holding the rest and the result. The rule depends on the
//! function type alone, so indirect calls agree with their targets.

use crate::llvm::{self, UNNAMED};
use llvm_sys::{LLVMOpcode, LLVMTypeKind::*, core::*, prelude::*};
use std::collections::HashMap;

const REGISTERS: usize = 5;

struct Lowered {
    signature: LLVMTypeRef,
    in_registers: usize,
    spill: LLVMTypeRef,
    /// Index of the result within `spill`, when it does not fit a register.
    result_field: Option<u32>,
}

unsafe fn fits_register(ty: LLVMTypeRef) -> bool {
    match LLVMGetTypeKind(ty) {
        LLVMIntegerTypeKind => LLVMGetIntTypeWidth(ty) <= 64,
        LLVMVoidTypeKind | LLVMPointerTypeKind | LLVMFloatTypeKind | LLVMDoubleTypeKind => true,
        _ => false,
    }
}

unsafe fn plan(signature: LLVMTypeRef) -> Option<Lowered> {
    let context = LLVMGetTypeContext(signature);
    let mut params = vec![std::ptr::null_mut(); LLVMCountParamTypes(signature) as usize];
    LLVMGetParamTypes(signature, params.as_mut_ptr());
    let mut result = LLVMGetReturnType(signature);
    let scalars = params.iter().take_while(|&&ty| fits_register(ty)).count();
    if fits_register(result) && scalars == params.len() && scalars <= REGISTERS {
        return None;
    }
    let in_registers = scalars.min(REGISTERS - 1);
    let mut spilled = params.split_off(in_registers);
    let result_field = (!fits_register(result)).then_some(spilled.len() as u32);
    if result_field.is_some() {
        spilled.push(std::mem::replace(&mut result, LLVMVoidTypeInContext(context)));
    }
    params.push(LLVMPointerTypeInContext(context, 0));
    Some(Lowered {
        signature: LLVMFunctionType(result, params.as_mut_ptr(), params.len() as u32, 0),
        in_registers,
        spill: LLVMStructTypeInContext(context, spilled.as_mut_ptr(), spilled.len() as u32, 0),
        result_field,
    })
}

impl Lowered {
    unsafe fn field(
        &self,
        builder: LLVMBuilderRef,
        spill: LLVMValueRef,
        index: u32,
    ) -> LLVMValueRef {
        LLVMBuildStructGEP2(builder, self.spill, spill, index, UNNAMED)
    }

    unsafe fn load(
        &self,
        builder: LLVMBuilderRef,
        spill: LLVMValueRef,
        index: u32,
    ) -> LLVMValueRef {
        LLVMBuildLoad2(
            builder,
            LLVMStructGetTypeAtIndex(self.spill, index),
            self.field(builder, spill, index),
            UNNAMED,
        )
    }
}

pub unsafe fn lower(module: LLVMModuleRef) {
    let builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    for function in llvm::functions(module).into_iter().filter(|&f| LLVMIsDeclaration(f) == 0) {
        // A result pointer is an ordinary argument, but the backend rejects it when so marked.
        LLVMRemoveEnumAttributeAtIndex(
            function,
            1,
            LLVMGetEnumAttributeKindForName(c"sret".as_ptr(), 4),
        );
        lower_calls(builder, function);
        if let Some(lowered) = plan(LLVMGlobalGetValueType(function)) {
            lower_definition(builder, function, &lowered);
        }
    }
}

unsafe fn lower_calls(builder: LLVMBuilderRef, function: LLVMValueRef) {
    let mut spills = HashMap::new();
    for call in llvm::instructions(function) {
        if LLVMIsACallInst(call).is_null()
            || llvm::callee(call).is_some_and(|name| name.starts_with("llvm."))
        {
            continue;
        }
        let Some(lowered) = plan(LLVMGetCalledFunctionType(call)) else {
            continue;
        };
        let spill = *spills.entry(lowered.spill).or_insert_with(|| {
            LLVMPositionBuilderBefore(
                builder,
                LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)),
            );
            LLVMBuildAlloca(builder, lowered.spill, UNNAMED)
        });
        LLVMPositionBuilderBefore(builder, call);
        let mut args: Vec<_> =
            (0..LLVMGetNumArgOperands(call)).map(|index| LLVMGetOperand(call, index)).collect();
        for (index, arg) in (0..).zip(args.split_off(lowered.in_registers)) {
            LLVMBuildStore(builder, arg, lowered.field(builder, spill, index));
        }
        args.push(spill);
        let new = LLVMBuildCall2(
            builder,
            lowered.signature,
            LLVMGetCalledValue(call),
            args.as_mut_ptr(),
            args.len() as u32,
            UNNAMED,
        );
        llvm::replace(
            call,
            lowered.result_field.map_or(new, |index| lowered.load(builder, spill, index)),
        );
    }
}

unsafe fn lower_definition(builder: LLVMBuilderRef, old: LLVMValueRef, lowered: &Lowered) {
    let name = llvm::name(old);
    let new = LLVMAddFunction(LLVMGetGlobalParent(old), UNNAMED, lowered.signature);
    LLVMSetLinkage(new, LLVMGetLinkage(old));
    for block in llvm::blocks(old) {
        LLVMRemoveBasicBlockFromParent(block);
        LLVMAppendExistingBasicBlock(new, block);
    }
    let in_registers = lowered.in_registers as u32;
    let spill = LLVMGetParam(new, in_registers);
    LLVMPositionBuilderBefore(builder, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(new)));
    for index in 0..LLVMCountParams(old) {
        let value = match index.checked_sub(in_registers) {
            Some(field) => lowered.load(builder, spill, field),
            None => LLVMGetParam(new, index),
        };
        LLVMReplaceAllUsesWith(LLVMGetParam(old, index), value);
    }
    if let Some(field) = lowered.result_field {
        for ret in llvm::instructions(new)
            .into_iter()
            .filter(|&i| LLVMGetInstructionOpcode(i) == LLVMOpcode::LLVMRet)
        {
            LLVMPositionBuilderBefore(builder, ret);
            LLVMBuildStore(builder, LLVMGetOperand(ret, 0), lowered.field(builder, spill, field));
            LLVMBuildRetVoid(builder);
            LLVMInstructionEraseFromParent(ret);
        }
    }
    LLVMReplaceAllUsesWith(old, new);
    LLVMDeleteFunction(old);
    LLVMSetValueName2(new, name.as_ptr().cast(), name.len());
}
