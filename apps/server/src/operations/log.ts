import { pino, type DestinationStream, type Logger } from "pino";
import type { Settings } from "../settings.ts";

/** How much is buffered when the log's reader stalls. */
const MAX_WAITING_BYTES = 2 ** 20;

/** Of standard output, which the whole process shares. */
const lines = { lost: 0, reported: 0 };

export const countLostLines = (): number => lines.lost;

/** One JSON object a line. */
export function createLog({ logLevel }: Pick<Settings, "logLevel">, destination?: DestinationStream): Logger {
  const log: Logger = pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination ?? standardOutput((lost) => log.warn({ lines: lost }, "Lines of this log could not be written")),
  );
  return log;
}

/** Drops and counts what cannot be written. Pino's own stream would try a full disk for ever, and block the process. */
function standardOutput(report: (lost: number) => void): DestinationStream {
  const { stdout } = process;
  // Each write's callback gets its own error.
  stdout.on("error", () => {});

  function written(error?: Error | null): void {
    if (error) lines.lost++;
    const unreported = lines.lost - lines.reported;
    if (error || unreported === 0) return;
    lines.reported = lines.lost;
    report(unreported);
  }

  return {
    write(line) {
      if (stdout.writableLength > MAX_WAITING_BYTES) lines.lost++;
      else stdout.write(line, written);
    },
  };
}

/** Keeps only the safe fields. Libraries attach their input to errors: a row, a request's body, a command with its password. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutPasswords(String(error)) };
  const { type, message, stack } = pino.stdSerializers.err(error);
  const { code } = error as NodeJS.ErrnoException;
  return { type, code, message: withoutPasswords(message), stack: withoutPasswords(stack) };
}

function withoutPasswords(text: string): string {
  return text.replaceAll(/:\/\/\S*@/g, "://…@").replaceAll(/password=[^\s&]*/gi, "password=…");
}
