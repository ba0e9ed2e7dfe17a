import type { Instruction } from "@solana/kit";
import type { Rollup } from "../chain/rollup";
import type { Chains } from "../chain/chains";
import { isGameError, type ErrorName } from "../errors";
import type { Seating } from "../match/join";
import { componentsOf } from "../programs/addresses";
import { endGame, leaveSeat, startMatch } from "../programs/systems";
import { retry } from "../wait";
import type { Follower } from "./follower";
import { HEADINGS, type Controls, type Frame } from "./frame";
import { LiveMatch, startFollowing } from "./live-match";
import { Sender } from "./sender";
import { Stepper } from "./stepper";
import { Ticker } from "./ticker";

const UPDATE_MS = 10;
const END_RETRY_MS = 1000;
/** Leaves room for another attempt after a request that timed out. */
const INSIST_MS = 12_000;
/** Monsters are shown no further ahead than this, however slow the network. */
const LONGEST_LEAD_MS = 250;

export interface PlayStats {
  steps: number;
  acknowledged: number;
  /** Acknowledged steps that ended elsewhere than predicted, deaths apart. */
  corrected: number;
  ticksSent: number;
}

/** A match from one seat: it predicts, steps, shares the tick, and ends the match when it may. */
export class Player extends LiveMatch {
  /** Set it while the page is hidden: timers are slow there, so others should take the tick. */
  isHidden = false;

  readonly #sender: Sender;
  readonly #stepper: Stepper;
  readonly #ticker: Ticker;
  readonly #timer: ReturnType<typeof setInterval>;
  #hasLeft = false;
  #triedToEndAt = -Infinity;

  constructor(
    rollup: Rollup,
    follower: Follower,
    readonly seating: Seating,
  ) {
    super(rollup, seating.match, follower);
    this.#sender = new Sender(rollup, seating.key);
    this.#stepper = new Stepper(follower, this.#sender, seating);
    this.#ticker = new Ticker(follower, this.#sender, seating);
    this.#timer = setInterval(() => {
      this.#update();
    }, UPDATE_MS);
    this.resync();
  }

  get seat(): number {
    return this.seating.seat;
  }

  /** The round trip to the rollup; null until something has been sent, and during an outage. */
  get latencyMs(): number | null {
    return this.connection === "reconnecting" ? null : this.#sender.latencyMs;
  }

  get mayStart(): boolean {
    const { engine, clock } = this.follower;
    return !this.#hasLeft && engine.mayStart(clock.now(), this.seat);
  }

  get stats(): PlayStats {
    const [acknowledged = 0, corrected = 0] = this.follower.engine.accuracy();
    return { steps: this.#stepper.taken, acknowledged, corrected, ticksSent: this.#ticker.sent };
  }

  /** They stay in force until the next call. */
  setControls({ held, sprint }: Controls): void {
    const [newest, older] = held.toReversed().map((heading) => HEADINGS.indexOf(heading));
    this.follower.engine.hold(this.follower.clock.now(), newest, older, sprint);
  }

  /** Steps first, so that a key shows in the very next frame. */
  override frame(): Frame {
    this.#update();
    return super.frame();
  }

  start(): Promise<void> {
    return this.#insist(() => startMatch(this.seating), "AlreadyStarted");
  }

  /** Keeps the saved score. The match can still be followed, and ended, until `close`. */
  async leave(): Promise<void> {
    await this.#insist(() => leaveSeat(this.seating), "PlayerLeft", "MatchOver");
    this.#hasLeft = true;
  }

  resync(): void {
    this.watch(componentsOf(this.seating.player).map(({ address }) => address));
  }

  override close(): void {
    clearInterval(this.#timer);
    super.close();
  }

  protected takeStep(time: number): boolean {
    return this.follower.engine.step(time);
  }

  protected override leadMs(): number {
    return Math.round(Math.min(this.#sender.latencyMs ?? 0, LONGEST_LEAD_MS));
  }

  #update(): void {
    const { engine, clock } = this.follower;
    if (this.connection === "connecting" || engine.stage(clock.now()) === "finished") return;
    if (!this.#hasLeft) {
      this.#stepper.update((time) => this.takeStep(time), this.isHidden);
      this.#ticker.update();
    }
    const mayEnd = engine.mayEnd(clock.now()) || this.#sender.saidMatchOver;
    if (mayEnd && performance.now() - this.#triedToEndAt > END_RETRY_MS) {
      this.#triedToEndAt = performance.now();
      this.#sender.fire(endGame(this.seating.key, this.accounts));
    }
  }

  /** `done` are the errors that mean that there is nothing left to do. */
  async #insist(instruction: () => Instruction, ...done: ErrorName[]): Promise<void> {
    const attempt = (): Promise<unknown> => this.rollup.send(this.seating.key, [instruction()]);
    const on = (error: unknown): boolean => isGameError(error, "Unreachable", "Expired");
    await retry(attempt, { forMs: INSIST_MS, on }).catch((error: unknown) => {
      const isFinished = this.follower.engine.stage(0) === "finished";
      if (!isFinished && !isGameError(error, ...done)) throw error;
    });
  }
}

/** Starts playing a seat that `join` gave. Call `close` when done. */
export async function play(chains: Chains, seating: Seating): Promise<Player> {
  const rollup = chains.rollup(seating.region);
  return new Player(rollup, await startFollowing(rollup, seating.match), seating);
}
