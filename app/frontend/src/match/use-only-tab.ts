import { useEffect, useState } from "react";

interface Claim {
  at: number;
  /** Settles a tie. */
  lot: number;
}

const newClaim = (): Claim => ({ at: Date.now(), lot: Math.random() });

/** The tab that asked last holds `name`: two that steered one seat would undo each other's steps. */
export function useOnlyTab(name: string): { isHeld: boolean; takeBack: () => void } {
  const [claim, setClaim] = useState<Claim | null>(newClaim);
  useEffect(() => {
    if (!claim) return;
    // Not Web Locks, which a page on plain HTTP lacks.
    const channel = new BroadcastChannel(`cube3d:${name}`);
    channel.onmessage = ({ data: rival }: MessageEvent<Claim>) => {
      if ((rival.at - claim.at || rival.lot - claim.lot) > 0) setClaim(null);
      else channel.postMessage(claim);
    };
    channel.postMessage(claim);
    return () => channel.close();
  }, [name, claim]);
  return { isHeld: claim !== null, takeBack: () => setClaim(newClaim()) };
}
