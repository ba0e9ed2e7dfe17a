import { getTransferSolInstruction } from "@solana-program/system";
import type { Address, TransactionSigner } from "@solana/kit";
import type { Chains } from "../chain/chains";
import { SIGNATURE_FEE } from "./cost";

/** Empties a session key into its wallet. While there is more to close, it keeps enough to pay for that. */
export async function sweep(
  chains: Chains,
  key: TransactionSigner,
  wallet: Address,
  isLast: boolean,
): Promise<bigint> {
  const balance = await chains.l1.balance(key.address);
  const reserve = isLast
    ? 0n
    : (await chains.l1.rpc.getMinimumBalanceForRentExemption(0n).send()) + 4n * SIGNATURE_FEE;
  const amount = balance - SIGNATURE_FEE - reserve;
  if (amount <= 0n) return 0n;
  await chains.l1.send(key, [
    getTransferSolInstruction({ source: key, destination: wallet, amount }),
  ]);
  return amount;
}
