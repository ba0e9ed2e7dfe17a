import type { ReadonlyUint8Array } from "@solana/kit";
import type { Watcher } from "../chain/watch";
import { getMatchDecoder, type Match, type PlayerStamp } from "../generated/game";
import { Engine } from "../generated/rules/rules_wasm.js";
import {
  cutCollected,
  cutMonster,
  cutPlayerState,
  cutPosition,
  cutRegistry,
  type Parts,
} from "../programs/layout";
import { ClockEstimate } from "./clock";

/** How many moves a player's component may be ahead of the registry, or behind it. */
const MOVES_KEPT = 32;
const PLAYER_CUTTERS = [cutPosition, cutPlayerState, cutCollected];
const matchDecoder = getMatchDecoder();

export interface Listener {
  onConnection: (isUp: boolean) => void;
  onFinished: () => void;
}

/** Puts a match together from notifications, which come an account at a time and in any order. */
export class Follower {
  readonly engine: Engine;
  readonly clock = new ClockEstimate();
  /** On the local clock. */
  lastHeardAt = -Infinity;

  #seat: number | undefined;
  /** For each of the player's components, its recent states by the seat's count of moves. */
  readonly #recent = PLAYER_CUTTERS.map(() => new Map<number, Uint8Array>());
  #game: Match | undefined;

  constructor(registry: ReadonlyUint8Array) {
    this.engine = new Engine(cutRegistry(registry).state);
    this.clock.hear(this.engine.clockTime());
  }

  /** As last confirmed. It is decoded on demand, as most notifications are soon outdated. */
  get game(): Match {
    return (this.#game ??= matchDecoder.decode(this.engine.confirmedMatch()));
  }

  /** Takes the registry and the monsters, and then perhaps the three components of one player. */
  watcher({ onConnection, onFinished }: Listener): Watcher {
    const noticeEnd = (): void => {
      if (this.engine.stage(0) === "finished") onFinished();
    };
    return {
      onSnapshot: (accounts) => {
        this.#restart(accounts);
        onConnection(true);
        noticeEnd();
      },
      onChange: (index, data) => {
        this.#receive(index, data);
        if (index === 0) noticeEnd();
      },
      onDisconnect: () => {
        onConnection(false);
      },
    };
  }

  forgetPlayer(): void {
    this.#seat = undefined;
    this.engine.forgetPlayer();
  }

  #restart([registry, monster, ...player]: (ReadonlyUint8Array | null)[]): void {
    // Once the match is saved, all but the registry may be closed.
    if (registry?.length && monster?.length) {
      this.engine.resetMatch(cutRegistry(registry).state, cutMonster(monster).state);
      this.#game = undefined;
    } else if (registry?.length) {
      this.#receive(0, registry);
    }
    for (const recent of this.#recent) recent.clear();
    for (const [index, data] of player.entries()) if (data?.length) this.#receive(2 + index, data);
  }

  #receive(index: number, data: ReadonlyUint8Array): void {
    const cutPlayer = PLAYER_CUTTERS[index - 2];
    if (cutPlayer) {
      this.#remember(index - 2, cutPlayer(data));
    } else if (index === 1) {
      this.engine.confirmMonsters(cutMonster(data).state);
    } else if (this.engine.confirmMatch(cutRegistry(data).state)) {
      this.lastHeardAt = performance.now();
      this.#game = undefined;
      this.clock.hear(this.engine.clockTime());
    }
    this.#confirmPlayer();
  }

  #remember(part: number, { stamp, state }: Parts<PlayerStamp>): void {
    this.#seat = stamp.seat;
    const recent = this.#recent[part];
    recent?.delete(stamp.moves);
    recent?.set(stamp.moves, state);
    const [oldest] = recent?.keys() ?? [];
    if (oldest !== undefined && recent && recent.size > MOVES_KEPT) recent.delete(oldest);
  }

  #confirmPlayer(): void {
    const moves = this.#seat === undefined ? undefined : this.engine.movesOf(this.#seat);
    if (this.#seat === undefined || moves === undefined) return;
    const [body, pace, coins] = this.#recent.map((recent) => recent.get(moves));
    if (body && pace && coins) this.engine.confirmPlayer(this.#seat, body, pace, coins);
  }
}
