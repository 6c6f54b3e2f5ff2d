import type { ContestResults, SpreadsheetFormat } from "@tilerace/protocol";
import type { Logger } from "pino";
import { withOwnPupils } from "../classes/own-pupils.ts";
import { parseBookmark } from "../database/paging.ts";
import type { Call, FileContent, Handlers } from "../http/handler.ts";
import { found, Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { spreadsheetOf } from "../http/spreadsheet.ts";
import { roleIn } from "./contest.ts";
import { resultsSheetOf } from "./results-file.ts";
import { resultsOf } from "./results.ts";

export function contestRoutes(services: Services): Handlers<"contests"> {
  const { store, log } = services;

  async function readResults({ requester, startTransfer }: Call, id: string): Promise<ContestResults> {
    await startTransfer();
    const contest = found(await store.contests.readContest(id));
    if (!roleIn(contest, requester.person.id)) throw new Refused(403, "not-owner");
    const results = resultsOf(await withOwnPupils(services, requester, contest));
    return { ...results, match: await store.matches.findMatchId(id) };
  }

  return {
    "GET contests": ({ requester: { person }, query }) =>
      person.id ? store.contests.listContests(person.id, parseBookmark(query.before ?? "")) : { contests: [] },
    "GET contests/:id": (call) => readResults(call, call.params.id),
    "GET contests/:id/results.:format": async (call) =>
      resultsDownload(await readResults(call, call.params.id), call.params.format, log),
  };
}

export async function resultsDownload(
  results: ContestResults,
  format: SpreadsheetFormat,
  log: Logger,
): Promise<FileContent> {
  return { name: results.title || results.code, bytes: await spreadsheetOf([resultsSheetOf(results)], format, log) };
}
