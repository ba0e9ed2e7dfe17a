// The processor time of a page's script, from Chromium's trace. The wall clock would also count the
// time that the page waits for a core.

import type { Page } from "playwright-core";

/** The page marks each of its frames with these. */
export const [FRAME_STARTS, FRAME_ENDS] = ["frame starts", "frame ends"];
const SCRIPT = ["v8.callFunction", "RunMicrotasks"];

/** Times are in microseconds: `ts` and `dur` by the wall clock, `tts` and `tdur` by the thread's. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  tts: number;
  dur?: number;
  tdur?: number;
}

async function trace(page: Page, act: () => Promise<void>) {
  const events: TraceEvent[] = [];
  const session = await page.context().newCDPSession(page);
  session.on("Tracing.dataCollected", ({ value }) => events.push(...(value as never[])));
  const includedCategories = ["v8", "v8.execute", "blink.user_timing"];
  await session.send("Tracing.start", {
    traceConfig: { includedCategories, excludedCategories: ["*"] },
  });
  await act();
  const complete = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await Promise.all([session.send("Tracing.end"), complete]);
  return events.sort((a, b) => a.ts - b.ts);
}

/** Milliseconds in each frame while `act` runs, and in all other script of that thread together. */
export async function timeScript(page: Page, act: () => Promise<void>) {
  const events = await trace(page, act);
  const main = events.find(({ name }) => name === FRAME_STARTS)!.tid;
  const frameMs: number[] = [];
  let [scriptMs, countedUntil, frameStart] = [0, 0, NaN];
  for (const { name, ts, tts, dur = 0, tdur = 0 } of events.filter(({ tid }) => tid === main)) {
    if (name === FRAME_STARTS) frameStart = tts;
    if (name === FRAME_ENDS && frameStart) frameMs.push((tts - frameStart) / 1000);
    if (SCRIPT.includes(name) && ts >= countedUntil) {
      scriptMs += tdur / 1000;
      countedUntil = ts + dur;
    }
  }
  return { frameMs, otherMs: frameMs.reduce((rest, ms) => rest - ms, scriptMs) };
}
