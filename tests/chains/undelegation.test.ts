import { createHash } from "node:crypto";
import {
  createKeyPairSignerFromPrivateKeyBytes,
  generateKeyPairSigner,
  type ReadonlyUint8Array,
} from "@solana/kit";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  bytesOf,
  componentsOf,
  destroy,
  join,
  movePlayer,
  play,
  reclaim,
  saveMatch,
  ticketToHost,
  ticketToJoin,
  undelegate,
  type Seating,
} from "@cube3d/client";
import { startLocalnet, type Localnet } from "../support/localnet";
import { bankSomething, playing } from "../support/pilot";
import { guest, host } from "../support/players";

let net: Localnet;
beforeAll(async () => {
  net = await startLocalnet();
});
afterAll(() => net.stop());

test("nobody can take a component off the rollup in mid-match but its own player", async () => {
  const { chains } = net;
  const rollup = chains.rollup("local");
  const victim = await host(chains, { ruleset: "classic" });
  const rival = await guest(chains, victim.ticket.match);
  const addresses = [victim.match, victim.player].flatMap(componentsOf).map((c) => c.address);
  const before = await rollup.read(addresses);

  for (const key of [rival.key, victim.key, await generateKeyPairSigner()]) {
    for (const component of componentsOf(victim.match)) {
      const attempt = rollup.send(key, [undelegate(key, component)]);
      await expect(attempt).rejects.toMatchObject({ name: "StillInPlay" });
    }
  }
  for (const component of componentsOf(victim.player)) {
    const attempt = rollup.send(rival.key, [undelegate(rival.key, component)]);
    await expect(attempt).rejects.toMatchObject({ name: "WrongAuthority" });
    const closing = destroy(rival.key, victim.player.entity, component, victim.key.address);
    await expect(chains.l1.send(rival.key, [closing])).rejects.toMatchObject({
      name: "WrongAccount",
    });
  }
  expect(await rollup.read(addresses)).toEqual(before);

  expect(await reclaim(chains, rival.ticket)).toMatchObject({ isComplete: true });
  await expect(rollup.send(rival.key, [movePlayer(rival, { steps: [] })])).rejects.toThrow();
  await rollup.send(victim.key, [movePlayer(victim, { steps: [] })]);
});

/** Seeded wallets whose zero bytes each split a run of the commit. */
async function* walletsWithZeros(counts: number[]) {
  let seed = 0;
  for (const count of counts) {
    for (;;) {
      const secret = createHash("sha256").update(`wallet ${seed++}`).digest();
      const wallet = await createKeyPairSignerFromPrivateKeyBytes(secret);
      const bytes = bytesOf(wallet.address);
      const zeros = bytes.filter((byte) => byte === 0).length;
      if (zeros !== count || bytes[0] === 0 || bytes[31] === 0) continue;
      yield wallet;
      break;
    }
  }
}

/** What a commit carries for an account: the changed bytes, and eight more for each run of them. */
function commitSize(before: ReadonlyUint8Array, after: ReadonlyUint8Array) {
  const changed = (at: number) => before[at] !== after[at];
  return before.reduce((size, _, at) => size + (changed(at) ? (changed(at - 1) ? 1 : 9) : 0), 0);
}

test("the worst ten-player result reaches L1", async () => {
  const { chains } = net;
  const seatings: Seating[] = [];
  for await (const wallet of walletsWithZeros([1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 0])) {
    await chains.fund(wallet.address);
    const [first] = seatings;
    // One bot sets a lone byte, and Classic leaves the start time as L1 has it: two more runs.
    const ticket = first
      ? ticketToJoin(wallet.address, first.ticket.match, { bot: seatings.length === 1 })
      : await ticketToHost(wallet.address, { ruleset: "classic" });
    const joining = join(chains, ticket, { wallet });
    const isOneTooMany = seatings.length === 9 && bytesOf(wallet.address).includes(0);
    if (isOneTooMany) await expect(joining).rejects.toMatchObject({ name: "ResultTooLarge" });
    else seatings.push(await joining);
  }
  const { match, ticket } = seatings[0]!;
  const [created] = await chains.l1.read([match.registry.address]);

  // A score below 256 has a zero byte too.
  const players = await Promise.all(seatings.map((seating) => play(chains, seating)));
  try {
    await Promise.all(players.map(playing));
    await Promise.all(players.map(bankSomething));
    await Promise.all(players.map((player) => player.leave()));
  } finally {
    for (const player of players) player.close();
  }

  const result = await saveMatch(chains, ticket.match);
  expect(result.isSaved).toBe(true);
  expect(result.standings.filter(({ saved }) => saved > 0)).toHaveLength(10);
  const [saved] = await chains.l1.read([match.registry.address]);
  expect(commitSize(created!.data, saved!.data)).toBeGreaterThanOrEqual(480);
});
