import type { GhostFrame } from "@cube3d/client";
import { PICTURE } from "../gfx/atlas";
import { BEARING, type Moment, TURN, turnToward } from "../motion";
import { BLACK, DANGER, ghostColor, POWER, rgb } from "../palette";
import { FLOOR, type Kit } from "./kit";

/** Level with the top of the walls, which a ghost's blades overhang. */
const HOVER = 0.52;
const DRAINED = rgb("#dfe6ff");

/** Moods differ in shape: thorns to chase, a plain ring to scatter, sights on one that flees. */
export class Ghosts {
  private readonly bearings = [0, 0, 0];

  draw(kit: Kit, ghosts: readonly GhostFrame[], moment: Moment): void {
    for (let i = 0; i < ghosts.length; i++) {
      const ghost = ghosts[i];
      if (ghost?.mood === "eaten") drawRemains(kit, ghost, i, moment);
      else if (ghost) this.drawGhost(kit, ghost, i, moment);
    }
  }

  private drawGhost(kit: Kit, ghost: GhostFrame, index: number, moment: Moment): void {
    const { x, y, mood } = ghost;
    const { idle, elapsed } = moment;
    const fleeing = mood === "fleeing";
    const color = fleeing ? DRAINED : ghostColor(index);
    const size = Math.sqrt(moment.magnify) * (fleeing ? 0.68 : 0.92);
    const height = HOVER + Math.sin(idle * 4 + index * 2) * 0.04;
    const bearing = turnToward(this.bearings[index] ?? 0, BEARING[ghost.facing], elapsed);
    this.bearings[index] = bearing;

    kit.flat.add(PICTURE.glow, x, y, FLOOR, 2.8).shine(color, mood === "chasing" ? 0.5 : 0.25);
    kit.flat.add(PICTURE.glow, x, y, FLOOR, 1.3).tint(BLACK, 0.8);
    if (mood === "chasing") {
      kit.flat
        .add(PICTURE.thorns, x, y, FLOOR, 1.45 * size)
        .turn(-idle * 2)
        .tint(DANGER);
    } else if (fleeing) {
      kit.overlay.add(PICTURE.target, x, y, height, 1.6 * size).tint(POWER);
    } else {
      kit.flat.add(PICTURE.wave, x, y, FLOOR, size).tint(color, 0.8);
    }
    kit.ghosts[index]
      ?.add(x, y, height, size)
      .turn(bearing)
      .roll(fleeing ? Math.sin(idle * 26) * 0.25 : 0)
      .tint(color);
  }
}

/** Harmless splinters, circling where the ghost will form again. */
function drawRemains(kit: Kit, { x, y }: GhostFrame, index: number, moment: Moment): void {
  for (let i = 0; i < 5; i++) {
    const angle = moment.idle * 2 + (i / 5) * TURN;
    kit.overlay
      .add(PICTURE.spark, x + Math.sin(angle) * 0.28, y + Math.cos(angle) * 0.28, HOVER, 0.3)
      .tint(ghostColor(index), 0.8);
  }
}
