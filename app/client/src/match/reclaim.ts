import { getTransferSolInstruction } from "@solana-program/system";
import type { Instruction } from "@solana/kit";
import type { Chains } from "../chain/chains";
import { isGameError } from "../errors";
import { componentsOf, type Component } from "../programs/addresses";
import { destroy } from "../programs/components";
import { revokeSession } from "../programs/session";
import { SIGNATURE_FEE } from "./cost";
import { bringHome, saveMatch, type SaveOptions } from "./save";
import { readFromL1 } from "./summary";
import { openSession, type Session, type Ticket } from "./ticket";

export interface Reclaimed {
  /** What the session key sent to the wallet. The session token's rent goes there directly. */
  lamports: bigint;
  /** False while rent is still tied up: keep the ticket, and call again later. */
  isComplete: boolean;
}

/**
 * Gives up the ticket's seat for good, closes what the ticket paid for, and returns the session
 * key's funds to the wallet. A saved score stays. With the rollup gone, it returns what it can.
 */
export async function reclaim(
  chains: Chains,
  ticket: Ticket,
  options: SaveOptions = {},
): Promise<Reclaimed> {
  const session = await openSession(ticket);
  const { key, match, player } = session;
  // A match that everyone walked away from has had nobody to save it.
  const summary = await saveMatch(chains, ticket.match, options).catch((error: unknown) => {
    if (isGameError(error, "MatchNotFound")) return undefined;
    if (!isGameError(error, "MatchStillRunning", "Unreachable", "NotSaved")) throw error;
    return readFromL1(chains, ticket.match);
  });
  const region = summary?.region ?? ticket.hosting?.region;
  const hosted = ticket.hosting ? [match.config, match.monster] : [];
  const retired = [...componentsOf(player), ...(summary?.isSaved ? hosted : [])];
  if (region) {
    await bringHome(chains, region, key, retired, options).catch((error: unknown) => {
      if (!isGameError(error, "Unreachable", "NotSaved")) throw error;
    });
  }

  const paidFor = [...componentsOf(player), ...hosted];
  const [token, ...accounts] = await chains.l1.read([
    session.token,
    ...paidFor.map((c) => c.address),
  ]);
  const existing = paidFor.filter((_, index) => accounts[index]?.data.length);
  const closable = paidFor.filter(
    (each, index) => accounts[index]?.programAddress === each.program,
  );
  const isComplete = closable.length === existing.length;

  const closing = closable.map((component) => close(session, component));
  if (token?.data.length) closing.push(await revokeSession(ticket.wallet, key.address));
  if (closing.length > 0) await chains.l1.send(key, closing);
  return { lamports: await sweep(chains, session, isComplete), isComplete };
}

function close({ key, match, player }: Session, component: Component): Instruction {
  const { entity } = componentsOf(player).includes(component) ? player : match;
  return destroy(key, entity, component, key.address);
}

/** While there is more to close, the key keeps enough to pay for that. */
async function sweep(chains: Chains, { key, ticket }: Session, isLast: boolean): Promise<bigint> {
  const { rpc } = chains.l1;
  const { value: balance } = await rpc.getBalance(key.address).send();
  const reserve = isLast
    ? 0n
    : (await rpc.getMinimumBalanceForRentExemption(0n).send()) + 4n * SIGNATURE_FEE;
  const amount = balance - SIGNATURE_FEE - reserve;
  if (amount <= 0n) return 0n;
  await chains.l1.send(key, [
    getTransferSolInstruction({ source: key, destination: ticket.wallet, amount }),
  ]);
  return amount;
}
