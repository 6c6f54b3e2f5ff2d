import type { ContestPage, ContestReport } from "@tilerace/protocol";
import { Router, type Request, type RequestHandler, type Response } from "express";
import { reportOf } from "../competition/report.ts";
import { reportFileOf } from "../competition/report-file.ts";
import { parseBookmark } from "../store/paging.ts";
import { listContests, readContest } from "../store/contests.ts";
import { findPlayer } from "../store/players.ts";
import { idOf, keyOf, queryOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";
import { sendFile } from "./transfers.ts";

/** The tournaments and rooms that a player has run. Each is for its owner alone. `occasions` is an older address. */
export function contestRoutes({ db, transfers }: Services): Router {
  function withReport(send: (response: Response, report: ContestReport) => void): RequestHandler {
    return async (request: Request, response) => {
      const player = await findPlayer(db, keyOf(request));
      await transfers.run(request, response, async () => {
        const found = await readContest(db, idOf(request, "not-found"));
        if (!found) throw new Refused(404, "not-found");
        const { owner, ...contest } = found;
        if (owner !== player) throw new Refused(403, "not-owner");
        send(response, reportOf(contest));
      });
    };
  }

  async function pageFor(request: Request): Promise<ContestPage> {
    const [player, before] = [await findPlayer(db, keyOf(request)), queryOf(request, "before", parseBookmark)];
    return player ? listContests(db, player, before) : { contests: [] };
  }

  return Router()
    .get("/contests", async (request, response) => void response.json(await pageFor(request)))
    .get("/occasions", async (request, response) => {
      const { contests, next } = await pageFor(request);
      response.json({ occasions: contests, next });
    })
    .get(
      ["/contests/:id", "/occasions/:id"],
      withReport((response, report) => response.json(report)),
    )
    .get(["/contests/:id/results.csv", "/occasions/:id/results.csv"], withReport(sendReportFile));
}

export function sendReportFile(response: Response, report: ContestReport): void {
  sendFile(response, `${report.title || report.code}.csv`, Buffer.from(reportFileOf(report)));
}
