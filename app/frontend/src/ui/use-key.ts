import { useEffect, useEffectEvent } from "react";

/** A key that works anywhere, except in an input or while a dialog is open. */
export function useKey(key: string, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      // A dialog loses the focus when its focused button is disabled, and must still get Escape.
      const isTaken = event.target instanceof HTMLInputElement || document.querySelector("dialog");
      if (event.key.toLowerCase() !== key || !isPlain || isTaken) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [key]);
}
