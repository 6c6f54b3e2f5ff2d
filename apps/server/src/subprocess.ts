import { fork, type Serializable } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Millis } from "@tilerace/engine";
import PQueue from "p-queue";

/** The largest list fits, as `npm run bench -- guest` shows. */
const MAX_HEAP_MB = 160;

/** Why a program ended with no answer. */
export interface Failure {
  cause: string;
  signal: NodeJS.Signals | null;
}

/**
 * A program that is started anew for each job, takes it as a message, and answers with one. Only a process that ends
 * gives back all the memory that a stranger's file took, and one that crashes or hangs holds up no race.
 */
export class Subprocess {
  readonly #program: string;
  readonly #timeout: Millis;
  /** One at a time: a job takes a core, and the races need theirs. */
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(program: string, timeout: Millis) {
    this.#program = program;
    this.#timeout = timeout;
  }

  run<Answer>(job: Serializable, failed: (failure: Failure) => void): Promise<Answer | undefined> {
    return this.#queue.add(async () => {
      const child = fork(this.#program, {
        execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`, "--max-semi-space-size=4"],
        serialization: "advanced",
        stdio: ["ignore", "ignore", "pipe", "ipc"],
        timeout: this.#timeout,
        killSignal: "SIGKILL",
      });
      let answer: Answer | undefined;
      // A program that dies before it has the job is reported below.
      child.on("message", (message) => (answer = message as Answer)).send(job, () => {});

      const [cause] = await Promise.all([text(child.stderr!), once(child, "close")]);
      if (answer === undefined) failed({ cause, signal: child.signalCode });
      return answer;
    });
  }
}
