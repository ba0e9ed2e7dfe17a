import type { Address } from "@solana/kit";

/** A place in tiles: the middle of the top left tile is (0.5, 0.5), and y grows downward. */
export interface Vector {
  x: number;
  y: number;
}

/** In the order in which the chain numbers them. */
export const HEADINGS = ["up", "right", "down", "left"] as const;
export type Heading = (typeof HEADINGS)[number];

/** What the player is asking for right now. */
export interface Controls {
  /** Directions held, the newest last. */
  held: readonly Heading[];
  sprint: boolean;
}

/** The fixed maze, as the rules crate describes it. */
export interface Maze {
  size: number;
  /** Row by row. */
  tiles: readonly ("wall" | "floor" | "house" | "door")[];
  /** Coin `i` is taken when bit `i % 8` of byte `i >> 3` of `Focus.collected` is set. */
  coins: readonly Vector[];
}

export interface PlayerFrame extends Vector {
  seat: number;
  wallet: Address;
  bot: boolean;
  facing: Heading;
  life: "alive" | "dead" | "left";
  shielded: boolean;
  /** Time left to eat ghosts and rivals. */
  powerMs: number;
  respawnMs: number;
  carried: number;
  saved: number;
}

export interface SnakeFrame extends Vector {
  facing: Heading;
  /** The middles of the tiles that the body blocks, neck first. */
  body: Vector[];
}

export interface GhostFrame extends Vector {
  facing: Heading;
  mood: "chasing" | "scattering" | "fleeing" | "eaten";
}

export interface CubeFrame extends Vector {
  available: boolean;
}

/** The player whose coins are shown: our own, or the one that a viewer follows. */
export interface Focus {
  seat: number;
  collected: Uint8Array;
  /** What the carried coins would save if they were banked now, bonus included. */
  haulValue: number;
  lockMs: number;
  /** From 0 to 1, or null where sprinting is free. */
  stamina: number | null;
  sprinting: boolean;
  /** The middles of the tiles on a shortest way to the house; empty inside it. */
  wayHome: Vector[];
}

/** `over` is the moment between the last step and `end-game`. */
export type Stage = "waiting" | "countdown" | "playing" | "over" | "finished";

/** Everything that there is to draw at one instant, already predicted and smoothed. */
export interface Frame {
  stage: Stage;
  /** Null until a start is set. */
  startsInMs: number | null;
  timeLeftMs: number;
  players: PlayerFrame[];
  snake: SnakeFrame;
  ghosts: GhostFrame[];
  /** Empty in Classic. */
  cubes: CubeFrame[];
  focus: Focus | null;
  /** What happened since the previous frame. */
  events: GameEvent[];
}

/** A pickup is predicted. Every other event has been confirmed by the chain. */
export type GameEvent =
  | { kind: "pickup"; seat: number; at: Vector; carried: number }
  | { kind: "bank"; seat: number; at: Vector; gained: number }
  | { kind: "death"; seat: number; at: Vector; lost: number }
  | { kind: "respawn" | "join" | "leave" | "power" | "unlock"; seat: number; at: Vector }
  | { kind: "ghostEaten"; ghost: number; at: Vector }
  | { kind: "start" | "end" };
