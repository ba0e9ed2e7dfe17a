import type { Controls, Heading } from "@cube3d/client";

export type Action = Heading | "sprint";

interface Hold {
  source: string;
  action: Action;
  reported: boolean;
  released: boolean;
}

/** What every device is holding, oldest first. A source is one key, button, stick or finger. */
export class Holds {
  private holds: Hold[] = [];

  /** Makes a source hold an action, or nothing. Holding the same one again changes nothing. */
  set(source: string, action: Action | null): void {
    const current = this.holds.find((hold) => hold.source === source && !hold.released);
    if (current?.action === action) return;
    if (current) current.released = true;
    if (!action) return;
    // Keeps the list short on a screen where nothing reads it.
    this.holds = this.holds.filter((hold) => hold.source !== source || hold.action !== action);
    this.holds.push({ source, action, reported: false, released: false });
  }

  /** A hold that began and ended since the last read is reported once. */
  read(): Controls {
    const held: Heading[] = [];
    let sprint = false;
    for (const hold of this.holds) {
      if (hold.released && hold.reported) continue;
      hold.reported = true;
      if (hold.action === "sprint") {
        sprint = true;
        continue;
      }
      if (held.includes(hold.action)) held.splice(held.indexOf(hold.action), 1);
      held.push(hold.action);
    }
    return { held, sprint };
  }

  clear(): void {
    this.holds = [];
  }
}
