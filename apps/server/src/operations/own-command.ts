import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";

interface RunOptions {
  cwd: string;
  environment: Record<string, string | undefined>;
  /** Kills the process. */
  signal: AbortSignal;
}

/**
 * Runs the `tilerace` command as a child process, and gives its last line. It throws the command's own message, and
 * settles only once the process has ended, so that the caller may delete its files.
 */
export async function runOwnCommand(script: string, args: string[], options: RunOptions): Promise<string> {
  const { cwd, environment, signal } = options;
  signal.throwIfAborted();
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...process.env, ...environment },
    signal,
    killSignal: "SIGKILL",
    stdio: ["ignore", "pipe", "pipe"],
  });
  let failure: Error | undefined;
  const closed = new Promise((resolve) => child.on("error", (error) => (failure = error)).on("close", resolve));
  const [out, err] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  if (failure) throw failure;
  if (child.exitCode === 0) return lastLineOf(out);
  if (child.signalCode) throw new Error(`Its process was killed by ${child.signalCode}`);

  // The command ends with its message, and a crash with a stack.
  const message = /^\s+at /m.test(err) ? /^\w*Error\b.*/m.exec(err)?.[0] : lastLineOf(err);
  throw new Error(message || `Its process ended with code ${child.exitCode}`, { cause: new Error(err) });
}

function lastLineOf(output: string): string {
  return output.trim().split("\n").at(-1)!;
}
