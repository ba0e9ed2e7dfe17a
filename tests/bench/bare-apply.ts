// The cheapest `apply` there is: one stock component, and a system that returns its arguments.

import { readFileSync } from "node:fs";
import * as kit from "@solana/kit";
import * as client from "@cube3d/client";
import { retry } from "../../app/client/src/wait";
import * as world from "../../app/client/src/generated/world";
import { fundedWallet } from "../support/players";
import { answer, CHEATER } from "../vm/cheating/cheater";

const COUNTER = kit.address("AnKRsCyNN48ua73RYbNgDjLANEoUr9KxxiJA12rqNocs");
const LOADER = "BPFLoader2111111111111111111111111111111111";

async function load({ l1 }: client.Chains, id: kit.Address, name: string) {
  const data = readFileSync(`target/test-programs/${name}.so`, "hex");
  const params = [id, { data, owner: LOADER, executable: true, lamports: 1e10 }];
  const payload = { jsonrpc: "2.0", id: 1, method: "surfnet_setAccount", params };
  await kit.createDefaultRpcTransport({ url: l1.endpoint.http })({ payload });
}

export async function delegateCounter(chains: client.Chains, actor: client.Actor) {
  await Promise.all([load(chains, COUNTER, "counter"), load(chains, CHEATER, "cheater")]);
  const [payer, { entity }] = [await fundedWallet(chains), actor.player];
  const address = await client.derive(COUNTER, client.bytesOf(entity));
  const [counter, authority] = [{ program: COUNTER, address }, client.PROGRAMS.world];
  const accounts = { payer, data: address, entity, componentProgram: COUNTER, authority };
  await chains.l1.send(payer, [
    world.getInitializeComponentInstruction(accounts),
    await client.delegate(payer, entity, counter, client.VALIDATORS.local),
  ]);

  const set = (count: number) => {
    const fields = [...kit.getU32Encoder().encode(count), ...client.bytesOf(authority)];
    return answer(actor, counter, Uint8Array.from(fields));
  };
  const warmUp = () => chains.rollup("local").send(actor.key, [set(0)]);
  await retry(warmUp, { forMs: 20_000, on: () => true });
  return { address, set };
}
