import type { BufferGeometry } from "three";
import {
  Mesher,
  mirrored,
  type Outline,
  type Paint,
  polygon,
  rectangle,
  rotated,
} from "../gfx/mesher";
import { TURN } from "../motion";
import { blend, BLACK, GOLD, INK, IVORY, rgb, WHITE } from "../palette";

// Every model faces north and is about one unit across.

const SKIN: Paint = { color: WHITE, tint: 1 };
const LIT_SKIN: Paint = { color: WHITE, tint: 1, glow: 1 };
const HOT_SKIN: Paint = { color: WHITE, tint: 1, glow: 0.45 };
const SHEEN: Paint = { color: WHITE, tint: 0.45, glow: 0.6 };
const DARK: Paint = { color: INK };
const BONE: Paint = { color: IVORY, glow: 0.25 };
const EYE: Paint = { color: WHITE, glow: 1 };
const VENOM: Paint = { color: rgb("#ffee58"), glow: 1 };

const moved = (outline: Outline, dx: number, dy: number): Outline =>
  outline.map(([x, y]) => [x + dx, y + dy]);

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

const flipped = (outline: Outline): Outline => outline.map(([x, y]) => [-x, y] as const).reverse();

/** A faceted piece with dark sides, which tapers towards its own middle. */
function shard(mesher: Mesher, outline: Outline, height: number, paint: Paint): void {
  const mean = (axis: 0 | 1): number =>
    outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  const [x, y] = [mean(0), mean(1)];
  mesher.loft(
    moved(outline, -x, -y),
    [
      [-0.08, 1.1, DARK],
      [0.02, 1.1, DARK],
      [0.03, 1, DARK],
      [height, 0.4, paint],
    ],
    paint,
    x,
    y,
  );
}

/** The ghost that hunts directly: a barbed arrowhead. */
export function dart(): BufferGeometry {
  const mesher = new Mesher();
  const wing: Outline = [
    [0, -0.64],
    [-0.52, 0.48],
    [0, 0.18],
  ];
  shard(mesher, wing, 0.14, HOT_SKIN);
  shard(mesher, flipped(wing), 0.14, HOT_SKIN);
  shard(
    mesher,
    mirrored([
      [0, 0.1],
      [-0.11, 0.3],
      [0, 0.64],
    ]),
    0.12,
    BONE,
  );
  return mesher
    .loft(
      mirrored([
        [0, -0.42],
        [-0.17, 0],
        [0, 0.24],
      ]),
      [
        [0.04, 1, DARK],
        [0.22, 0.62, DARK],
      ],
      EYE,
    )
    .build();
}

/** The ghost that aims ahead: a ring with a lens afloat in it and a sight at the front. */
export function seer(): BufferGeometry {
  return new Mesher()
    .loft(
      polygon(14, 0.56),
      [
        [-0.08, 1, DARK],
        [0.02, 1, DARK],
        [0.03, 0.94, DARK],
        [0.12, 0.8, HOT_SKIN],
        [0.12, 0.74, BONE],
        [0, 0.6, HOT_SKIN],
      ],
      null,
    )
    .loft(
      polygon(8, 0.23),
      [
        [-0.14, 0.4, SKIN],
        [0.06, 1, SKIN],
        [0.2, 0.7, LIT_SKIN],
        [0.23, 0.42, DARK],
      ],
      EYE,
    )
    .loft(
      polygon(3, 0.19),
      [
        [0, 1, DARK],
        [0.18, 0, SKIN],
      ],
      null,
      0,
      -0.6,
    )
    .build();
}

/** The ghost that cuts off the way home: a pair of open pincers. */
export function warden(): BufferGeometry {
  const mesher = new Mesher();
  const arm: Outline = [
    [-0.3, -0.06],
    [-0.58, -0.06],
    [-0.44, 0.34],
    [-0.06, 0.46],
    [-0.06, 0.16],
  ];
  const claw: Outline = [
    [-0.16, -0.66],
    [-0.5, -0.42],
    [-0.58, -0.06],
    [-0.3, -0.06],
  ];
  for (const piece of [arm, claw, flipped(arm), flipped(claw)])
    shard(mesher, piece, 0.16, HOT_SKIN);
  return mesher
    .loft(
      polygon(4, 0.3),
      [
        [-0.08, 1, DARK],
        [0.12, 1, DARK],
        [0.22, 0.7, BONE],
        [0.25, 0.4, DARK],
      ],
      EYE,
      0,
      0.22,
    )
    .build();
}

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
