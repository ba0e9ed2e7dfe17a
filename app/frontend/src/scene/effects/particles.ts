import type { Vector } from "@cube3d/client";
import type { Kit } from "../actors/kit";
import { PICTURE } from "../gfx/atlas";
import { TURN } from "../motion";
import { type Rgb, WHITE } from "../palette";

const CAPACITY = 160;
const GRAVITY = 15;

export interface Spray {
  shape: "shard" | "coin" | "spark";
  size: number;
  /** Outward and upward, in tiles a second. */
  speed: number;
  lift: number;
  seconds: number;
}

class Particle {
  spray: Spray | null = null;
  color = WHITE;
  age = 0;
  x = 0;
  y = 0;
  east = 0;
  south = 0;
  lift = 0;
}

/** A fixed pool of things thrown in the air. The oldest makes room for the newest. */
export class Particles {
  private readonly pool = Array.from({ length: CAPACITY }, () => new Particle());
  private next = 0;

  emit(spray: Spray, count: number, at: Vector, color: Rgb): void {
    for (let i = 0; i < count; i++) {
      const particle = this.pool[this.next++ % CAPACITY];
      if (!particle) continue;
      const angle = ((i + Math.random()) / count) * TURN;
      const speed = spray.speed * (0.35 + Math.random() * 0.65);
      particle.spray = spray;
      particle.color = color;
      particle.age = 0;
      particle.x = at.x;
      particle.y = at.y;
      particle.east = Math.sin(angle) * speed;
      particle.south = Math.cos(angle) * speed;
      particle.lift = spray.lift * (0.6 + Math.random() * 0.4);
    }
  }

  draw(kit: Kit, elapsed: number): void {
    for (const particle of this.pool) {
      const { spray, color, age } = particle;
      if (!spray || age >= spray.seconds) continue;
      particle.age += elapsed;
      const x = particle.x + particle.east * age;
      const y = particle.y + particle.south * age;
      const height = 0.1 + Math.abs(0.3 + particle.lift * age - (GRAVITY * age * age) / 2);
      const size = spray.size * (1 - (age / spray.seconds) ** 3);
      if (spray.shape === "spark") {
        kit.overlay.add(PICTURE.spark, x, y, height, size).shine(color, 1);
      } else {
        const batch = spray.shape === "coin" ? kit.coins : kit.blocks;
        const tumble =
          spray.shape === "coin" ? Math.sin(age * 14 + particle.lift * 9) * 0.7 : age * 11;
        batch
          .add(x, y, height, size)
          .turn(particle.east * 5)
          .roll(tumble)
          .tint(color);
      }
    }
  }
}
