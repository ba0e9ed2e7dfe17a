import type { ReactNode } from "react";

interface HoldingProps {
  art: ReactNode;
  title: string;
  detail: string;
  children?: ReactNode;
}

/** Something that a wallet has or can get, with the button that gets it. */
export function Holding({ art, title, detail, children }: HoldingProps): ReactNode {
  return (
    <div className="cut flex flex-col justify-center gap-3 bg-night p-3">
      <div className="flex items-center gap-3">
        <div className="size-12 shrink-0">{art}</div>
        <p className="text-sm text-dim">
          <b className="block text-base text-ivory">{title}</b>
          {detail}
        </p>
      </div>
      {children}
    </div>
  );
}
