import { launch } from "puppeteer-core";
import { findProgram, LAN_NAME } from "./chromium.ts";

/** The system's own Firefox, which Playwright cannot drive. */
export async function launchFirefox({ isLively }) {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: 120_000,
    networkEnabled: false,
    extraPrefsFirefox: {
      "network.dns.localDomains": LAN_NAME,
      ...(!isLively && { "ui.prefersReducedMotion": 1, "layout.frame_rate": 10 }),
      "network.proxy.type": 0,
      // Processes that it would start in advance, and never use.
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(120_000);
  return {
    page: Object.assign(page, { setViewportSize: (size) => page.setViewport(size) }),
    close: () => browser.close(),
  };
}
