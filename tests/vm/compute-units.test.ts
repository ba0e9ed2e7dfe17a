import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMITTED_TABLE, measureComputeUnits } from "../bench/compute-units";

/** Other program ids give other addresses and seeds, which move the figures a little. */
const TOLERANCE = 0.02;

test("compute units are as committed; if meant, run `cargo xtask bench compute --save`", async () => {
  const committed = JSON.parse(readFileSync(COMMITTED_TABLE, "utf8"));
  const measured = await measureComputeUnits();
  const settled = Object.entries(measured).map(([key, value]) => {
    const isClose = Math.abs(value / committed[key] - 1) <= TOLERANCE;
    return [key, isClose ? committed[key] : value];
  });
  expect(Object.fromEntries(settled)).toEqual(committed);
});
