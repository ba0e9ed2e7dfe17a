import * as kit from "@solana/kit";
import { describe, expect, test } from "vitest";
import * as quick from "./quick-codecs";

const bytes = Uint8Array.from({ length: 700 }, (_, index) => Math.floor(index ** 1.5));

describe.each(["getU8Decoder", "getU16Decoder", "getU32Decoder", "getAddressDecoder"] as const)(
  "%s",
  (name) => {
    const [ours, kits] = [quick[name](), kit[name]()];

    test("reads what Kit's reads, the first time and again", () => {
      expect(ours.fixedSize).toBe(kits.fixedSize);
      for (let offset = 0; offset + kits.fixedSize <= bytes.length; offset++) {
        const expected = kits.read(bytes, offset);
        expect([ours.read(bytes, offset), ours.read(bytes, offset)]).toEqual([expected, expected]);
      }
    });

    test("refuses too few bytes", () => {
      expect(() => ours.decode(new Uint8Array(kits.fixedSize - 1))).toThrow();
    });
  },
);
