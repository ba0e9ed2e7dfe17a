import { Outcome, readProfiles, type Chains, type TicTacToe } from "@cube3d/client";

/**
 * Anyone may close a finished game, even before its last move has been seen. The result is then
 * in the creator's profile. Undefined if it is not, as when the game was cancelled.
 */
export async function recallResult(
  chains: Chains,
  seen: TicTacToe,
): Promise<TicTacToe | undefined> {
  const [creator] = await readProfiles(chains, [seen.players.X.wallet]);
  const past = creator?.history.find(({ gameId }) => gameId === seen.id);
  if (!past) return undefined;
  if (past.outcome === Outcome.Tie) return { ...seen, status: "tie" };
  return { ...seen, status: "won", winner: past.outcome === Outcome.Win ? "X" : "O" };
}
