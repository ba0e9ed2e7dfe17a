import type { Address, Instruction, TransactionSigner } from "@solana/kit";
import { PROGRAMS } from "../generated/programs";
import {
  getCreateSessionInstruction,
  getRevokeSessionInstruction,
} from "../generated/session-keys";
import { findSessionToken } from "./addresses";

export interface SessionTerms {
  /** Moved from the wallet to the key. */
  lamports: bigint;
  /** In Unix seconds. The default is an hour from now, by the chain's clock. */
  validUntil?: bigint;
}

/** Lets `key` act for `wallet`. Both sign. */
export async function createSession(
  wallet: TransactionSigner,
  key: TransactionSigner,
  { lamports, validUntil }: SessionTerms,
): Promise<Instruction> {
  return getCreateSessionInstruction({
    sessionToken: await findSessionToken(key.address, wallet.address),
    sessionSigner: key,
    authority: wallet,
    targetProgram: PROGRAMS.world,
    topUp: true,
    validUntil: validUntil ?? null,
    lamports,
  });
}

/** Returns the token's rent to the wallet. It needs no signature. */
export async function revokeSession(wallet: Address, key: Address): Promise<Instruction> {
  const sessionToken = await findSessionToken(key, wallet);
  return getRevokeSessionInstruction({ sessionToken, authority: wallet });
}
