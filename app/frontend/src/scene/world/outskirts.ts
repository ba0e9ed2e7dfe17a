import { type Mesher, type Paint, rectangle } from "../gfx/mesher";
import { noise } from "../motion";
import { rgb } from "../palette";
import type { Layout } from "./layout";

const STONE = rgb("#34377e");
const BLOCK = 3;
const ROWS = 4;

/** The maze is the top of a mesa: a plinth, then blocks that step down into the dark. */
export function buildOutskirts(mesher: Mesher, { size }: Layout): void {
  const middle = size / 2;
  const plinth: Paint = { color: STONE };
  mesher.loft(
    rectangle(size),
    [
      [-3, 1.012, plinth],
      [-0.1, 1.012, plinth],
      [0, 1, { color: rgb("#8a78b8") }],
    ],
    null,
    middle,
    middle,
  );

  const inner = Math.round(middle / BLOCK) - 1;
  const outer = inner + ROWS;
  for (let row = outer; row >= -outer; row--) {
    for (let column = -outer; column <= outer; column++) {
      const [east, south] = [Math.abs(column) - inner, Math.abs(row) - inner];
      if (east <= 0 && south <= 0) continue;
      const distance = Math.hypot(Math.max(east, 0), Math.max(south, 0));
      const depth = distance * 0.7 + noise(column, row) * 1.7;
      if (depth > 4.4) continue;
      const paint: Paint = { color: STONE };
      mesher.loft(
        rectangle(BLOCK - 0.14),
        [
          [-5, 1, paint],
          [-depth, 1, paint],
        ],
        paint,
        middle + column * BLOCK,
        middle + row * BLOCK,
      );
    }
  }
}
