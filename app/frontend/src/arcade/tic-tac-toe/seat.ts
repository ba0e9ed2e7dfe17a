import {
  gameTicket,
  keyOf,
  sitAtGame,
  type Chains,
  type Mark,
  type TicTacToe,
} from "@cube3d/client";
import type { Address, TransactionSigner } from "@solana/kit";
import { keepGame, keptGames, type KeptGame } from "./kept-games";

export function markOf({ players }: TicTacToe, wallet: Address | undefined): Mark | undefined {
  return wallet && (["X", "O"] as const).find((mark) => players[mark]?.wallet === wallet);
}

export function findKept(chains: Chains, game: Address, wallet: Address): KeptGame | undefined {
  return keptGames(chains).find(({ ticket }) => ticket.game === game && ticket.wallet === wallet);
}

/** Joins `game`, or creates one. The key is stored before the wallet funds it. */
export async function sitDown(
  chains: Chains,
  wallet: TransactionSigner,
  game?: Address,
): Promise<Address> {
  const kept = game && findKept(chains, game, wallet.address);
  const ticket = kept?.ticket ?? (await gameTicket(wallet.address, game));
  keepGame(chains, ticket);
  await sitAtGame(chains, ticket, wallet);
  return ticket.game;
}

/** The session key, or in a browser that lacks it the wallet, which then asks at every move. */
export async function moverFor(
  chains: Chains,
  { address, players }: TicTacToe,
  wallet: TransactionSigner | undefined,
): Promise<TransactionSigner> {
  if (!wallet) throw new Error("Connect a wallet first.");
  const kept = findKept(chains, address, wallet.address);
  const key = kept && (await keyOf(kept.ticket));
  const isSeated = [players.X, players.O].some((each) => each?.sessionKey === key?.address);
  return key && isSeated ? key : wallet;
}
