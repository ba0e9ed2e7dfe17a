import { getArrayDecoder, type Decoder } from "@solana/kit";
import { getPointDecoder, getTileDecoder, type Point, type Tile } from "./generated/game";
import { MODULE } from "./generated/rules/module";
import instantiate, * as wasm from "./generated/rules/rules_wasm.js";
import type { Maze, Vector } from "./play/frame";
import { unpack } from "./unpack";

/** What the rules crate says never changes. */
export interface Facts {
  maze: Maze;
  cubes: Vector[];
  maxSeats: number;
  pointsPerTile: number;
  /** Moves name places in units, and accounts in points. */
  unitsPerPoint: number;
}

let loading: Promise<Facts> | undefined;
let loaded: Facts | undefined;

export function loadRules(): Promise<Facts> {
  loading ??= instantiate({ module_or_path: unpack(MODULE) }).then(() => (loaded = readFacts()));
  return loading;
}

export function facts(): Facts {
  if (!loaded) throw new Error("Await connect() or loadRules() first");
  return loaded;
}

export function middleOfPoint({ x, y }: Point): Vector {
  const { pointsPerTile } = facts();
  return { x: (x + 0.5) / pointsPerTile, y: (y + 0.5) / pointsPerTile };
}

export function middleOfTile({ x, y }: Tile): Vector {
  return { x: x + 0.5, y: y + 0.5 };
}

/** Kept, as every frame asks and a maze has few places. */
const waysHome = new Map<string, Vector[]>();

export function wayHome({ x, y }: Point): Vector[] {
  const place = [x, y].join();
  const way =
    waysHome.get(place) ?? decodeAll(getTileDecoder(), wasm.wayHome(x, y)).map(middleOfTile);
  waysHome.set(place, way);
  return way;
}

function decodeAll<T>(decoder: Decoder<T>, bytes: Uint8Array): T[] {
  return getArrayDecoder(decoder, { size: "remainder" }).decode(bytes);
}

function readFacts(): Facts {
  const { mazeSize, maxSeats, pointsPerTile, unitsPerPoint } = wasm.constants();
  const kindOf = (kind: number): Maze["tiles"][number] =>
    String(wasm.TileKind[kind]).toLowerCase() as Maze["tiles"][number];
  const coins = decodeAll(getPointDecoder(), wasm.coinPlaces()).map(({ x, y }) => ({
    x: (x + 1) / pointsPerTile,
    y: (y + 1) / pointsPerTile,
  }));
  return {
    maze: { size: mazeSize, tiles: Array.from(wasm.mazeTiles(), kindOf), coins },
    cubes: decodeAll(getTileDecoder(), wasm.cubeTiles()).map(middleOfTile),
    maxSeats,
    pointsPerTile,
    unitsPerPoint,
  };
}
