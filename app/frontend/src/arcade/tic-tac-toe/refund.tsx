import type { Address } from "@solana/kit";
import { useMemo, type ReactNode } from "react";
import { useApp } from "../../shell/context";
import { Icon } from "../../ui/icon";
import { Busy } from "../../ui/problem";
import { useTask } from "../../ui/use-task";
import { releaseGame } from "./kept-games";
import { findKept } from "./seat";

/** Closes a game that is over, and returns what its session key holds. */
export function Refund({ game, afterMs }: { game: Address; afterMs: number }): ReactNode {
  const { chains, wallet } = useApp();
  const kept = useMemo(() => wallet && findKept(chains, game, wallet.address), [wallet]);
  const { value: isBack, error } = useTask(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, afterMs));
      signal.throwIfAborted();
      return kept && releaseGame(chains, kept);
    },
    [kept],
  );
  if (!kept) return null;
  if (isBack === undefined && !error) return <Busy>Returning your deposit…</Busy>;
  return (
    <p role="status" className="flex items-center gap-3 text-dim">
      <Icon name={isBack ? "check" : "warning"} className="text-safe" />
      {isBack ? "Your deposit is back in your wallet." : "Your deposit returns on a later visit."}
    </p>
  );
}
