import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const DESKTOP = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };
export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
};

/** Unlike localhost, a page under this name is not a secure context, just as on a LAN. */
export const LAN_NAME = "game.test";

/** The same address for Node, which does not know the LAN name. */
export const direct = (address: string) => address.replace(LAN_NAME, "127.0.0.1");

/** The headless shell comes first: the whole browser spends seconds on a toolbar for each new visitor. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The program that this variable names, or else the first of these on PATH. */
export function findProgram(variable: string, names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.at(0)} is not on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

export function chromiumOptions() {
  return {
    executablePath: findProgram("CHROMIUM", PROGRAMS),
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
      "--disable-quic",
      "--no-proxy-server",
      "--disable-3d-apis",
    ],
  };
}
