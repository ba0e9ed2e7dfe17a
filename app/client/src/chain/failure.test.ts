import { generateKeyPairSigner, type Address, type Blockhash } from "@solana/kit";
import { expect, test } from "vitest";
import { PROGRAMS } from "../generated/programs";
import { findMatchAccounts } from "../programs/addresses";
import { moveMonsters } from "../programs/systems";
import { signTransaction } from "./sign";
import { failureFromRefusal, failureFromStatus } from "./failure";

const key = await generateKeyPairSigner();
const sent = await signTransaction(
  key,
  [
    moveMonsters(key, await findMatchAccounts(key.address)),
    { programAddress: PROGRAMS.world },
    { programAddress: PROGRAMS.arcade },
  ],
  { blockhash: "1".repeat(32) as Blockhash, lastValidBlockHeight: 0n },
);

const failed = (code: number) => `custom program error: 0x${code.toString(16)}`;

function nameOfRefusal(index: number, code: number, logs?: string[]) {
  const message = `Error processing Instruction ${index}: ${failed(code)}`;
  return failureFromRefusal({ code: -32002, message, data: { logs: logs ?? null } }, sent).name;
}

test.each([
  [0, 6000, "MalformedJson"],
  [1, 6000, "InvalidAuthority"],
  [1, 6305, "WrongAccount"],
  [2, 6000, "UnknownFormat"],
  [2, 6305, "Refused"],
  [3, 6000, "Refused"],
])("with no log, instruction %i's error %i is %s", (index, code, name) => {
  expect(nameOfRefusal(index, code)).toBe(name);
  const error = { InstructionError: [BigInt(index), { Custom: BigInt(code) }] };
  expect(failureFromStatus(error as never, sent).name).toBe(name);
});

test("with a log, an error is named by the first program to fail", () => {
  const log = (...programs: Address[]) =>
    programs.map((program) => `Program ${program} failed: ${failed(6005)}`);
  expect(nameOfRefusal(0, 6005, log(PROGRAMS.world))).toBe("SystemNotApproved");
  expect(nameOfRefusal(0, 6005, log(PROGRAMS.moveMonster, PROGRAMS.world))).toBe("ConflictingKeys");
});

test("a payer who cannot afford rent has too little SOL", () => {
  expect(nameOfRefusal(2, 1, ["Transfer: insufficient lamports 7, need 890880"])).toBe(
    "InsufficientFunds",
  );
});
