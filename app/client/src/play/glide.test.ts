import { expect, test } from "vitest";
import { Glide } from "./glide";

test("a step shows at once, and is complete after its duration", () => {
  const glide = new Glide();
  glide.follow({ x: 1, y: 1 }, 0, 50);
  expect(glide.follow({ x: 2, y: 1 }, 10, 50)).toEqual({ x: 1.2, y: 1 });
  expect(glide.follow({ x: 2, y: 1 }, 60, 50)).toEqual({ x: 2, y: 1 });
});

test("a correction blends from where the player is shown", () => {
  const glide = new Glide();
  glide.follow({ x: 1, y: 1 }, 0, 100);
  glide.follow({ x: 3, y: 1 }, 50, 100);
  expect(glide.follow({ x: 1, y: 1 }, 100, 100)).toEqual({ x: 1.5, y: 1 });
});

test("a respawn does not glide through walls", () => {
  const glide = new Glide();
  glide.follow({ x: 1, y: 1 }, 0, 50);
  expect(glide.follow({ x: 14, y: 14 }, 1, 50)).toEqual({ x: 14, y: 14 });
});
