import type { Controls } from "@cube3d/client";
import { Gamepads } from "./gamepad";
import { Holds } from "./holds";
import { listenToKeyboard } from "./keyboard";
import { listenToTouch } from "./touch";

export interface Input {
  /** Call it once a frame: a press shorter than that is reported to one call only. */
  read(): Controls;
  /** For a sprint button on the screen. */
  setSprint(held: boolean): void;
  /** Lets go of everything, such as a swipe that should not outlive its player. */
  release(): void;
  dispose(): void;
}

/** Merges the keyboard, gamepads and swipes on `surface`. It takes the arrow keys until disposed. */
export function createInput(surface: HTMLElement): Input {
  const holds = new Holds();
  const gamepads = new Gamepads();
  const listeners = new AbortController();
  const { signal } = listeners;
  const release = (): void => holds.clear();

  listenToKeyboard(window, holds, signal);
  listenToTouch(surface, holds, signal);
  window.addEventListener("blur", release, { signal });
  document.addEventListener("visibilitychange", release, { signal });

  return {
    read() {
      // Some browsers offer no gamepads to a page served over plain HTTP, as a friend's local game is.
      const listening = "getGamepads" in navigator && document.hasFocus() && !document.hidden;
      gamepads.poll(listening ? navigator.getGamepads() : [], holds);
      return holds.read();
    },
    setSprint: (held) => holds.set("button", held ? "sprint" : null),
    release,
    dispose: () => listeners.abort(),
  };
}
