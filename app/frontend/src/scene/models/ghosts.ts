import type { BufferGeometry } from "three";
import { Mesher, mirrored, type Outline, type Paint, polygon } from "../gfx/mesher";
import { BONE, DARK, EYE, HOT_SKIN, LIT_SKIN, SKIN } from "./paints";

const moved = (outline: Outline, dx: number, dy: number): Outline =>
  outline.map(([x, y]) => [x + dx, y + dy]);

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

/** The ghost that cuts off the way home: a trident as wide as the corridor. */
export function warden(): BufferGeometry {
  const mesher = new Mesher();
  const prong: Outline = [
    [-0.48, -0.56],
    [-0.56, 0.3],
    [-0.26, 0.1],
  ];
  const yoke = mirrored([
    [-0.4, 0.06],
    [-0.56, 0.3],
    [0, 0.54],
  ]);
  const spike = mirrored([
    [0, -0.6],
    [-0.13, 0.1],
  ]);
  for (const piece of [prong, flipped(prong), yoke, spike]) shard(mesher, piece, 0.15, HOT_SKIN);
  return mesher
    .loft(
      polygon(4, 0.22),
      [
        [0.04, 1, DARK],
        [0.24, 0.62, DARK],
      ],
      EYE,
      0,
      0.22,
    )
    .build();
}
