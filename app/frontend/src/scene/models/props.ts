import type { BufferGeometry } from "three";
import { Mesher, type Paint, polygon, rectangle } from "../gfx/mesher";
import { blend, GOLD, rgb, WHITE } from "../palette";
import { DARK, EYE, LIT_SKIN, SHEEN, SKIN } from "./paints";

/** A bevelled cube about its centre. */
export function block(): BufferGeometry {
  return new Mesher()
    .loft(
      rectangle(1),
      [
        [-0.5, 0, SKIN],
        [-0.5, 0.84, SKIN],
        [-0.42, 1, SHEEN],
        [0.42, 1, SKIN],
        [0.5, 0.84, SHEEN],
      ],
      SKIN,
    )
    .build();
}

/** A cube on the floor, with a visor that wraps round far enough to be seen from the side. */
export function runner(): BufferGeometry {
  const mesher = new Mesher()
    .loft(
      rectangle(1),
      [
        [0, 0.86, DARK],
        [0.12, 1, DARK],
        [0.9, 1, SKIN],
        [1, 0.86, SHEEN],
      ],
      LIT_SKIN,
    )
    .loft(
      rectangle(1.04, 0.44),
      [
        [0.4, 1, DARK],
        [0.78, 1, DARK],
      ],
      DARK,
      0,
      -0.31,
    );
  for (const x of [-0.36, 0.36]) {
    mesher.loft(
      rectangle(0.35, 0.22),
      [
        [0.5, 1, EYE],
        [0.68, 1, EYE],
      ],
      EYE,
      x,
      -0.435,
    );
  }
  return mesher.build();
}

export function coin(): BufferGeometry {
  const edge: Paint = { color: blend(GOLD, rgb("#b85c10"), 0.5), glow: 0.4 };
  const rim: Paint = { color: blend(GOLD, WHITE, 0.5), glow: 0.8 };
  return new Mesher()
    .loft(
      polygon(8, 0.5),
      [
        [0, 0.9, edge],
        [0.2, 1, edge],
        [0.28, 0.94, rim],
        [0.28, 0.7, rim],
      ],
      { color: GOLD, glow: 1 },
    )
    .build();
}
