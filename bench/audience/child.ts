import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

type Commands = Record<string, (...args: never[]) => unknown>;

/** Another process, whose commands are called as functions, one at a time. */
export interface Child<Served extends Commands> {
  pid: number;
  ask<Name extends keyof Served>(
    name: Name,
    ...args: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>>;
  stop(): void;
}

/** `file` calls `serve`. It trusts the proxy's `certificate`. */
export async function startChild<Served extends Commands>(file: string, certificate?: string): Promise<Child<Served>> {
  const child = fork(join(import.meta.dirname, file), { env: { ...process.env, NODE_EXTRA_CA_CERTS: certificate } });
  const ended = once(child, "exit").then(() => Promise.reject(new Error(`${file} has ended`)));
  const answer = async (): Promise<never> => (await Promise.race([once(child, "message"), ended]))[0].answer as never;
  await answer();
  return {
    pid: child.pid!,
    ask(...command) {
      child.send(command);
      return answer();
    },
    stop: () => void child.kill(),
  };
}

export function serve(commands: Commands): void {
  process.on("disconnect", () => process.exit());
  process.on("message", async ([name, ...args]: [string, ...never[]]) => {
    process.send!({ answer: await commands[name]!(...args) });
  });
  process.send!({});
}
