import type { BufferGeometry } from "three";
import { Mesher, mirrored, type Paint, polygon, rotated } from "../gfx/mesher";
import { BLACK, rgb } from "../palette";
import { BONE, DARK, SKIN } from "./paints";

const VENOM: Paint = { color: rgb("#ffee58"), glow: 1 };

export function snakeHead(): BufferGeometry {
  const skull = mirrored([
    [-0.17, -0.56],
    [-0.5, 0.08],
    [-0.3, 0.48],
  ]);
  const mesher = new Mesher()
    .loft(
      skull,
      [
        [0.04, 0.8, DARK],
        [0.18, 1, DARK],
        [0.36, 1, SKIN],
        [0.58, 0.62, SKIN],
      ],
      SKIN,
    )
    .loft(
      mirrored([
        [0, -0.3],
        [-0.11, 0.12],
        [0, 0.42],
      ]),
      [
        [0.56, 1, DARK],
        [0.72, 0.1, DARK],
      ],
      DARK,
    );
  for (const side of [-1, 1]) {
    const eye = rotated(
      mirrored([
        [0, -0.17],
        [-0.08, 0],
        [0, 0.17],
      ]),
      -side * 0.5,
    );
    mesher.loft(
      eye,
      [
        [0.4, 1.4, DARK],
        [0.6, 1.4, { color: BLACK }],
        [0.61, 1, DARK],
      ],
      VENOM,
      side * 0.23,
      -0.14,
    );
    mesher.loft(
      polygon(4, 0.11),
      [
        [0.4, 1, BONE],
        [0.95, 0, BONE],
      ],
      null,
      side * 0.28,
      0.28,
    );
    mesher.loft(
      mirrored([
        [0, -0.24],
        [-0.055, 0],
      ]),
      [
        [0.14, 1, BONE],
        [0.26, 1, BONE],
      ],
      BONE,
      side * 0.12,
      -0.53,
    );
  }
  return mesher.build();
}

/** One armoured plate of the snake's body. */
export function snakePlate(): BufferGeometry {
  const plate = mirrored([
    [-0.3, -0.36],
    [-0.5, 0.06],
    [-0.2, 0.4],
  ]);
  return new Mesher()
    .loft(
      plate,
      [
        [0.02, 0.85, DARK],
        [0.16, 1, DARK],
        [0.34, 0.98, SKIN],
        [0.54, 0.5, SKIN],
      ],
      SKIN,
    )
    .loft(
      polygon(4, 0.14),
      [
        [0.52, 1, BONE],
        [0.8, 0, BONE],
      ],
      null,
    )
    .build();
}
