import { findAddress } from "@cube3d/client";
import type { Address } from "@solana/kit";
import { useState, type ReactNode } from "react";
import { useApp } from "../shell/context";
import { Link } from "../shell/link";
import { Screen, Stopped } from "../shell/screen";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { useTask } from "../ui/use-task";
import { replayOf } from "./files";
import { OpenFile } from "./open-file";
import { Progress } from "./progress";
import { Theatre } from "./theatre";

/** `source` is a match's address, or "file" to ask for one. */
export default function ReplayScreen({ source }: { source: string }): ReactNode {
  const address = findAddress(source);
  if (address) return <FromRollup key={address} address={address} />;
  if (source === "file") return <OpenFile />;
  return <Stopped title="Broken link" error="This link names no match. Ask for it again." />;
}

function FromRollup({ address }: { address: Address }): ReactNode {
  const { chains } = useApp();
  const [fraction, onProgress] = useState(0);
  const fetched = useTask((signal) => replayOf(chains, address, { onProgress, signal }), []);
  if (fetched.value) return <Theatre replay={fetched.value} />;
  if (fetched.error) {
    return (
      <Stopped title="The replay cannot be fetched" error={fetched.error}>
        <Button onClick={fetched.retry}>Try again</Button>
        <Link to={{ watch: address }} tone="plain">
          See the match
        </Link>
      </Stopped>
    );
  }
  return (
    <Screen>
      <Panel title="Fetching the replay">
        <Progress fraction={fraction} />
      </Panel>
    </Screen>
  );
}
