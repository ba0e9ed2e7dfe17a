import type { Action, Holds } from "./holds";

/** By position, so that WASD is the same four keys on every layout. */
const KEYS: Record<string, Action> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
  ShiftLeft: "sprint",
  ShiftRight: "sprint",
};

const FIELDS = new Set(["INPUT", "SELECT", "TEXTAREA"]);

function isTyping({ target }: KeyboardEvent): boolean {
  const { tagName = "", isContentEditable = false } = target as Partial<HTMLElement>;
  return isContentEditable || FIELDS.has(tagName);
}

export function listenToKeyboard(page: Window, holds: Holds, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    // macOS reports no key-up for anything released while Command is down.
    if (event.key === "Meta") for (const code of Object.keys(KEYS)) holds.set(code, null);
    const action = KEYS[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    event.preventDefault();
    holds.set(event.code, action);
  }

  function release(event: KeyboardEvent): void {
    holds.set(event.code, null);
    // With both Shift keys down, Windows reports only the last one to come up.
    if (event.key === "Shift" && !event.shiftKey) {
      holds.set("ShiftLeft", null);
      holds.set("ShiftRight", null);
    }
  }

  page.addEventListener("keydown", press, { signal });
  page.addEventListener("keyup", release, { signal });
}
