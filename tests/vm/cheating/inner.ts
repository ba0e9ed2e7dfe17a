// Instructions that only other programs should send.

import type { Address, Instruction, TransactionSigner } from "@solana/kit";
import { accounts, bytesOf, PROGRAMS } from "../../../app/client/src";
import { readonly, signing, SYSTEM_PROGRAM, writable } from "../support";
import { SYSVAR } from "./cheater";
import { editAccounts, FIRST_PAIR, join, nameOf } from "./edit";
import type { Located } from "./scene";

/** As the delegation program sends it, with the signature of `buffer`. */
export function processUndelegation(
  { program, address, entity }: Located,
  buffer: Address,
  payer: TransactionSigner,
): Instruction {
  const input = { delegatedAccount: address, buffer, payer: payer.address };
  const instruction = accounts.getProcessUndelegationInstruction(
    { ...input, accountSeeds: [new Uint8Array(), bytesOf(entity)] },
    { programAddress: program },
  );
  return editAccounts(instruction, (metas) =>
    metas.toSpliced(1, 2, signing({ address: buffer }), signing(payer)),
  );
}

/** As World sends it. */
export function innerInitialize({ program, address, entity, payer, authority }: Located) {
  const rest = [entity, authority, SYSVAR, SYSTEM_PROGRAM].map(readonly);
  const metas = [signing(payer), writable(address), ...rest];
  return { programAddress: program, accounts: metas, data: nameOf("initialize") };
}

/** As World sends it. */
export function innerDestroy({ program, address, entity, payer }: Located) {
  const rest = [program, SYSVAR, SYSTEM_PROGRAM].map(readonly);
  const metas = [signing(payer), writable(payer.address), readonly(entity), writable(address)];
  return { programAddress: program, accounts: [...metas, ...rest], data: nameOf("destroy") };
}

/** What World sends to the system of `apply`. It needs no signature. */
export function innerExecute({ accounts: metas = [], data }: Instruction): Instruction {
  const [system, authority] = metas.map(({ address }) => address) as [Address, Address];
  const programs: string[] = Object.values(PROGRAMS);
  const rest = metas.slice(FIRST_PAIR).filter(({ address }) => !programs.includes(address));
  return {
    programAddress: system,
    accounts: [readonly(authority), ...rest],
    data: join(nameOf("bolt_execute"), data!.slice(8)),
  };
}
