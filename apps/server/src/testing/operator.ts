import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { runCommand } from "../cli/program.ts";
import { openSite } from "./live-site.ts";

export const ADMIN_SECRET = "correct horse battery";

export function ask(site, method, route, { cookie = "", body, headers } = {}) {
  const options = { method, headers: { cookie, "content-type": "application/json", ...headers } };
  return fetch(
    `${site.site}api/admin/${route}`,
    method === "GET" ? options : { ...options, body: JSON.stringify(body ?? {}) },
  );
}

export const signIn = (site, secret = ADMIN_SECRET) => ask(site, "POST", "session", { body: { secret } });

/** A real server, with an operator who is signed in, and its command. */
export async function openAdmin(dialect, settings = {}) {
  const site = await openSite({ ADMIN_SECRET, ...settings }, dialect);
  const admin = {
    cookie: "",
    async signIn() {
      admin.cookie = (await signIn(site)).headers.get("set-cookie").split(";")[0];
    },
    get: async (route) => (await ask(site, "GET", route, { cookie: admin.cookie })).json(),
    put: async (route, body) => (await ask(site, "PUT", route, { cookie: admin.cookie, body })).json(),
    act: async (body) => (await ask(site, "POST", "actions", { cookie: admin.cookie, body })).json(),
  };
  await admin.signIn();
  async function tilerace(...args) {
    let out = "";
    const environment = { ...site.place.environment, PORT: new URL(site.site).port, HOST: "127.0.0.1" };
    const code = await runCommand(args, { environment, out: (text) => (out += text), err: (text) => (out += text) });
    return { code, out };
  }
  /** Makes a backup, and gives the way to restore it over the running site. */
  async function backUp() {
    const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [file, dataDir] = [join(folder, "saved.sqlite"), site.place.environment.DATA_DIR ?? folder];
    expect(await tilerace("backup", file)).toMatchObject({ code: 0 });
    return async () =>
      expect(await tilerace("restore", file, "--replace", "--data-dir", dataDir)).toMatchObject({ code: 0 });
  }
  return { site, admin, tilerace, backUp };
}
