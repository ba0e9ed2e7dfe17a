import { bestMatch, readLobby, type Region, type RulesetName } from "@cube3d/client";
import { hostPractice } from "../bots";
import { hostMatch } from "../match/host";
import type { AppState } from "../shell/context";
import { navigate } from "../shell/route";

export interface Wish {
  ruleset: RulesetName;
  ranked: boolean;
  region: Region | undefined;
}

/** Joins the best public match of that kind, or opens one. On a local chain, bots fill practice. */
export async function playNow(app: AppState, wish: Wish): Promise<void> {
  if (!app.wallet) throw new Error("Connect a wallet first.");
  const best = bestMatch(await readLobby(app.chains), app.wallet.address, wish);
  if (best) {
    navigate({ match: best.address });
    return;
  }
  const hasBots = !wish.ranked && app.chains.network.name === "local";
  await (hasBots ? hostPractice : hostMatch)(app, { ...wish, public: true });
}
