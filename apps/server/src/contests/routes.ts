import { RESULTS_FORMATS, type ContestPage, type ContestResults, type ResultsFormat } from "@tilerace/protocol";
import { Router, type Request, type RequestHandler, type Response } from "express";
import type { Logger } from "pino";
import { resultsOf } from "./results.ts";
import { resultsFileOf } from "./results-file.ts";
import { jobRunner } from "../decks/job-runner.ts";
import { parseBookmark } from "../database/paging.ts";
import { idOf, keyOf, queryOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { sendFile } from "../http/transfers.ts";
import { roleIn } from "./contest.ts";

/** The contests that a player has run, which only their owners and co-hosts may read. */
export function contestRoutes({ store, transfers, log }: Services): Router {
  function withReport(send: (response: Response, report: ContestResults) => unknown): RequestHandler {
    return async (request: Request, response) => {
      const player = await store.players.findPlayer(keyOf(request));
      await transfers.run(request, response, async () => {
        const found = await store.contests.readContest(idOf(request, "not-found"));
        if (!found) throw new Refused(404, "not-found");
        if (!roleIn(found, player)) throw new Refused(403, "not-owner");
        await send(response, resultsOf(found));
      });
    };
  }

  async function pageFor(request: Request): Promise<ContestPage> {
    const [player, before] = [
      await store.players.findPlayer(keyOf(request)),
      queryOf(request, "before", parseBookmark),
    ];
    return player ? store.contests.listContests(player, before) : { contests: [] };
  }

  const router = Router()
    .get("/contests", async (request, response) => void response.json(await pageFor(request)))
    .get(
      "/contests/:id",
      withReport((response, report) => response.json(report)),
    );
  for (const format of RESULTS_FORMATS) {
    router.get(
      `/contests/:id/results.${format}`,
      withReport((response, report) => sendReportFile(response, report, format, log)),
    );
  }
  return router;
}

export async function sendReportFile(
  response: Response,
  report: ContestResults,
  format: ResultsFormat,
  log: Logger,
): Promise<void> {
  const run = jobRunner((failure) => log.error(failure, "A report could not be written"));
  // A large workbook takes half a second, so another process writes it.
  const bytes = await resultsFileOf(report, format, async (...sheet) => {
    const written = await run("workbook", ...sheet);
    if (!written.ok) throw new Refused(503, "server-busy");
    return written.value;
  });
  sendFile(response, `${report.title || report.code}.${format}`, bytes);
}
