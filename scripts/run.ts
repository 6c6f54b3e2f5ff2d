import { join } from "node:path";
import { execa } from "execa";

export const ROOT = join(import.meta.dirname, "..");

/** Runs a tool that the workspace has installed, in one of its folders. A failure ends this process with its code. */
export async function run(folder: string, tool: string, ...args: string[]): Promise<void> {
  const ran = await execa(tool, args, { cwd: join(ROOT, folder), preferLocal: true, stdio: "inherit", reject: false });
  if (!ran.failed) return;
  if (ran.exitCode === undefined && !ran.isTerminated) console.error(ran.shortMessage);
  process.exit(ran.exitCode ?? 1);
}
