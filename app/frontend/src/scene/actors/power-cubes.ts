import type { CubeFrame } from "@cube3d/client";
import { PICTURE } from "../gfx/atlas";
import type { Moment } from "../motion";
import { POWER } from "../palette";
import { FLOOR, type Kit } from "./kit";

/** A cube spins on its edge over a socket. While it recharges, only the socket is left. */
export function drawPowerCubes(kit: Kit, cubes: readonly CubeFrame[], moment: Moment): void {
  const { idle } = moment;
  const scale = Math.sqrt(moment.magnify);
  for (const { x, y, available } of cubes) {
    kit.flat
      .add(PICTURE.frame, x, y, FLOOR, 0.9)
      .turn(Math.PI / 4)
      .tint(POWER, available ? 1 : 0.45);
    if (!available) {
      kit.blocks
        .add(x, y, 0.08, 0.16)
        .turn(Math.PI / 4)
        .tint(POWER, -0.35);
      continue;
    }
    const height = 0.6 + Math.sin(idle * 3) * 0.06;
    kit.flat.add(PICTURE.glow, x, y, FLOOR, 3).shine(POWER, 0.45);
    kit.blocks
      .add(x, y, height, 0.5 * scale)
      .turn(idle * 1.8 + 0.7)
      .roll(Math.PI / 4)
      .tint(POWER, 0.22);
    kit.overlay.add(PICTURE.bolt, x, y, height, 0.52 * scale);
  }
}
