import { jobRunner } from "../../decks/job-runner.ts";
import { ENCODINGS } from "../../encoding.ts";
import { JsonPieces, type Handlers } from "../../http/handler.ts";
import { Refused, unwrap, type Statuses } from "../../http/refusal.ts";
import type { Services } from "../../http/services.ts";

const STATUSES: Statuses = { "list-too-large": 413, "too-many-pupils": 413, "not-a-list": 415, "broken-workbook": 415 };

export function classListRoutes({ log, throttleDecks }: Services): Handlers<"classLists"> {
  const run = jobRunner((failure) => log.info(failure, "A list of names could not be read"));

  return {
    "POST classes/preview": async ({ requester, request, query: { language = "", ...choices }, receiveUpload }) => {
      if (choices.encoding !== undefined && !ENCODINGS.includes(choices.encoding)) throw new Refused(400, "malformed");
      throttleDecks(requester);
      const preview = await run("names", await receiveUpload(), choices, [...request.acceptsLanguages(), language]);
      return new JsonPieces([unwrap(preview, 400, STATUSES)]);
    },
  };
}
