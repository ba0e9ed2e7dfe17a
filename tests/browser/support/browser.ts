import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type BrowserContextOptions, type Page } from "playwright-core";

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // Otherwise every menu goes through the software GPU too.
  "--disable-gpu-compositing",
  // Every window would load its address bar's popups as pages. This replaces Playwright's own list.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton," +
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose," +
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A name that is not a secure context, like a friend's LAN address. No other name resolves.
  "--host-resolver-rules=MAP friend.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export const PATIENCE_MS = 60_000;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
  if (!found) throw new Error("The browser tests need chromium on PATH");
  return found;
}

/** Software rendering is dear: few frames, and no antialiasing. */
const FRUGAL = `{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 120);
  window.cancelAnimationFrame = clearTimeout;
}`;

/** Most tests never look at the maze. Its script still runs, and its shaders still compile. */
const BLIND = `for (const name of ["drawArrays", "drawElements"]) {
  const gl = WebGL2RenderingContext.prototype;
  gl[name] = gl[name + "Instanced"] = () => {};
}`;

export interface VisitorOptions extends BrowserContextOptions {
  /** Draws as a player's browser would, for pictures and measurements. */
  fullQuality?: boolean;
  /** Fills the maze's canvas, which takes most of a processor. */
  paints?: boolean;
}

export async function launchBrowser() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const crashes: Error[] = [];
  return {
    /** A blank page with storage of its own, and so a new guest. */
    async newVisitor({
      fullQuality = false,
      paints = fullQuality,
      ...options
    }: VisitorOptions = {}) {
      const context = await browser.newContext({
        viewport: { width: 480, height: 640 },
        deviceScaleFactor: fullQuality ? 1 : 0.5,
        reducedMotion: fullQuality ? "no-preference" : "reduce",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (event) => crashes.push(event.error()));
      if (!fullQuality) await context.addInitScript(FRUGAL);
      if (!paints) await context.addInitScript(BLIND);
      return context.newPage();
    },
    /** What each open page says, to explain a failure. */
    describeVisitors() {
      const pages = browser.contexts().flatMap((context) => context.pages());
      const say = (page: Page) => page.innerText("body", { timeout: 5000 }).catch(String);
      return Promise.all(pages.map(async (page) => (await say(page)).replace(/\s+/g, " ")));
    },
    /** Closes every page, and returns the errors that they left uncaught. */
    async closeVisitors() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return crashes.splice(0);
    },
    close: () => browser.close(),
  };
}

export type Browser = Awaited<ReturnType<typeof launchBrowser>>;
