import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readFromL1 } from "@cube3d/client";
import type { Address } from "@solana/kit";
import manifest from "../../app/client/package.json";
import { startLocalnet } from "../support/localnet";
import { emptyFolder, shell } from "./shell";

const OFFSET = 140;
const folder = emptyFolder();
const installed = join(folder, "node_modules/@cube3d/client");
afterAll(() => rmSync(folder, { recursive: true }));

test("the packed client installs in an empty folder", async () => {
  await shell(`npm pack --workspace app/client --pack-destination "${folder}"`, ".");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const kit = `@solana/kit@${manifest.dependencies["@solana/kit"]}`;
  await shell(`npm install --prefer-offline --no-audit --no-fund ./*.tgz ${kit}`, folder);
  copyFileSync(join(installed, "examples/play.js"), join(folder, "play.js"));
  expect(readFileSync(join(installed, "README.md"), "utf8")).toContain("examples/play.js");
});

test("its example plays a match", async () => {
  const net = await startLocalnet({ offset: OFFSET });
  onTestFinished(net.stop);

  const output = await shell(`node play.js ${OFFSET}`, folder);
  const [, match, saved] = output.match(/Match (\w+) is on L1, with ([1-9]\d*) coins saved/)!;
  expect(await readFromL1(net.chains, match as Address)).toMatchObject({
    isSaved: true,
    standings: [{ saved: Number(saved) }],
  });
});

test("its types accept the example, and refuse a mistake", async () => {
  const mistake = readFileSync(join(folder, "play.js"), "utf8").replace('"right"', '"east"');
  writeFileSync(join(folder, "mistake.js"), mistake);
  const options = "--noEmit --checkJs --strict --skipLibCheck --module nodenext --types node";
  const tsc = `"${resolve("node_modules/.bin/tsc")}" --typeRoots "${resolve("node_modules/@types")}"`;

  const errors = await shell(`! ${tsc} ${options} play.js mistake.js`, folder);
  expect(errors.match(/^\S+(?=\(\d)/gm)).toEqual(["mistake.js"]);
  expect(errors).toContain('"east"');
});
