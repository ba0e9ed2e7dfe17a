// What a rollup's validator does on L1, through the real delegation program.

import * as kit from "@solana/kit";
import {
  bytesOf,
  DELEGATION_PROGRAM,
  derive,
  VALIDATORS,
  type Component,
} from "../../../app/client/src";
import { readonly, signing, SYSTEM_PROGRAM, writable } from "./metas";
import type { Vm } from "./vm";

const [COMMIT, FINALIZE, UNDELEGATE] = [1, 2, 3];

const commitArgs = kit.getStructEncoder([
  ["nonce", kit.getU64Encoder()],
  ["lamports", kit.getU64Encoder()],
  ["allowUndelegation", kit.getBooleanEncoder()],
  ["data", kit.addEncoderSizePrefix(kit.getBytesEncoder(), kit.getU32Encoder())],
]);

/** The delegation program's account of that `kind` for `address`. */
export function delegationAccount(kind: string, address: kit.Address): Promise<kit.Address> {
  return derive(DELEGATION_PROGRAM, kind, bytesOf(address));
}

/** Brings a delegated component back with `data`. `rentPayer` is whoever delegated it. */
export async function commitAndUndelegate(
  vm: Vm,
  { program, address }: Component,
  rentPayer: kit.Address,
  data = vm.account(address).data,
): Promise<void> {
  const validator = vm.signer(VALIDATORS.local);
  const own = async (kind: string) => writable(await delegationAccount(kind, address));
  const kinds = ["state-diff", "commit-state-record", "delegation", "delegation-metadata"];
  const records = await Promise.all(kinds.map(own));
  const fees = writable(await delegationAccount("v-fees-vault", validator.address));
  const protocolFees = writable(await derive(DELEGATION_PROGRAM, "fees-vault"));
  const config = readonly(await delegationAccount("p-conf", program));
  for (const vault of [fees, protocolFees]) {
    vm.plant(vault.address, DELEGATION_PROGRAM, new Uint8Array(8));
  }
  const call = (kind: number, accounts: kit.AccountMeta[], args: Iterable<number> = []) => ({
    programAddress: DELEGATION_PROGRAM,
    accounts: [signing(validator), writable(address), ...accounts, readonly(SYSTEM_PROGRAM)],
    data: Uint8Array.from([...kit.getU64Encoder().encode(kind), ...args]),
  });
  const { lamports } = vm.account(address);
  const state = commitArgs.encode({ nonce: 1, lamports, allowUndelegation: true, data });
  const [buffer, refund] = [await own("undelegate-buffer"), writable(rentPayer)];
  vm.expectAccepted([
    call(COMMIT, [...records, fees, config], state),
    call(FINALIZE, [...records, fees]),
    call(UNDELEGATE, [readonly(program), buffer, ...records, refund, protocolFees, fees]),
  ]);
}
