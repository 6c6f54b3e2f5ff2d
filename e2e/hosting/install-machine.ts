import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa, execaSync } from "execa";
import { isNewEnough } from "../../scripts/node.cjs";
import { SHORT_WAITS, test as base } from "../driving/fixtures.ts";
import { launchServer, ROOT } from "../driving/server.ts";

/** What is slow to fetch and never changes is kept here between runs. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tilerace");

export const test = base.extend({
  /** An empty folder outside the checkout. */
  async scratch({ playwright: _playwright }, use) {
    const folder = mkdtempSync(join(tmpdir(), "tilerace-hosting-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** launchServer, for servers with short waits that end with the test however it ends, before their folder goes. */
  async launch({ scratch: _scratch }, use) {
    const servers = [];
    await use(async (environment, options?) => {
      const server = await launchServer({ ...SHORT_WAITS, ...environment }, options);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },
});

export function fromCondaForge(prefix, ...wanted) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return execa("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...wanted]);
}

/** The environment of a user whose Node is too old, with nothing left in it of the npm script that runs the tests. */
export async function oldMachine({ micromamba = true } = {}) {
  const has = (folder, program) => existsSync(join(folder, program));
  const isOld = (folder) => !isNewEnough(execaSync(join(folder, "node"), ["-p", "process.versions.node"]).stdout);
  const path = process.env.PATH.split(delimiter).filter(
    (folder) => !folder.startsWith(ROOT) && (micromamba || !has(folder, "micromamba")),
  );

  let oldNode = path.find((folder) => has(folder, "node") && isOld(folder));
  if (!oldNode) {
    oldNode = join(CACHE, "node-20/bin");
    if (!has(oldNode, "node")) await fromCondaForge(join(CACHE, "node-20"), "nodejs=20");
  }

  const inherited = Object.keys(process.env).filter((name) => /^(npm_|NODE$|INIT_CWD$|FORCE_COLOR$)/.test(name));
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: [oldNode, ...path].join(delimiter),
  };
}
