import type { Random } from "../support";

const SCRAPS = [...' ,:"\\{}[]-0.e', "9".repeat(20), "[".repeat(300), "true"].map((text) =>
  Buffer.from(text),
);

/** One or two small accidents: bytes inserted, replaced, repeated or cut off. */
export function mutate(random: Random, original: Uint8Array): Buffer {
  let bytes = Buffer.from(original);
  for (let left = 1 + random.below(2); left > 0; left--) {
    const [at, other] = [random.below(bytes.length + 1), random.below(bytes.length + 1)];
    const inserted = random.pick<Uint8Array>([
      random.pick(SCRAPS),
      random.pick(SCRAPS),
      random.bytes(1 + random.below(4)),
      Buffer.alloc(random.below(5), 0xff),
      bytes.subarray(other, at),
    ]);
    const removed = random.pick([0, 0, 1, inserted.length, bytes.length]);
    bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
  }
  return bytes;
}
