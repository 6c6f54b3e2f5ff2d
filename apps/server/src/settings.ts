import * as z from "zod/mini";

/** A mistake in how the server was started. Its message is all that the operator needs. */
export class StartError extends Error {}

export interface Settings {
  port: number;
  /** Undefined listens on all interfaces. */
  host: string | undefined;
  /** Empty, or a path with a slash before it and none after. */
  basePath: string;
}

const PORT_RULE = "must be a whole number from 0 to 65535";

const Environment = z.object({
  PORT: z._default(
    z.pipe(z.coerce.number(PORT_RULE), z.int(PORT_RULE).check(z.gte(0, PORT_RULE), z.lte(65_535, PORT_RULE))),
    2567,
  ),
  HOST: z.optional(z.string()),
  BASE_PATH: z._default(z.string().check(z.regex(/^[\w./~-]*$/, "must be a path such as /game")), ""),
});

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} ${message}, but it is "${environment[name]}".`;
    });
    throw new StartError(problems.join("\n"));
  }

  const { PORT, HOST, BASE_PATH } = parsed.data;
  const segments = BASE_PATH.split("/").filter(Boolean);
  return { port: PORT, host: HOST, basePath: segments.map((segment) => `/${segment}`).join("") };
}
