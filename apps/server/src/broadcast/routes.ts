import type { RequestRefusal } from "@tilerace/protocol";
import type { Requester } from "../auth/requester.ts";
import type { Handlers, ReadyReply } from "../http/handler.ts";
import { found, Refused, unwrap, type Statuses } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { nextTurn } from "../limits/turns.ts";
import type { FoundBroadcast } from "../room/directory.ts";
import type { Part } from "./broadcaster.ts";

const STATUSES: Statuses = { "not-found": 404, "too-fast": 429, "slow-mode": 429, "chat-busy": 429 };

export function broadcastRoutes({ directory, guesses, sharedReplies }: Services): Handlers<"broadcasts"> {
  /** A wrong code counts as a guess. */
  async function findByCode(code: string, requester: Requester): Promise<FoundBroadcast> {
    const broadcast = await directory.findBroadcast(code);
    if (!guesses.allow(requester, code, broadcast !== undefined)) throw new Refused(429, "too-many-guesses");
    return found(broadcast, "no-such-room");
  }

  /** For a route that needs a tape's id. A wrong code gets the same answer as a wrong id, so it is no way to guess. */
  const findForTape = async (code: string): Promise<FoundBroadcast> => found(await directory.findBroadcast(code));

  function reader(part: Part): (call: { params: { code: string; id: string } }) => Promise<ReadyReply> {
    return async ({ params: { code, id } }) => {
      const [, tape = "", number] = found(/^(\w+)-(0|[1-9]\d{0,8})$/.exec(id) ?? undefined);
      const read = async (): Promise<string | undefined> =>
        (await findForTape(code))("read", part, tape, Number(number));
      const reply = found(await sharedReplies.get(code, part, id, read));
      // Many requests can have been waiting for this one piece.
      await nextTurn();
      return reply;
    };
  }

  return {
    "GET broadcasts/:code": async ({ requester, params, query }) =>
      unwrap(await (await findByCode(params.code, requester))("tuneIn", requester.person, query.pass), 403),
    "GET broadcasts/:code/snapshots/:id": reader("snapshots"),
    "GET broadcasts/:code/pieces/:id": reader("pieces"),
    "GET broadcasts/:code/notes/:id": reader("notes"),
    "GET broadcasts/:code/chat/:id": reader("chat"),
    "POST broadcasts/:code/count": async ({ requester, params, body: { tape, ticket, isLeaving = false } }) => ({
      wait: found(await (await findForTape(params.code))("count", tape, ticket, requester.address, isLeaving)),
    }),
    "POST broadcasts/:code/chat": async ({ requester: { person }, params, body: { tape, name, text } }) =>
      refuseIf(await (await findForTape(params.code))("say", tape, { person, name, text })),
    "POST broadcasts/:code/control": async ({ requester, params, body }) =>
      refuseIf(await (await findByCode(params.code, requester))("control", requester.person, body)),
  };
}

function refuseIf(reason: RequestRefusal | undefined): void {
  if (reason) throw new Refused(STATUSES[reason] ?? 403, reason);
}
