import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ClockEstimate } from "./clock";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("it follows the quickest delivery, and runs on between them", () => {
  const clock = new ClockEstimate();
  clock.hear(1000);
  vi.advanceTimersByTime(100);
  clock.hear(1020);
  expect(clock.now()).toBe(1100);
  clock.hear(1150);
  vi.advanceTimersByTime(5000);
  expect(clock.now()).toBe(6150);
});

test("it waits for a chain that has fallen behind, without running backwards", () => {
  const clock = new ClockEstimate();
  clock.hear(2000);
  let last = 0;
  for (let time = 1100; time <= 7000; time += 100) {
    vi.advanceTimersByTime(100);
    clock.hear(time);
    expect(clock.now()).toBeGreaterThanOrEqual(last);
    last = clock.now();
  }
  expect(last).toBe(7000);
});
