import type { Heading } from "@cube3d/client";
import type { Holds } from "./holds";

const SWIPE = "swipe";
/** CSS pixels that a finger must travel for a swipe. Anything less is a tap. */
const SWIPE_PIXELS = 18;

function headingOf(right: number, down: number): Heading {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** A swipe holds its direction until the next one, with or without lifting the finger. A tap stops. */
export function listenToTouch(surface: HTMLElement, holds: Holds, signal: AbortSignal): void {
  let finger: { id: number; x: number; y: number; swiped: boolean } | null = null;

  function press(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    finger = { id: event.pointerId, x: event.clientX, y: event.clientY, swiped: false };
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (finger?.id !== pointerId) return;
    const [right, down] = [clientX - finger.x, clientY - finger.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    holds.set(SWIPE, headingOf(right, down));
    finger = { id: pointerId, x: clientX, y: clientY, swiped: true };
  }

  function lift(event: PointerEvent): void {
    drag(event);
    if (finger?.id !== event.pointerId) return;
    if (!finger.swiped) holds.set(SWIPE, null);
    finger = null;
  }

  // Otherwise the browser takes a swipe for a scroll, and cancels the pointer.
  const { touchAction } = surface.style;
  surface.style.touchAction = "none";
  signal.addEventListener("abort", () => (surface.style.touchAction = touchAction));
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("pointermove", drag, { signal });
  surface.addEventListener("pointerup", lift, { signal });
}
