import type { ReactNode } from "react";

const CUBE =
  "M40 0H10L0 10V50L10 60H40M62 0V50L72 60H92L102 50V0M126 28H152L164 38V51L155 60H126V0H152L161 8V20L152 28M224 0H188V60H224M188 29H216";
const THREE_D = "M248 0H284L264 25H276L286 34V51L277 60H248M310 0H338L351 13V47L338 60H310z";
const DEPTHS = [10, 8, 6, 4, 2];

export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <svg
      role="img"
      aria-label="CUBE3D"
      viewBox="-8 -8 372 86"
      className={className}
      fill="none"
      strokeWidth={15}
      strokeLinecap="square"
      strokeLinejoin="bevel"
    >
      {DEPTHS.map((depth) => (
        <g key={depth} transform={`translate(${depth / 2} ${depth})`}>
          <path d={CUBE} className="stroke-stone" />
          <path d={THREE_D} stroke="#b4650f" />
        </g>
      ))}
      <path d={CUBE} className="stroke-ivory" />
      <path d={THREE_D} className="stroke-gold" />
    </svg>
  );
}
