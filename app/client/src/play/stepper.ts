import { Life } from "../generated/game";
import { movePlayer, type Actor } from "../programs/systems";
import type { Follower } from "./follower";
import type { Sender } from "./sender";

/** Slow frames are made up for this far back, which is well within the chain's step budget. */
const CATCH_UP_MS = 250;
const RESEND_MS = 100;
/** Frequent, because the other clients read from it who can be relied on to tick. */
export const HEARTBEAT_MS = 1000;
const HIDDEN_HEARTBEAT_MS = 15_000;

/** Takes steps at the ruleset's pace, and sends them until the chain acknowledges them. */
export class Stepper {
  /** Steps taken, which is the distance covered when not sprinting. */
  taken = 0;
  #nextStepAt = 0;
  #isMoving = false;
  #sentAt = -Infinity;

  constructor(
    private readonly follower: Follower,
    private readonly sender: Sender,
    private readonly actor: Actor & { seat: number },
  ) {}

  /** `takeStep` tries one at a time on the match clock, and says whether it went anywhere. */
  update(takeStep: (time: number) => boolean, isHidden: boolean): void {
    const { engine, clock } = this.follower;
    const [local, now] = [performance.now(), clock.now()];
    const before = this.taken;
    // Paced by the local clock, which does not jump as the estimate of the chain's may.
    this.#nextStepAt = Math.max(this.#nextStepAt, local - (this.#isMoving ? CATCH_UP_MS : 0));
    while (this.#nextStepAt <= local) {
      this.#isMoving = takeStep(Math.max(0, Math.round(now - (local - this.#nextStepAt))));
      if (!this.#isMoving) break;
      this.#nextStepAt += engine.stepMs();
      this.taken++;
    }

    const [seq = 1, ...coordinates] = engine.unacknowledged();
    const resendMs = RESEND_MS + (this.sender.latencyMs ?? 0) / 2;
    const heartbeatMs = isHidden ? HIDDEN_HEARTBEAT_MS : HEARTBEAT_MS;
    const isDue = local - this.#sentAt >= (coordinates.length > 0 ? resendMs : heartbeatMs);
    if (this.taken === before && !(isDue && this.#mayMove(now))) return;
    const steps = Array.from({ length: coordinates.length / 2 }, (_, index): [number, number] => [
      coordinates[2 * index] ?? 0,
      coordinates[2 * index + 1] ?? 0,
    ]);
    this.#sentAt = local;
    this.sender.fire(movePlayer(this.actor, { seq, steps }));
  }

  #mayMove(now: number): boolean {
    if (this.follower.engine.stage(now) !== "playing") return false;
    const life = this.follower.game.live.seats[this.actor.seat]?.life;
    return life === Life.Alive || life === Life.Revived;
  }
}
