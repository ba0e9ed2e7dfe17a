// What a frame costs the page in a ten-player Blitz match: one seat of ours, and nine bots.

import { Crew, facts } from "@cube3d/client";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "../browser/support/browser";
import { createMatch, inPlay, see } from "../browser/support/player";
import type { Localnet } from "../support/localnet";
import { mean, percentile, round } from "./statistics";

const WARM_UP_MS = 5000;
const LEGS = 10;
const LEG_MS = 1500;
const DISPLAY_HZ = 60;

/** Times every animation frame, and counts its draw calls, from outside the page's own code. */
const METER = `{
  window.meter = [];
  let drawCalls = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...args) { drawCalls++; draw.apply(this, args); };
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const start = performance.now();
    drawCalls = 0;
    draw(now);
    if (drawCalls > 0) meter.push({ ms: performance.now() - start, drawCalls });
  });
}`;

/**
 * `frame_script_ms` is the frame loop's median, plus a sixtieth of what all other script (React,
 * signing, notifications) takes a second. Draw calls are counted and then dropped, since a software
 * GPU would starve everything else.
 */
export async function measureFrame({ chains, pageUrl }: Localnet) {
  const browser = await launchBrowser();
  let crew: Crew | undefined;
  try {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newVisitor({
      fullQuality: true,
      paints: false,
      viewport,
      deviceScaleFactor: 0.25,
    });
    await page.addInitScript(METER);
    await page.goto(pageUrl);
    const match = await createMatch(page, "Blitz");
    await see(page, "1 seated");
    crew = new Crew(chains, match);
    await crew.add({ count: facts().maxSeats - 1 });
    await page.getByRole("button", { name: "Start the match" }).dispatchEvent("click");
    await inPlay(page);
    await sleep(WARM_UP_MS);

    const profiler = await page.context().newCDPSession(page);
    await profiler.send("Performance.enable", { timeDomain: "threadTicks" });
    const start = performance.now();
    await page.evaluate("meter.length = 0");
    for (let leg = 0; leg < LEGS; leg++) {
      await page.keyboard.press(leg % 2 ? "ArrowRight" : "ArrowLeft", { delay: LEG_MS });
    }
    const frames = await page.evaluate<{ ms: number; drawCalls: number }[]>("meter");
    const { metrics } = await profiler.send("Performance.getMetrics");
    const seconds = (performance.now() - start) / 1000;

    const loopMs = frames.map(({ ms }) => ms);
    const medianMs = percentile(loopMs, 0.5);
    const scriptMs = 1000 * metrics.find(({ name }) => name === "ScriptDuration")!.value;
    const otherMsPerSecond = Math.max(0, scriptMs - medianMs * frames.length) / seconds;
    return {
      frame_players: crew.bots.length + 1,
      frame_script_ms: round(medianMs + otherMsPerSecond / DISPLAY_HZ, 2),
      frame_loop_ms_median: round(medianMs, 2),
      frame_loop_ms_mean: round(mean(loopMs), 2),
      other_script_ms_per_second: round(otherMsPerSecond, 1),
      frame_draw_calls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
      frames_per_second: round(frames.length / seconds, 1),
    };
  } finally {
    await browser.close();
    await crew?.dismiss();
  }
}
