import { getAddressEncoder, type Address } from "@solana/kit";
import type { ReactNode } from "react";

interface ArtProps {
  className?: string;
}

/** A cube in a colour of the wallet's own. */
export function Avatar({ wallet, className = "" }: ArtProps & { wallet: Address }): ReactNode {
  const [byte = 0] = getAddressEncoder().encode(wallet);
  const face = (lightness: number): string => `oklch(${lightness} 0.15 ${(byte * 360) / 256})`;
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <path d="M3 13L13 3h32L35 13z" fill={face(0.9)} />
      <path d="M35 13L45 3v32L35 45z" fill={face(0.58)} />
      <path d="M3 13h32v32H3z" fill={face(0.78)} />
      <path d="M10 21h5v9h-5zM23 21h5v9h-5zM13 34h12l-3 5h-6z" className="fill-ink" />
    </svg>
  );
}

export function Cup({ className = "" }: ArtProps): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <path d="M12 9H4v9l6 6h4M36 9h8v9l-6 6h-4" fill="none" stroke="#d98a14" strokeWidth={3} />
      <path d="M21 29h6v9h-6z" fill="#d98a14" />
      <path d="M11 4h26v19l-8 8H19l-8-8zM16 37h16l3 3v5H13v-5z" className="fill-gold" />
      <path d="M24 10l6 6-6 6-6-6z" className="fill-ivory" />
    </svg>
  );
}

export function Token({ className = "" }: ArtProps): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <path d="M16 7h16l11 11v16L32 45H16L5 34V18z" fill="#2b8fb0" />
      <path d="M16 3h16l11 11v16L32 41H16L5 30V14z" className="fill-power" />
      <path d="M19 13l15 9-15 9z" className="fill-ink" />
    </svg>
  );
}

/** A mark of tic-tac-toe, with corners cut like the logo's. */
export function MarkArt({ mark, className = "" }: ArtProps & { mark: "X" | "O" }): ReactNode {
  const isX = mark === "X";
  const path = isX ? "M11 10l26 26M37 10L11 36" : "M18 8h12l9 9v12l-9 9H18l-9-9V17z";
  return (
    <svg
      aria-hidden
      viewBox="0 0 48 48"
      strokeWidth={8}
      className={`shrink-0 fill-none ${className}`}
    >
      <path d={path} transform="translate(1 3)" stroke={isX ? "#b4650f" : "#23748f"} />
      <path d={path} className={isX ? "stroke-gold" : "stroke-power"} />
    </svg>
  );
}
