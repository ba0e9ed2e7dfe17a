import type { Player } from "@cube3d/client";
import type { Address } from "@solana/kit";
import { useEffect, useMemo } from "react";
import { hostMatch } from "../match/host";
import { useApp } from "../shell/context";
import { Bots } from "./bots";

/** A newcomer has someone to beat, and someone to learn from. */
const PRACTICE_LEVELS = ["easy", "easy", "medium"] as const;

/** Created by `hostPractice`, and not yet begun. */
const practices = new Set<Address>();

/** As `hostMatch`, but three bots join and the match starts as soon as the host is seated. */
export async function hostPractice(...args: Parameters<typeof hostMatch>): Promise<void> {
  practices.add(await hostMatch(...args));
}

/** Runs this player's bots for as long as the component is there. */
export function useBots(player: Player): Bots {
  const { network } = useApp().chains;
  const bots = useMemo(() => new Bots(network, player), [network, player]);
  useEffect(() => {
    bots.resume();
    if (practices.delete(player.address)) {
      for (const level of PRACTICE_LEVELS) bots.add(level);
      // If this fails, the waiting room stays, with its own button.
      player.start().catch(() => undefined);
    }
    return () => bots.stop();
  }, [bots, player]);
  return bots;
}
