import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { until } from "../hosting/headless-race.ts";

const COMMAND_TIMEOUT = 60_000;
const SCREEN = { width: 1400, height: 1000 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A WebDriver session, with the few calls of a Playwright page that the tests of every browser make. */
export async function openSession(driver: string, capabilities: object) {
  async function command(method: string, path: string, body?: object) {
    const signal = AbortSignal.timeout(COMMAND_TIMEOUT);
    const response = await fetch(driver + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal,
    }).catch((cause) => {
      throw new Error(`${path} was not answered`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until(() => command("GET", "/status").catch(() => false), "the driver listens");
  const { sessionId } = await command("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path: string, body: object) => command("POST", `/session/${sessionId}/${path}`, body);
  const evaluate = (action, argument?) =>
    post("execute/sync", { script: `return (${action})(arguments[0])`, args: [argument ?? null] });

  return {
    evaluate,
    goto: (url: string) => post("url", { url }),
    mouse: {
      click(x: number, y: number) {
        const actions = [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
    },
    async setViewportSize({ width, height }) {
      const frame = await command("GET", `/session/${sessionId}/window/rect`);
      const inner = () => evaluate(() => [innerWidth, innerHeight]);
      const [wide, high] = await inner();
      await post("window/rect", { width: width + frame.width - wide, height: height + frame.height - high });
      await until(async () => (await inner()).join() === `${width},${height}`, "the window has its size");
    },
  };
}

/** From the screen's memory, as WebKit's own screenshots sometimes hang. The file ends with the pixels, blue first. */
async function photograph(page, screenFile: string, path: string) {
  const area = await page.evaluate(async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    return { left: 0, top: outerHeight - innerHeight, width: innerWidth, height: innerHeight };
  });
  const pixels = readFileSync(screenFile).subarray(-4 * SCREEN.width * SCREEN.height);
  await sharp(pixels, { raw: { ...SCREEN, channels: 4 } })
    .extract(area)
    .removeAlpha()
    .recomb([
      [0, 0, 1],
      [0, 1, 0],
      [1, 0, 0],
    ])
    .toFile(path);
}

/** WebKitGTK's small browser, on a screen of its own. Playwright drives only a build that it downloads itself. */
export async function launchWebKit({ isLively }) {
  const home = mkdtempSync(join(tmpdir(), "tilerace-webkit-"));
  // The toolbar would keep the window wider than a phone.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
  if (!isLively) writeFileSync(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const started: ChildProcess[] = [];
  async function start(program: string, args: string[], environment = {}) {
    // Each leads a group, which the browser's own processes join.
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, ".config"), ...environment };
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`${program} is not on PATH. Debian has it in xvfb or webkit2gtk-driver.`, { cause });
    });
    started.unshift(child);
    return child;
  }
  async function close() {
    for (const child of started.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-child.pid!);
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const screen = await start("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      `${SCREEN.width}x${SCREEN.height}x24`,
      "-nolisten",
      "tcp",
      "-fbdir",
      home,
    ]);
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(COMMAND_TIMEOUT) });
    screen.stdout.resume();
    const port = await freePort();
    const driver = await start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      DISPLAY: `:${Number.parseInt(display)}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
      no_proxy: "127.0.0.1",
    });
    driver.stdout.resume();
    const page = await openSession(`http://127.0.0.1:${port}`, {
      "webkitgtk:browserOptions": { args: ["--automation"] },
    });
    const screenshot = ({ path }) => photograph(page, join(home, "Xvfb_screen0"), path);
    return { page: { ...page, screenshot }, close };
  } catch (error) {
    await close();
    throw error;
  }
}
