// Plays a match on the chains of `cargo xtask localnet`: node play.js [PORT_OFFSET]
import { setTimeout as sleep } from "node:timers/promises";
import { connect, join, localNetwork, play, reclaim, saveMatch } from "@cube3d/client";
import { ticketToHost } from "@cube3d/client";
import { generateKeyPairSigner } from "@solana/kit";

const chains = await connect(localNetwork(Number(process.argv[2] ?? 0)));
const wallet = await generateKeyPairSigner();
await chains.fund(wallet.address);

// The ticket holds the session key. Whoever keeps it can resume the seat and reclaim the rent.
const ticket = await ticketToHost(wallet.address, { ruleset: "blitz" });
const player = await play(chains, await join(chains, ticket, { wallet }));
await player.start();

// Out of the left door for a coin, and back into the house to bank it.
const me = () => player.frame().players[player.seat];
while (!me()?.saved) {
  player.setControls({ held: [me()?.carried ? "right" : "left"], sprint: false });
  await sleep(20);
}
await player.leave();
await player.finished;
player.close();

const { standings } = await saveMatch(chains, ticket.match);
await reclaim(chains, ticket);
console.log(`Match ${ticket.match} is on L1, with ${standings[0]?.saved} coins saved`);
