import { fetchReplay, openReplay } from "@cube3d/client";
import type { Chains, FetchOptions, Replay } from "@cube3d/client";
import type { Address } from "@solana/kit";

/** Saving a replay and then watching it reads the history once. */
let lastFetched: Replay | undefined;

export async function replayOf(
  chains: Chains,
  match: Address,
  options: FetchOptions,
): Promise<Replay> {
  if (lastFetched?.address === match) return lastFetched;
  return (lastFetched = await openReplay(await fetchReplay(chains, match, options)));
}

export function download({ file, address }: Replay): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `cube3d-${address.slice(0, 8)}.replay`;
  link.click();
  URL.revokeObjectURL(link.href);
}
