import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FILE_OR_DIFF = /`((?:libs|app)\/[^`]+\.\w+)`|```diff\n([^]*?)```/g;

test("each diff in the guide to adding a rule fits one place in its file", () => {
  let file = "";
  for (const [, named, diff] of readFileSync("docs/adding-a-rule.md", "utf8").matchAll(
    FILE_OR_DIFF,
  )) {
    file = named ?? file;
    if (!diff) continue;
    const before = diff.replace(/^\+.*\n/gm, "").replace(/^[ -]/gm, "");
    expect(readFileSync(file, "utf8").split(before), `${file}:\n${diff}`).toHaveLength(2);
  }
  expect(file).not.toBe("");
});
