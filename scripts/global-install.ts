import { existsSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { ROOT, run } from "./run.ts";

/**
 * For `npm install --global GIT_URL`, npm links the package to a clone, runs `prepare` there and deletes the clone.
 * The command would be left pointing at nothing, so this puts a copy in the link's place.
 */
export async function mendGlobalInstall(): Promise<void> {
  const isFromGit = process.env._PACOTE_NO_PREPARE_ !== undefined;
  if (!isFromGit || process.env.npm_config_global !== "true") return;

  const link = join((await execa("npm", ["root", "--global"])).stdout, "tilerace");
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  await run(".", "npm", "install", "--global", "--install-links", ".");
}
