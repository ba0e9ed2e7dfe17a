import { Playback, type Replay } from "@cube3d/client";
import { useMemo, type ReactNode } from "react";
import { Standings, verdict } from "../match/standings";
import { Link } from "../shell/link";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { MatchView } from "../view/match-view";
import { download } from "./files";
import { Transport } from "./transport";
import { Verdict } from "./verdict";

/** Plays a replay, with its verdict always in sight. */
export function Theatre({ replay }: { replay: Replay }): ReactNode {
  const playback = useMemo(() => new Playback(replay), [replay]);
  const follow = (seat: number): void => {
    playback.followed = seat === playback.followed ? null : seat;
  };
  return (
    <MatchView source={playback} onPickSeat={follow}>
      {() => (
        <div
          className={`absolute inset-0 flex flex-col items-center justify-end gap-2 p-2 ${playback.hasEnded ? "pointer-events-auto bg-night" : ""}`}
        >
          {playback.hasEnded && (
            <Panel
              title={verdict(replay.standings, undefined)}
              caption="End of the replay"
              className="my-auto max-w-md overflow-y-auto"
            >
              <Standings standings={replay.standings} own={undefined} />
            </Panel>
          )}
          <div className="glass pointer-events-auto flex w-full max-w-2xl flex-col gap-1 p-2 text-sm">
            <div className="px-1 text-xs select-text">
              <Verdict replay={replay} />
            </div>
            <Transport playback={playback}>
              <Button onClick={() => download(replay)}>Save</Button>
              <Link to={{}} tone="plain">
                Home
              </Link>
            </Transport>
          </div>
        </div>
      )}
    </MatchView>
  );
}
