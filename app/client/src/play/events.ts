import { Life, Status, type Match } from "../generated/game";
import { middleOfPoint } from "../rules";
import type { Frame, GameEvent } from "./frame";

/** What the chain confirmed between two states. `shown` says where things were last seen. */
export function confirmedEvents(before: Match, after: Match, shown: Frame): GameEvent[] {
  if (before === after || after.status === Status.Finished) return [];
  const events: GameEvent[] = [];
  for (const [seat, now] of after.live.seats.slice(0, after.seated).entries()) {
    const was = before.live.seats[seat];
    const at = middleOfPoint(now.position);
    if (!was || was.life === Life.Empty) {
      events.push({ kind: "join", seat, at });
      continue;
    }
    const gained =
      (after.standings[seat]?.coinsSaved ?? 0) - (before.standings[seat]?.coinsSaved ?? 0);
    if (gained > 0) events.push({ kind: "bank", seat, at, gained });
    if (now.deaths > was.deaths) {
      const { x, y } = shown.players[seat] ?? at;
      events.push({ kind: "death", seat, at: { x, y }, lost: was.carried });
    }
    if (now.life === Life.Left && was.life !== Life.Left) events.push({ kind: "leave", seat, at });
    else if (was.life === Life.Dead && now.life !== Life.Dead)
      events.push({ kind: "respawn", seat, at });
  }
  for (const [index, { returnsAt, taker }] of after.live.cubes.entries()) {
    const at = shown.cubes[index];
    const isNew = returnsAt > (before.live.cubes[index]?.returnsAt ?? 0);
    if (at && isNew && taker < after.seated) events.push({ kind: "power", seat: taker, at });
  }
  for (const [ghost, returnsAt] of after.live.ghostsReturnAt.entries()) {
    const at = shown.ghosts[ghost];
    if (at && returnsAt > (before.live.ghostsReturnAt[ghost] ?? 0)) {
      events.push({ kind: "ghostEaten", ghost, at });
    }
  }
  return events;
}

/** What shows in the frames themselves: the passing of time, and predicted pickups. */
export function shownEvents(before: Frame, after: Frame): GameEvent[] {
  const events: GameEvent[] = [];
  const hasEnded = ({ stage }: Frame): boolean => stage === "over" || stage === "finished";
  if (after.stage === "playing" && before.stage !== "playing") events.push({ kind: "start" });
  if (hasEnded(after) && !hasEnded(before)) events.push({ kind: "end" });

  const seat = after.focus?.seat;
  if (seat === undefined || seat !== before.focus?.seat) return events;
  const [was, now] = [before.players[seat], after.players[seat]];
  if (!was || !now) return events;
  const at = { x: now.x, y: now.y };
  if (now.carried > was.carried) events.push({ kind: "pickup", seat, at, carried: now.carried });
  if (before.focus.lockMs > 0 && after.focus?.lockMs === 0)
    events.push({ kind: "unlock", seat, at });
  return events;
}
