import { test as base, expect } from "@playwright/test";
import { DESKTOP, LAN_NAME } from "./chromium.ts";
import { launchServer } from "./server.ts";
import { IS_SHORT } from "./short-form.ts";

export { expect };

/** Settings for a server whose races need not be waited for. */
export const SHORT_WAITS = { COUNTDOWN_MS: "200", RESUME_WAIT_MS: "2000" };

export const ADMIN_SECRET = "correct horse battery";

const PLAIN = { reducedMotion: "reduce", deviceScaleFactor: 1 };

/** Runs in the page: no sound, and ten frames a second. */
export function calmDown() {
  if (location.host) localStorage["tilerace.muted"] ??= "true";
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 100);
  window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
}

const onLan = (server) => server.site.replace("127.0.0.1", LAN_NAME);

export const test = base.extend({
  server: [
    async ({ playwright: _playwright }, use) => {
      const server = await launchServer({ ...SHORT_WAITS, ADMIN_SECRET });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** Plain http under a LAN name, which is the hardest place for a page to work. */
  site: ({ server }, use) => use(onLan(server)),

  /** A new server with the real countdown, for a test that looks at it or acts during it. */
  async realTimeSite({ playwright: _playwright }, use) {
    const server = await launchServer();
    await use(onLan(server));
    await server.stop();
  },

  /**
   * Whether browsers play every motion and sound at full rate, on a phone's dense screen. Without a graphics card that is
   * most of a test's cost, so the short form leaves it to the files that ask for it.
   */
  isLively: [!IS_SHORT, { option: true }],

  /** Opens a browser of its own for one more person. Any error in its page fails the test. */
  async visitor({ browser, isLively }, use) {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ ...DESKTOP, ...options, ...(!isLively && PLAIN) });
      if (!isLively) await context.addInitScript(calmDown);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !/Failed to load resource|WebSocket connection/.test(message.text()))
          errors.push(message.text());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
