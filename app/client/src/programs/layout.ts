// Cuts the rules' state out of a component without decoding it. Every size is the generated codec's.

import type { Address, FixedSizeDecoder, ReadonlyUint8Array } from "@solana/kit";
import { clientError } from "../errors";
import * as game from "../generated/game";
import { bytesOf } from "./addresses";

const FORMAT_VERSION = 1;
const DISCRIMINATOR_SIZE = game.PLAYER_REGISTRY_DISCRIMINATOR.length;

export interface Parts<Stamp> {
  stamp: Stamp;
  state: Uint8Array;
}

function cutter<Stamp extends { version: number }>(
  stamps: () => FixedSizeDecoder<Stamp>,
  states: () => FixedSizeDecoder<unknown>,
): (data: ReadonlyUint8Array) => Parts<Stamp> {
  const [stampDecoder, { fixedSize }] = [stamps(), states()];
  return (data) => {
    const [stamp, start] = stampDecoder.read(data, DISCRIMINATOR_SIZE);
    if (stamp.version !== FORMAT_VERSION) throw clientError("UnknownFormat");
    return { stamp, state: data.slice(start, start + fixedSize) };
  };
}

export const cutRegistry = cutter(game.getMapStampDecoder, game.getMatchDecoder);
export const cutMonster = cutter(game.getMapStampDecoder, game.getMonstersDecoder);
export const cutPosition = cutter(game.getPlayerStampDecoder, game.getBodyDecoder);
export const cutPlayerState = cutter(game.getPlayerStampDecoder, game.getPaceDecoder);
export const cutCollected = cutter(game.getPlayerStampDecoder, game.getCoinsDecoder);

/** Where a player's component names its match and seat, and what it says there. */
export function seatFilter(registry: Address, seat: number): { offset: bigint; bytes: Uint8Array } {
  const encode = (tag: ReadonlyUint8Array, seat: number): ReadonlyUint8Array =>
    game
      .getPlayerStampEncoder()
      .encode({ version: 0, phase: game.Phase.Blank, tag, seat, moves: 0, deadline: 0 });
  const marked = encode(
    bytesOf(registry).map(() => 1),
    1,
  );
  const [start, end] = [marked.indexOf(1), marked.lastIndexOf(1) + 1];
  return {
    offset: BigInt(DISCRIMINATOR_SIZE + start),
    bytes: encode(bytesOf(registry), seat).slice(start, end),
  };
}
