import * as kit from "@solana/kit";
import { createHash } from "node:crypto";
import { expect } from "vitest";
import { bytesOf } from "../../../../app/client/src";
import { recordsIn, type Outcome } from "../../support";

/** An address, a `u64`, a `u8`, or bytes as they are. */
export type Field = kit.Address | bigint | number | kit.ReadonlyUint8Array;

export const u32 = kit.getU32Encoder().encode;
export const text = kit.addEncoderSizePrefix(kit.getUtf8Encoder(), kit.getU32Encoder()).encode;

function encode(field: Field): number[] {
  if (typeof field === "string") return [...bytesOf(field)];
  if (typeof field === "bigint") return [...kit.getU64Encoder().encode(field)];
  return typeof field === "number" ? [field] : [...field];
}

/** The transaction emitted this event and no other. */
export function expectEvent(outcome: Outcome, name: string, ...fields: Field[]): void {
  const discriminator = createHash("sha256").update(`event:${name}`).digest().subarray(0, 8);
  expect(recordsIn(outcome)).toEqual([[Buffer.from([discriminator, ...fields].flatMap(encode))]]);
}
