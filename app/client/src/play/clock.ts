/** A reading older than two of these no longer counts, in case the chain's clock has paused. */
const WINDOW_MS = 1500;

/**
 * The match clock as of the freshest news that could reach us: behind the chain by the quickest
 * recent delivery, and so never ahead of it when a step arrives there.
 */
export class ClockEstimate {
  #previous = -Infinity;
  #current = -Infinity;
  #windowStart = -Infinity;
  #latest = 0;

  hear(matchTime: number): void {
    const local = performance.now();
    if (local - this.#windowStart > WINDOW_MS) {
      [this.#previous, this.#current, this.#windowStart] = [this.#current, -Infinity, local];
    }
    this.#current = Math.max(this.#current, matchTime - local);
  }

  now(): number {
    const estimate = performance.now() + Math.max(this.#previous, this.#current);
    return (this.#latest = Math.max(this.#latest, Math.floor(estimate)));
  }
}
