import type { Instruction } from "@solana/kit";
import type { Chains } from "../chain/chains";
import { isGameError } from "../errors";
import { getMapConfigDecoder } from "../generated/game";
import { componentsOf, type Component } from "../programs/addresses";
import { destroy } from "../programs/components";
import { revokeSession } from "../programs/session";
import { bringHome, saveMatch, type SaveOptions } from "./save";
import { readFromL1 } from "./summary";
import { sweep } from "./sweep";
import { openSession, type Session, type Ticket } from "./ticket";

export interface Reclaimed {
  /** What the session key sent to the wallet. The session token's rent goes there directly. */
  lamports: bigint;
  /** False while rent is tied up or a settlement is owed: keep the ticket, and call again later. */
  isComplete: boolean;
}

/**
 * Gives up the ticket's seat for good, closes what the ticket paid for, and returns the session
 * key's funds to the wallet. A saved score stays. With the rollup gone, it returns what it can.
 * A ranked match is settled on the way.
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
  // Loaded on demand, since practice needs none of the arcade.
  const isSettled =
    !summary?.ranked || (await (await import("../arcade/settle")).settleFor(chains, session));
  const region = summary?.region ?? ticket.hosting?.region;
  const hosted = (await paidForMatch(chains, session)) ? [match.config, match.monster] : [];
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
  const isComplete = isSettled && closable.length === existing.length;

  const closing = closable.map((component) => close(session, component));
  if (token?.data.length) closing.push(await revokeSession(ticket.wallet, key.address));
  if (closing.length > 0) await chains.l1.send(key, closing);
  return { lamports: await sweep(chains, key, ticket.wallet, isComplete), isComplete };
}

/** Another ticket with the same seed may have created it first. */
async function paidForMatch(chains: Chains, { ticket, key, match }: Session): Promise<boolean> {
  if (!ticket.hosting) return false;
  const [config] = await chains.l1.read([match.config.address]);
  return !config?.data.length || getMapConfigDecoder().decode(config.data).payer === key.address;
}

function close({ key, match, player }: Session, component: Component): Instruction {
  const { entity } = componentsOf(player).includes(component) ? player : match;
  return destroy(key, entity, component, key.address);
}
