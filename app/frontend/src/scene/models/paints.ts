import type { Paint } from "../gfx/mesher";
import { INK, IVORY, WHITE } from "../palette";

export const SKIN: Paint = { color: WHITE, tint: 1 };
export const LIT_SKIN: Paint = { color: WHITE, tint: 1, glow: 1 };
export const HOT_SKIN: Paint = { color: WHITE, tint: 1, glow: 0.45 };
export const SHEEN: Paint = { color: WHITE, tint: 0.45, glow: 0.6 };
export const DARK: Paint = { color: INK };
export const BONE: Paint = { color: IVORY, glow: 0.25 };
export const EYE: Paint = { color: WHITE, glow: 1 };
