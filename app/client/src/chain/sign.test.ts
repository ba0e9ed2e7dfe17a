import { generateKeyPairSigner, type Blockhash } from "@solana/kit";
import { expect, test } from "vitest";
import { findMatchAccounts } from "../programs/addresses";
import { endGame, moveMonsters } from "../programs/systems";
import { signInput, signTransaction } from "./sign";

test("an input is signed byte for byte as Kit signs it, whatever was signed before", async () => {
  const keys = [await generateKeyPairSigner(), await generateKeyPairSigner()];
  for (const { address } of keys) {
    const lifetime = { blockhash: address as string as Blockhash, lastValidBlockHeight: 0n };
    const match = await findMatchAccounts(address);
    for (const length of [40, 0, 127, 128, 300]) {
      for (const key of keys) {
        for (const system of [moveMonsters, endGame]) {
          const input = { ...system(key, match), data: new Uint8Array(length).fill(length) };
          const expected = await signTransaction(key, [input], lifetime);
          expect(await signInput(key, input, lifetime)).toEqual(expected);
        }
      }
    }
  }
});
