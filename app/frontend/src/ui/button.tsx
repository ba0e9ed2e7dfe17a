import type { ComponentProps, ReactNode } from "react";
import { Icon, type IconName } from "./icon";

const BASE =
  "cut inline-flex min-h-11 shrink-0 items-center justify-center gap-2 font-bold transition select-none active:translate-y-px disabled:opacity-50";

const TONES = {
  primary:
    "bg-gold px-5 tracking-wider text-ink uppercase shadow-[inset_0_-0.25rem_0_#d98a14] hover:brightness-110",
  plain: "border border-stone/60 bg-raised px-4 hover:bg-edge",
  quiet: "px-3 text-dim hover:text-ivory",
} as const;

export type Tone = keyof typeof TONES;

export function buttonStyle(tone: Tone, className = ""): string {
  return `${BASE} ${TONES[tone]} ${className}`;
}

type ButtonProps = ComponentProps<"button"> & { tone?: Tone };

export function Button({ tone = "plain", className, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={buttonStyle(tone, className)} {...rest} />;
}

type IconButtonProps = ComponentProps<"button"> & { icon: IconName; label: string };

/** For the HUD, over the maze. */
export function IconButton({ icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="glass pointer-events-auto grid size-10 place-items-center text-xl hover:bg-edge"
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
