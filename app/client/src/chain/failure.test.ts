import { generateKeyPairSigner, type Blockhash } from "@solana/kit";
import { expect, test } from "vitest";
import { ERRORS, PROGRAMS } from "../generated/programs";
import { signTransaction } from "./chain";
import { failureFromStatus, failureFromText } from "./failure";

test("a custom error is named by the program whose instruction failed", async () => {
  const instructions = [PROGRAMS.world, PROGRAMS.arcade].map((programAddress) => ({
    programAddress,
  }));
  const lifetime = { blockhash: "1".repeat(32) as Blockhash, lastValidBlockHeight: 0n };
  const sent = await signTransaction(await generateKeyPairSigner(), instructions, lifetime);

  for (const [index, [name]] of [ERRORS.game[6000], ERRORS.arcade[6000]].entries()) {
    const text = `Error processing Instruction ${index}: custom program error: 0x1770`;
    expect(failureFromText(text, sent).name).toBe(name);
    expect(failureFromStatus({ InstructionError: [index, { Custom: 6000 }] }, sent).name).toBe(
      name,
    );
  }
  const beyond = "Error processing Instruction 2: custom program error: 0x1770";
  expect(failureFromText(beyond, sent).name).toBe("Refused");
});
