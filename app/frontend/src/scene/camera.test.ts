import type { Vector } from "@cube3d/client";
import { describe, expect, test } from "vitest";
import { Camera } from "./camera";

const SIZE = 29;
const STILL = { elapsed: 0, idle: 0, reducedMotion: true, magnify: 1 };

const grid = (values: number[]): Vector[] => values.flatMap((x) => values.map((y) => ({ x, y })));

describe.each([
  [1280, 720],
  [390, 844],
  [844, 390],
  [800, 800],
  [3440, 1440],
])("at %i x %i", (width, height) => {
  function aimedAt(target?: Vector, shake = 0): Camera {
    const camera = new Camera(SIZE);
    camera.resize(width, height);
    camera.update(target, shake, STILL);
    return camera;
  }

  test("the overview holds the whole maze", () => {
    const camera = aimedAt();
    expect(grid([0, SIZE]).filter((corner) => !camera.project(corner, 0.5).visible)).toEqual([]);
  });

  test("a followed player sees five tiles down every corridor", () => {
    for (const player of grid([1.5, 7.5, 14.5, 21.5, 27.5])) {
      const camera = aimedAt(player);
      const hidden = [-5, 5]
        .flatMap((d) => [
          { ...player, x: player.x + d },
          { ...player, y: player.y + d },
        ])
        .filter(({ x, y }) => Math.min(x, y) > 1 && Math.max(x, y) < SIZE - 1)
        .filter((spot) => !camera.project(spot, 0).visible);
      expect(hidden).toEqual([]);
    }
  });

  test("nothing on the screen is culled", () => {
    const camera = aimedAt({ x: 9, y: 20 });
    const tiles = grid(Array.from({ length: SIZE }, (_, i) => i + 0.5));
    expect(tiles.filter((tile) => camera.project(tile, 0).visible && !camera.sees(tile))).toEqual(
      [],
    );
  });

  test("reduced motion does not shake", () => {
    const player = { x: 9, y: 9 };
    expect(aimedAt(player, 1).project(player, 0)).toEqual(aimedAt(player).project(player, 0));
  });
});
