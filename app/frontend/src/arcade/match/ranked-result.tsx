import type { MatchSummary } from "@cube3d/client";
import type { Address } from "@solana/kit";
import { lazy, Suspense, type ReactNode } from "react";

const Settlement = lazy(() => import("./settlement"));

/** Adds the settlement to the result of a ranked match. */
export function RankedResult(props: {
  summary: MatchSummary;
  own: Address | undefined;
}): ReactNode {
  return <Suspense>{props.summary.ranked && <Settlement {...props} />}</Suspense>;
}
