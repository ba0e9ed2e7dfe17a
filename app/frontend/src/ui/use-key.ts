import { useEffect, useEffectEvent } from "react";

/** A key that works anywhere but in a text field or a dialog. */
export function useKey(key: string, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      const isTaken = event.target instanceof Element && event.target.closest("input, dialog");
      if (event.key.toLowerCase() !== key || !isPlain || isTaken) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [key]);
}
