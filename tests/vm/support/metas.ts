import { AccountRole, type AccountMeta, type Address } from "@solana/kit";

export const SYSTEM_PROGRAM = "11111111111111111111111111111111" as Address;

export const readonly = (address: Address): AccountMeta => ({
  address,
  role: AccountRole.READONLY,
});
export const writable = (address: Address): AccountMeta => ({
  address,
  role: AccountRole.WRITABLE,
});

export function signing({ address }: { address: Address }): AccountMeta {
  return { address, role: AccountRole.WRITABLE_SIGNER };
}
