// Reads from L1. Every offset is found by asking a generated codec.

import { getSysvarClockDecoder, SYSVAR_CLOCK_ADDRESS } from "@solana/sysvars";
import {
  getBase58Decoder,
  getBase64Encoder,
  type Address,
  type Base58EncodedBytes,
  type Decoder,
  type EncodedAccount,
  type Encoder,
  type ReadonlyUint8Array,
} from "@solana/kit";
import type { Chains } from "../chain/chains";
import { clientError } from "../errors";
import { ARCADE_TERMS, PROGRAMS } from "../generated/programs";

/** The value whose bytes are all zero. */
export function blankOf<T>(decoder: Decoder<T>): T {
  return decoder.decode(new Uint8Array(1024));
}

/** Where the first byte lies that `change` alters in a blank value. */
export function offsetOf<T>(
  codec: Decoder<T> & Encoder<NoInfer<T>>,
  change: (blank: T) => void,
): number {
  const value = blankOf(codec);
  const before = codec.encode(value);
  change(value);
  return codec.encode(value).findIndex((byte, index) => byte !== before[index]);
}

export interface Search {
  owner: Address;
  discriminator: ReadonlyUint8Array;
  where: [offset: number, bytes: ReadonlyUint8Array];
  slice?: { offset: number; length: number };
}

/** The RPC node does the filtering and slicing. */
export async function search(
  { l1 }: Chains,
  { owner, discriminator, where, slice }: Search,
): Promise<{ address: Address; data: ReadonlyUint8Array }[]> {
  const filters = [[0, discriminator] as const, where].map(([offset, bytes]) => ({
    memcmp: {
      offset: BigInt(offset),
      bytes: getBase58Decoder().decode(bytes) as Base58EncodedBytes,
      encoding: "base58" as const,
    },
  }));
  const config = { encoding: "base64", filters, ...(slice && { dataSlice: slice }) } as const;
  const found = await l1.rpc.getProgramAccounts(owner, config).send();
  const bytes = getBase64Encoder();
  return found.map(({ pubkey, account }) => ({
    address: pubkey,
    data: bytes.encode(account.data[0]),
  }));
}

/** Among the arcade's accounts of the format that this client reads. */
export function searchOwn(chains: Chains, query: Omit<Search, "owner">): ReturnType<typeof search> {
  const discriminator = Uint8Array.of(...query.discriminator, ARCADE_TERMS.FORMAT);
  return search(chains, { ...query, owner: PROGRAMS.arcade, discriminator });
}

/** Undefined unless the arcade has an account of that type there. */
export function decodeOwn<T extends { format: number }>(
  account: EncodedAccount | null | undefined,
  discriminator: ReadonlyUint8Array,
  decoder: Decoder<T>,
): T | undefined {
  if (account?.programAddress !== PROGRAMS.arcade) return undefined;
  if (discriminator.some((byte, index) => account.data[index] !== byte)) return undefined;
  if (account.data[discriminator.length] !== ARCADE_TERMS.FORMAT) {
    throw clientError("UnknownFormat");
  }
  return decoder.decode(account.data);
}

/** With L1's time in Unix seconds, since deadlines go by that and a device's clock may be wrong. */
export async function readWithTime(
  { l1 }: Chains,
  addresses: readonly Address[],
): Promise<{ now: number; accounts: (EncodedAccount | null)[] }> {
  const [clock, ...accounts] = await l1.read([SYSVAR_CLOCK_ADDRESS, ...addresses]);
  if (!clock) throw clientError("Refused", "it has no clock");
  return { now: Number(getSysvarClockDecoder().decode(clock.data).unixTimestamp), accounts };
}
