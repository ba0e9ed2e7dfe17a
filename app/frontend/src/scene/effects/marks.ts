import type { Vector } from "@cube3d/client";
import type { Kit } from "../actors/kit";
import type { Moment } from "../motion";
import { type Rgb, WHITE } from "../palette";
import { WALL_HEIGHT } from "../world/layout";

const CAPACITY = 32;

/** A picture that changes size as it fades. */
export interface Flourish {
  picture: number;
  from: number;
  to: number;
  seconds: number;
  /** A burst of light in front of everything, where others lie flat over the walls. */
  flash?: boolean;
}

class Mark {
  flourish: Flourish | null = null;
  color = WHITE;
  age = 0;
  x = 0;
  y = 0;
}

/** Under reduced motion a mark fades at one size, and flashes are left out. */
export class Marks {
  private readonly pool = Array.from({ length: CAPACITY }, () => new Mark());
  private next = 0;

  add(flourish: Flourish, at: Vector, color: Rgb): void {
    const mark = this.pool[this.next++ % CAPACITY];
    if (mark) Object.assign(mark, { flourish, color, age: 0, x: at.x, y: at.y });
  }

  draw(kit: Kit, { elapsed, reducedMotion }: Moment): void {
    for (const mark of this.pool) {
      const { flourish, color, age, x, y } = mark;
      if (!flourish || age >= flourish.seconds) continue;
      mark.age += elapsed;
      const left = 1 - age / flourish.seconds;
      const size = flourish.to + (flourish.from - flourish.to) * (reducedMotion ? 0.5 : left ** 3);
      if (!flourish.flash) {
        kit.flat
          .add(flourish.picture, x, y, WALL_HEIGHT + 0.05, size)
          .tint(color, Math.min(1, left * 1.5));
      } else if (!reducedMotion) {
        kit.overlay.add(flourish.picture, x, y, 0.3, size).shine(color, left * left * 0.8);
      }
    }
  }
}
