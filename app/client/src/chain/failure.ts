import {
  getCompiledTransactionMessageDecoder,
  type Transaction,
  type TransactionError,
} from "@solana/kit";
import { clientError, programError, type GameError } from "../errors";

/** Names a failure that a chain gave in words: a failed preflight, or anything on a rollup. */
export function failureFromText(text: string, sent: Transaction, cause?: unknown): GameError {
  const custom = /Instruction (\d+): custom program error: (0x[\da-f]+)/.exec(text);
  const named = custom && nameCustom(sent, Number(custom[1]), Number(custom[2]));
  if (named) return named;
  if (/blockhash not found/i.test(text)) return clientError("Expired");
  if (/insufficient funds|no record of a prior credit/i.test(text)) {
    return clientError("InsufficientFunds");
  }
  return clientError("Refused", text, cause);
}

/** Names the failure of a transaction that landed. */
export function failureFromStatus(error: TransactionError, sent?: Transaction): GameError {
  if (sent && typeof error === "object" && "InstructionError" in error) {
    const [index, reason] = error.InstructionError;
    const named = typeof reason === "object" && "Custom" in reason;
    // The RPC gives these as bigints, whatever Kit's types say.
    const known =
      named && nameCustom(sent, parseInt(String(index)), parseInt(String(reason.Custom)));
    if (known) return known;
  }
  const text = JSON.stringify(error, (_, value: unknown) =>
    typeof value === "bigint" ? Number(value) : value,
  );
  return clientError("Refused", text);
}

/** It looks in the signed bytes, because a wallet may have put instructions of its own first. */
function nameCustom(sent: Transaction, index: number, code: number): GameError | undefined {
  const message = getCompiledTransactionMessageDecoder().decode(sent.messageBytes);
  const instruction = "instructions" in message ? message.instructions[index] : undefined;
  const program = instruction && message.staticAccounts[instruction.programAddressIndex];
  return program && programError(program, code);
}
