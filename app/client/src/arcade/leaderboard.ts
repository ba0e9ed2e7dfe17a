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
    const inLeague = { offset: leagueAt, bytes: arcade.getLeagueEncoder().encode(league) };
    const slice = { offset: recordAt, length: records.fixedSize };
    const found = await searchOwn(chains, arcade.PROFILE_DISCRIMINATOR, inLeague, slice);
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
  return (await chains.l1.read(best)).flatMap((account) => decodeProfile(account) ?? []);
}
