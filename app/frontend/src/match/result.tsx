import { readFromL1, saveMatch, type Chains, type MatchSummary, type Ticket } from "@cube3d/client";
import type { Address } from "@solana/kit";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { RankedResult } from "../arcade/match/ranked-result";
import { RematchButton } from "../arcade/match/rematch-button";
import { useApp } from "../shell/context";
import { Link } from "../shell/link";
import { Screen, Stopped } from "../shell/screen";
import { Button } from "../ui/button";
import { formatSol, RULESET_NAMES } from "../ui/format";
import { Icon } from "../ui/icon";
import { Actions, Panel } from "../ui/panel";
import { Busy } from "../ui/problem";
import { useTask } from "../ui/use-task";
import { release } from "./release";
import { Standings, verdict } from "./standings";

const ReplayActions = lazy(() => import("../replay/replay-actions"));

const POLL_MS = 500;

interface ResultProps {
  address: Address;
  /** Ours, if we played. */
  ticket?: Ticket | undefined;
  /** A spectator waits for a player to save the match, unless they ask to. */
  isWatching?: boolean;
}

async function awaitSaved(
  chains: Chains,
  match: Address,
  signal: AbortSignal,
): Promise<MatchSummary> {
  for (;;) {
    const summary = await readFromL1(chains, match);
    if (summary.isSaved) return summary;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    signal.throwIfAborted();
  }
}

/** Brings a finished match to L1, and shows what stands there. */
export function Result({ address, ticket, isWatching = false }: ResultProps): ReactNode {
  const { chains, wallet } = useApp();
  const [isSaving, setSaving] = useState(!isWatching);
  const {
    value: summary,
    error,
    retry,
  } = useTask(
    (signal) =>
      isSaving ? saveMatch(chains, address, { signal }) : awaitSaved(chains, address, signal),
    [isSaving],
  );
  if (error) {
    return (
      <Stopped title="The result is not saved yet" error={error}>
        <Button tone="primary" autoFocus onClick={retry}>
          Try again
        </Button>
      </Stopped>
    );
  }
  if (!summary) {
    return (
      <Screen>
        <Panel title="This match has finished">
          <Busy>
            {isSaving ? "Saving the result on Solana…" : "Waiting for a player to save it…"}
          </Busy>
          {!isSaving && <Button onClick={() => setSaving(true)}>Save it myself, for free</Button>}
        </Panel>
      </Screen>
    );
  }

  const own = ticket?.wallet ?? wallet?.address;
  return (
    <Screen>
      <Panel
        title={verdict(summary.standings, own)}
        caption={`${RULESET_NAMES[summary.ruleset]} · This match has finished`}
        className="[&_h2]:text-4xl [&_h2]:text-gold [&_h2]:uppercase"
      >
        <Standings standings={summary.standings} own={own} />
        <RankedResult summary={summary} own={own} />
        <div className="flex flex-col gap-1.5 text-sm text-dim">
          <p className="flex items-center gap-3">
            <Icon name="check" className="text-base text-safe" />
            Read from Solana, where it stays for good.
          </p>
          {ticket && <Refund ticket={ticket} />}
        </div>
        <Suspense>
          <ReplayActions address={address} />
        </Suspense>
        <Actions>
          <RematchButton summary={summary} />
          <Link to={{}} tone="plain">
            Home
          </Link>
        </Actions>
      </Panel>
    </Screen>
  );
}

function Refund({ ticket }: { ticket: Ticket }): ReactNode {
  const app = useApp();
  const { value, error } = useTask(() => release(app, ticket), [ticket]);
  if (!value && !error) return <Busy>Returning your deposit…</Busy>;
  return (
    <p role="status" className="flex items-center gap-3">
      <Icon name={value?.isComplete ? "check" : "warning"} className="text-base text-safe" />
      {value?.isComplete
        ? `Your deposit is back in your wallet${value.lamports > 0n ? `: ${formatSol(value.lamports)}` : ""}.`
        : "Part of your deposit is still tied up. It returns on a later visit."}
    </p>
  );
}
