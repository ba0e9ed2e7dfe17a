import type { Frame, PlayerFrame } from "@cube3d/client";
import type { ReactNode } from "react";

/** A public match sets its start long ahead; only the last of that wait is counted aloud. */
export const COUNTDOWN_MS = 3500;

interface AnnouncementProps {
  frame: Frame;
  player: PlayerFrame | null | undefined;
}

function wordsFor({ frame, player }: AnnouncementProps): [string, string, string?] | undefined {
  const { stage, startsInMs } = frame;
  if (stage === "over" || stage === "finished") return ["Match over", "Saving the result…"];
  if (stage === "countdown" && startsInMs !== null && startsInMs <= COUNTDOWN_MS) {
    return [String(Math.ceil(startsInMs / 1000)), "Only banked coins count", "text-gold text-9xl!"];
  }
  if (player?.life !== "dead") return undefined;
  const seconds = Math.max(1, Math.ceil(player.respawnMs / 1000));
  return ["Caught!", `Saved coins are safe. Back in ${seconds}`, "text-danger"];
}

/** The large words in the middle, for the moments when nobody needs to see the maze. */
export function Announcement(props: AnnouncementProps): ReactNode {
  const [headline, detail, style = ""] = wordsFor(props) ?? [];
  return (
    <div role="status" className="outlined absolute inset-x-0 top-[28%] text-center">
      <p
        key={headline}
        className={`animate-pop text-5xl font-black uppercase roomy:text-7xl ${style}`}
      >
        {headline}
      </p>
      {detail && (
        <p className="glass mx-auto mt-2 w-fit px-3 py-1 font-bold roomy:text-xl">{detail}</p>
      )}
    </div>
  );
}
