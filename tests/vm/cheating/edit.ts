// Honest instructions, edited.

import { AccountRole, type AccountMeta, type Address, type Instruction } from "@solana/kit";
import { createHash } from "node:crypto";
import { getApplyInstructionDataEncoder } from "../../../app/client/src/generated/world";
import { readonly } from "../support";

/** How many accounts World's `apply` has before its (program, component) pairs. */
export const FIRST_PAIR = 4;

/** The eight bytes by which Anchor knows an instruction. */
export function nameOf(instruction: string): Buffer {
  return createHash("sha256").update(`global:${instruction}`).digest().subarray(0, 8);
}

export function join(...parts: Iterable<number>[]): Uint8Array {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

export function editAccounts(
  instruction: Instruction,
  edit: (accounts: AccountMeta[]) => AccountMeta[],
): Instruction {
  return { ...instruction, accounts: edit([...(instruction.accounts ?? [])]) };
}

function editAccount(instruction: Instruction, address: Address, change: Partial<AccountMeta>) {
  return editAccounts(instruction, (accounts) =>
    accounts.map((meta) => (meta.address === address ? { ...meta, ...change } : meta)),
  );
}

export function swap(instruction: Instruction, from: Address, to: Address): Instruction {
  return editAccount(instruction, from, { address: to });
}

/** Names `address` without its signature. */
export function unsigned(instruction: Instruction, address: Address): Instruction {
  return editAccount(instruction, address, { role: AccountRole.WRITABLE });
}

export function unwritable(instruction: Instruction, address: Address): Instruction {
  return editAccount(instruction, address, { role: AccountRole.READONLY });
}

export function withArgs(apply: Instruction, args: string | Uint8Array): Instruction {
  return { ...apply, data: getApplyInstructionDataEncoder().encode({ args: Buffer.from(args) }) };
}

/** The same as World's `apply_with_session`. */
export function withSession(apply: Instruction, token: Address): Instruction {
  return {
    ...editAccounts(apply, (accounts) => accounts.toSpliced(FIRST_PAIR, 0, readonly(token))),
    data: join(nameOf("apply_with_session"), apply.data!.slice(8)),
  };
}
