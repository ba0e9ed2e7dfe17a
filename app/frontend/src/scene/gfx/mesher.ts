import { BufferGeometry, Float32BufferAttribute, Vector3 } from "three";
import { TURN } from "../motion";
import type { Rgb } from "../palette";

/** East, up, south, in tiles. */
export type Point = readonly [number, number, number];

/** A shape seen from above, anticlockwise on the screen, as east and south offsets. */
export type Outline = readonly (readonly [number, number])[];

export interface Paint {
  color: Rgb;
  /** How much of an instance's own colour it takes, from 0 to 1. */
  tint?: number;
  /** How far it ignores the lighting, from 0 to 1. */
  glow?: number;
}

/** A cross-section of a loft. Its paint covers the band below it. */
export type Level = readonly [height: number, scale: number, paint: Paint];

/** A regular polygon with a corner to the north. */
export function polygon(sides: number, radius: number): Outline {
  return Array.from({ length: sides }, (_, i) => {
    const angle = (i / sides) * TURN;
    return [-Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
}

export function rectangle(width: number, depth = width): Outline {
  const [x, y] = [width / 2, depth / 2];
  return [
    [-x, -y],
    [-x, y],
    [x, y],
    [x, -y],
  ];
}

/** Completes a symmetric outline from its west half, given from north to south. */
export function mirrored(west: Outline): Outline {
  const east = west.filter(([x]) => x !== 0).map(([x, y]) => [-x, y] as const);
  return [...west, ...east.reverse()];
}

export function rotated(outline: Outline, bearing: number): Outline {
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  return outline.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

/** Collects flat-shaded, painted faces into one geometry. */
export class Mesher {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colors: number[] = [];
  private readonly finishes: number[] = [];
  private readonly indices: number[] = [];

  /** Leaves out faces whose normal points further north than `northmost`, from 0 to 1. */
  constructor(private readonly northmost = Infinity) {}

  /** A face that fans out from its first corner, anticlockwise from outside. */
  face(corners: readonly Point[], paint: Paint): this {
    const points = corners.map((corner) => new Vector3(...corner));
    const normal = new Vector3();
    points.forEach((point, i) => normal.add(point.clone().cross(points.at(i - 1) ?? point)));
    normal.negate().normalize();
    if (-normal.z > this.northmost) return this;

    const first = this.positions.length / 3;
    corners.forEach((corner, i) => {
      this.positions.push(...corner);
      this.normals.push(normal.x, normal.y, normal.z);
      this.colors.push(...paint.color);
      this.finishes.push(paint.tint ?? 0, paint.glow ?? 0);
      if (i >= 2) this.indices.push(first, first + i - 1, first + i);
    });
    return this;
  }

  /** Joins scaled copies of a convex outline, bottom to top, and caps the last unless it is open. */
  loft(outline: Outline, levels: readonly Level[], cap: Paint | null, x = 0, y = 0): this {
    let below: Point[] = [];
    for (const [height, scale, paint] of levels) {
      const ring = outline.map(([dx, dy]): Point => [x + dx * scale, height, y + dy * scale]);
      this.band(below, ring, () => paint);
      below = ring;
    }
    return cap ? this.face(below, cap) : this;
  }

  /** Joins two rings corner for corner. Side `i` ends at corner `i`, and is left out if unpainted. */
  band(
    below: readonly Point[],
    above: readonly Point[],
    paintOf: (side: number) => Paint | null,
  ): this {
    below.forEach((corner, i) => {
      const [previous, upper, upperPrevious] = [below.at(i - 1), above[i], above.at(i - 1)];
      const paint = paintOf(i);
      if (paint && previous && upper && upperPrevious) {
        this.face([previous, corner, upper, upperPrevious], paint);
      }
    });
    return this;
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.normals, 3))
      .setAttribute("paint", new Float32BufferAttribute(this.colors, 3))
      .setAttribute("finish", new Float32BufferAttribute(this.finishes, 2));
  }
}
