import * as client from "@cube3d/client";
import { cutPlayerState } from "../../app/client/src/programs/layout";

/** Steps that the rollup showed as taken before `fault`, and no longer has after it. */
export async function countLostSteps(
  chains: client.Chains,
  players: client.Player[],
  fault: () => Promise<void>,
) {
  const addresses = players.map(({ seating }) => seating.player.state.address);
  const readSequences = async () =>
    (await chains.rollup("local").read(addresses)).map(
      (account) =>
        client.accounts.getPaceDecoder().decode(cutPlayerState(account!.data).state).lastSequence,
    );
  const before = await readSequences();
  await fault();
  const after = await readSequences();
  return before.reduce((lost, seq, index) => lost + Math.max(0, seq - after[index]!), 0);
}
