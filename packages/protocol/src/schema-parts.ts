import { GAMES, MODE_NAMES } from "@tilerace/engine";
import * as z from "zod/mini";

/** Documents a schema, both here and in the OpenAPI file. */
export function doc<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

/** An object whose type is written elsewhere, such as in the engine. Its fields are described, and not checked. */
export function opaque<Value>(description: string): z.ZodMiniType<Value, Value> {
  return doc(description, z.looseObject({})) as never;
}

export const instant = doc("Milliseconds since 1970", z.number());
export const millis = doc("Milliseconds", z.number());
export const day = doc("A date in the server's time zone", z.iso.date());
export const classId = z.string().check(z.regex(/^[\w-]{1,40}$/));
export const game = z.enum(GAMES);
export const mode = z.enum(MODE_NAMES);
export const size = z.object({ width: z.int(), height: z.int() });
/** A field that is either true or absent. */
export const flag = z.optional(z.literal(true));
export const nextPage = doc("Pass it as `before` to get the next page.", z.optional(z.string()));
