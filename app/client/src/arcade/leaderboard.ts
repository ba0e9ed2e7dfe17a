import type { Address } from "@solana/kit";
import type { Chains } from "../chain/chains";
import * as arcade from "../generated/arcade";
import { decodeProfile } from "./profile";
import { offsetOf, searchOwn } from "./reading";

export const LEADERBOARD_SIZE = 20;

/**
 * By most wins, then fewest losses, then best score. It asks for one league at a time from the
 * top, for records alone, and reads whole only the profiles that it returns.
 */
export async function readLeaderboard(chains: Chains): Promise<arcade.Profile[]> {
  const [codec, records] = [arcade.getProfileCodec(), arcade.getRecordDecoder()];
  const leagueAt = offsetOf(codec, (blank) => (blank.league = arcade.League.Winless));
  const recordAt = offsetOf(codec, (blank) => (blank.record.wins = 1));

  let ranked: (arcade.Record & { address: Address })[] = [];
  const { Diamond, Gold, Silver, Bronze, Winless } = arcade.League;
  for (const league of [Diamond, Gold, Silver, Bronze, Winless]) {
    const found = await searchOwn(chains, {
      discriminator: arcade.PROFILE_DISCRIMINATOR,
      where: [leagueAt, arcade.getLeagueEncoder().encode(league)],
      slice: { offset: recordAt, length: records.fixedSize },
    });
    ranked = ranked.concat(
      found.map(({ address, data }) => ({ ...records.decode(data), address })),
    );
    if (ranked.length >= LEADERBOARD_SIZE) break;
  }
  ranked.sort(
    (a, b) =>
      b.wins - a.wins ||
      a.losses - b.losses ||
      b.bestScore - a.bestScore ||
      (a.address < b.address ? -1 : 1),
  );
  const best = ranked.slice(0, LEADERBOARD_SIZE).map(({ address }) => address);
  const accounts = best.length > 0 ? await chains.l1.read(best) : [];
  return accounts.flatMap((account) => decodeProfile(account) ?? []);
}
