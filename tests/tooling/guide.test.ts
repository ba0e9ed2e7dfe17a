import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FILE_OR_DIFF = /`((?:libs|app)\/[^`]+\.\w+)`|```diff\n([^]*?)```/g;

test("each diff in the guide to adding a rule fits one place in its file", () => {
  const guide = readFileSync("docs/adding-a-rule.md", "utf8");
  let file = "";
  for (const [, named, diff] of guide.matchAll(FILE_OR_DIFF)) {
    file = named ?? file;
    if (!diff) continue;
    const placesWithout = (lines: RegExp) =>
      readFileSync(file, "utf8").split(diff.replace(lines, "").replace(/^./gm, "")).length - 1;
    // A reader may have applied it already.
    expect([placesWithout(/^\+.*\n/gm), placesWithout(/^-.*\n/gm)], diff).toContain(1);
  }
  expect(file).not.toBe("");
});
