import { getMatchDecoder, type Match } from "../generated/game";
import { Engine } from "../generated/rules/rules_wasm.js";
import type { Frame } from "../play/frame";
import { Presenter } from "../play/presenter";
import type { Replay } from "./replay";

/** After a longer gap between frames, as in a hidden tab, it goes on from where it was. */
const LONGEST_FRAME_MS = 500;

const decoder = getMatchDecoder();

/** Plays a replay, as the same frames that a live match gives. */
export class Playback {
  readonly durationMs: number;
  speed = 1;
  isPaused = false;
  /** The seat whose coins are shown; null for the whole maze. */
  followed: number | null = null;

  readonly #engine: Engine;
  readonly #presenter: Presenter;
  readonly #start: number;
  #positionMs = 0;
  #framedAt: number | undefined;

  constructor(private readonly replay: Replay) {
    const [start = 0, end = 0] = replay.recording.span();
    [this.#start, this.durationMs] = [start, end - start];
    this.#engine = new Engine(replay.recording.outcome());
    this.#presenter = new Presenter(this.#engine);
  }

  get positionMs(): number {
    return this.#positionMs;
  }

  get hasEnded(): boolean {
    return this.#positionMs === this.durationMs;
  }

  seek(positionMs: number): void {
    this.#moveTo(positionMs);
    this.#presenter.reset();
  }

  /** What to draw now. Time passes between calls, so let one loop do the calling. */
  frame(local = performance.now()): Frame {
    const passed = Math.min(local - (this.#framedAt ?? local), LONGEST_FRAME_MS);
    this.#framedAt = local;
    if (!this.isPaused) this.#moveTo(this.#positionMs + passed * this.speed);

    const now = this.#start + Math.floor(this.#positionMs);
    const game = this.#show(now);
    return this.#presenter.frame(game, { now, steady: this.#positionMs, leadMs: 0 });
  }

  /** Gives the engine the replay's state, as if a chain had confirmed it. */
  #show(now: number): Match {
    const [{ recording }, seat] = [this.replay, this.followed];
    recording.seek(now);
    const game = recording.game();
    this.#engine.resetMatch(game, recording.monsters());
    this.#engine.forgetPlayer();
    if (seat !== null) {
      const [body, pace, coins] = [
        recording.body(seat),
        recording.pace(seat),
        recording.coins(seat),
      ];
      if (body && pace && coins) this.#engine.confirmPlayer(seat, body, pace, coins);
    }
    return decoder.decode(game);
  }

  #moveTo(positionMs: number): void {
    this.#positionMs = Math.min(Math.max(positionMs, 0), this.durationMs);
  }
}
