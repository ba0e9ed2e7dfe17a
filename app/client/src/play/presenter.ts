import { getMonstersDecoder, getSeatDecoder, Life, type Match, type Seat } from "../generated/game";
import type { Engine } from "../generated/rules/rules_wasm.js";
import { facts, middleOfPoint, middleOfTile, wayHome } from "../rules";
import { confirmedEvents, shownEvents } from "./events";
import {
  HEADINGS,
  type Focus,
  type Frame,
  type Heading,
  type PlayerFrame,
  type Vector,
} from "./frame";
import { Glide } from "./glide";

const NEVER = 0xffff_ffff;
/** Rivals' steps arrive unevenly, so they glide for longer than a step to cover the gaps. */
const RIVAL_GLIDE_STEPS = 2;

const decoders = { seat: getSeatDecoder(), monsters: getMonstersDecoder() };
const heading = (direction: number): Heading => HEADINGS[direction] ?? "up";

export interface Moment {
  /** On the match clock. */
  now: number;
  /** How far ahead of `now` the focused player is shown, and so the monsters too. */
  leadMs: number;
  /** On a clock that never jumps or stalls, to glide by. */
  steady: number;
}

/** Turns the engine's state into frames: smoothed, and with what happened since the last one. */
export class Presenter {
  readonly #glides = new Map<string, Glide>();
  #last: { frame: Frame; game: Match } | undefined;

  constructor(private readonly engine: Engine) {}

  /** Forgets the past, after a jump in time. */
  reset(): void {
    this.#glides.clear();
    this.#last = undefined;
  }

  frame(game: Match, moment: Moment): Frame {
    const last = this.#last;
    const frame = this.#compose(game, moment);
    if (last && frame.stage === "finished") {
      // A finished registry has no positions, so everyone stays where they were last seen.
      frame.players = frame.players.map((player) => ({
        ...(last.frame.players[player.seat] ?? player),
        saved: player.saved,
      }));
      [frame.snake, frame.ghosts] = [last.frame.snake, last.frame.ghosts];
    }
    if (last) {
      frame.events = [
        ...confirmedEvents(last.game, game, last.frame),
        ...shownEvents(last.frame, frame),
      ];
    }
    this.#last = { frame, game };
    return frame;
  }

  #compose(game: Match, { now, leadMs, steady }: Moment): Frame {
    const { engine } = this;
    const [stage, tickMs, lengthMs] = [engine.stage(now), engine.tickMs(), engine.lengthMs()];
    const isSet = game.startTime !== NEVER;
    const predicted = engine.predictedSeat();
    const own = predicted && decoders.seat.decode(predicted);
    const focus = own && stage !== "finished" ? this.#focus(now, own) : null;
    // They glide toward where they will be a tick from now.
    const { snake, ghosts } = decoders.monsters.decode(engine.monstersAt(now + leadMs + tickMs));
    const cubes = engine.cubes(now);

    const player = (confirmed: Seat, seat: number): PlayerFrame => {
      const isOwn = seat === focus?.seat;
      const { position, facing, carried } =
        (isOwn && confirmed.life !== Life.Dead && own) || confirmed;
      const glideMs = engine.stepMs() * (isOwn ? 1 : RIVAL_GLIDE_STEPS);
      const timerMs = Math.max(0, confirmed.timer - now);
      const isGone = confirmed.life === Life.Left || confirmed.life === Life.Empty;
      const { wallet, coinsSaved } = game.standings[seat] as Match["standings"][number];
      return {
        ...this.#glide(`player ${String(seat)}`, middleOfPoint(position), steady, glideMs),
        seat,
        wallet,
        bot: ((game.bots >> seat) & 1) === 1,
        facing: heading(facing),
        life: isGone ? "left" : confirmed.life === Life.Dead ? "dead" : "alive",
        shielded: confirmed.life === Life.Alive && timerMs > 0,
        powerMs: engine.powerLeft(now, seat),
        respawnMs: confirmed.life === Life.Dead ? timerMs : 0,
        carried,
        saved: coinsSaved,
      };
    };
    return {
      stage: stage === "waiting" && isSet ? "countdown" : stage,
      startsInMs: isSet ? Math.max(0, game.startTime - now) : null,
      timeLeftMs: stage === "finished" ? 0 : clamp(game.startTime + lengthMs - now, lengthMs),
      players: game.live.seats.slice(0, game.seated).map(player),
      snake: {
        ...this.#glide("snake", middleOfHead(snake.head), steady, tickMs),
        facing: heading(snake.direction),
        body: snake.body.map(middleOfTile),
      },
      ghosts: ghosts.map(({ at, direction }, index) => ({
        ...this.#glide(`ghost ${String(index)}`, middleOfPoint(at), steady, tickMs),
        facing: heading(direction),
        mood: engine.mood(now, index),
      })),
      cubes: facts()
        .cubes.slice(0, cubes.length)
        .map((place, index) => ({ ...place, available: cubes[index] === 1 })),
      focus,
      events: [],
    };
  }

  #focus(now: number, { position }: Seat): Focus | null {
    const focus = this.engine.focus(now);
    if (!focus) return null;
    const { seat, collected, haulValue, lockMs, stamina, sprinting } = focus;
    focus.free();
    return {
      seat,
      collected,
      haulValue,
      lockMs,
      stamina: stamina ?? null,
      sprinting,
      wayHome: wayHome(position),
    };
  }

  #glide(name: string, target: Vector, now: number, durationMs: number): Vector {
    const glide = this.#glides.get(name) ?? new Glide();
    this.#glides.set(name, glide);
    return glide.follow(target, now, durationMs);
  }
}

/** The snake's head is centred on its point, where others stand just past theirs. */
function middleOfHead({ x, y }: Vector): Vector {
  return { x: x / facts().pointsPerTile, y: y / facts().pointsPerTile };
}

function clamp(value: number, most: number): number {
  return Math.min(most, Math.max(0, value));
}
