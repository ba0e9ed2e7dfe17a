import type { Focus, Vector } from "@cube3d/client";
import type { Camera } from "../camera";
import { PICTURE } from "../gfx/atlas";
import { clamp, type Moment } from "../motion";
import type { Kit } from "./kit";

const SIZE = 0.25;
/** Coins come back in a wave that spreads from the house, at this many tiles a second. */
const WAVE_SPEED = 45;
const GROW_SECONDS = 0.15;

/** The followed player's layer of coins; every coin when nobody is followed. */
export class Coins {
  /** Seconds since each coin began to reappear: negative while the wave has yet to reach it. */
  private readonly ages: Float32Array;
  private readonly delays: Float32Array;

  constructor(
    private readonly coins: readonly Vector[],
    house: Vector,
  ) {
    this.ages = new Float32Array(coins.length).fill(GROW_SECONDS);
    this.delays = Float32Array.from(
      coins,
      ({ x, y }) => Math.hypot(x - house.x, y - house.y) / WAVE_SPEED,
    );
  }

  draw(kit: Kit, focus: Focus | null, camera: Camera, moment: Moment): void {
    const { coins, ages, delays } = this;
    for (let i = 0; i < coins.length; i++) {
      if (((focus?.collected[i >> 3] ?? 0) >> (i & 7)) & 1) {
        ages[i] = -(delays[i] ?? 0);
        continue;
      }
      const age = moment.reducedMotion ? GROW_SECONDS : (ages[i] ?? 0) + moment.elapsed;
      ages[i] = Math.min(age, GROW_SECONDS);
      const coin = coins[i];
      if (!coin || age <= 0 || !camera.sees(coin)) continue;

      const size = SIZE * clamp(age / GROW_SECONDS, 0, 1);
      const swell = moment.reducedMotion
        ? 0
        : Math.sin(moment.idle * 2.2 - (coin.x + coin.y) * 0.55);
      const flip = Math.max(0, swell - 0.9) * 6;
      kit.upright.add(PICTURE.coin, coin.x, coin.y, 0.2 + swell * 0.025, size * (1 - flip), size);
    }
  }
}
