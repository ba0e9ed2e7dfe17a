import { startReferee, type Counts } from "../vm/conformance/referee";

/** Matches are short so that there can be many. The conformance test plays long ones. */
const SECONDS_OF_PLAY = 3;
const STATE_EVERY = 16;

/**
 * Plays the seeds from `seed` on with the built programs in the VM, each with a cheat among its
 * players. Throws unless every error, log and result equals the native rules'.
 */
export async function soakVm(seed: number, matches: number): Promise<Counts> {
  const referee = await startReferee(STATE_EVERY);
  for (let played = 0; played < matches; played++) {
    await referee.play(seed + played, SECONDS_OF_PLAY);
  }
  return referee.counts;
}
