import type { Handlers } from "../http/handler.ts";
import { found } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";

export function matchRoutes({ findMatch }: Services): Handlers<"matches"> {
  return { "GET matches/:id": async ({ params }) => found(await findMatch(params.id), "no-such-match") };
}
