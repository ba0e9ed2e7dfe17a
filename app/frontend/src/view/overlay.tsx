import type { ReactNode } from "react";

/** Holds a panel in the middle of the maze. A tall one scrolls clear of the buttons at either end. */
export function Overlay({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pointer-events-auto absolute inset-x-0 top-14 bottom-0 flex overflow-y-auto px-3 pb-18 select-text *:m-auto">
      {children}
    </div>
  );
}
