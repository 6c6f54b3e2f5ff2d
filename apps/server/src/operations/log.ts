import { pino, type DestinationStream, type Logger } from "pino";
import type { Settings } from "../settings.ts";

/** One JSON object a line. */
export function createLog({ logLevel }: Pick<Settings, "logLevel">, destination?: DestinationStream): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

/** Libraries hang what they were working on from an error: a row, a request's body, a command with its password. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutPasswords(String(error)) };
  const { type, message, stack } = pino.stdSerializers.err(error);
  const { code } = error as NodeJS.ErrnoException;
  return { type, code, message: withoutPasswords(message), stack: withoutPasswords(stack) };
}

function withoutPasswords(text: string): string {
  return text.replaceAll(/:\/\/\S*@/g, "://…@").replaceAll(/password=[^\s&]*/gi, "password=…");
}
