import type { Vector } from "./frame";

/** Further than this is a respawn or a return, and gliding there would cross walls. */
const JUMP_TILES = 3;

/** Moves smoothly to a target that moves in steps. A correction is just another target. */
export class Glide {
  #from: Vector | undefined;
  #to: Vector | undefined;
  #startedAt = 0;
  #shown: Vector | undefined;
  #shownAt = 0;

  follow(target: Vector, now: number, durationMs: number): Vector {
    if (target.x !== this.#to?.x || target.y !== this.#to.y) {
      const shown = this.#shown ?? target;
      const isJump = Math.hypot(target.x - shown.x, target.y - shown.y) > JUMP_TILES;
      // It sets off from the previous frame, so that this one already shows movement.
      [this.#from, this.#to, this.#startedAt] = [isJump ? target : shown, target, this.#shownAt];
    }
    const from = this.#from ?? target;
    const done = Math.min(1, Math.max(0, (now - this.#startedAt) / durationMs));
    this.#shownAt = now;
    return (this.#shown = {
      x: from.x + (target.x - from.x) * done,
      y: from.y + (target.y - from.y) * done,
    });
  }
}
