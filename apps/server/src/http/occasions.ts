import type { OccasionReport } from "@tilerace/protocol";
import { Router, type Request, type RequestHandler, type Response } from "express";
import { reportOf } from "../competition/report.ts";
import { reportFileOf } from "../competition/report-file.ts";
import { parseBookmark } from "../store/paging.ts";
import { listOccasions, readOccasion } from "../store/occasions.ts";
import { findPlayer } from "../store/players.ts";
import { idOf, keyOf, queryOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";
import { sendFile } from "./transfers.ts";

/** The tournaments and rooms that a player has run. Each is for its owner alone. */
export function occasionRoutes({ db, transfers }: Services): Router {
  function withReport(send: (response: Response, report: OccasionReport) => void): RequestHandler {
    return async (request: Request, response) => {
      const player = await findPlayer(db, keyOf(request));
      await transfers.run(request, response, async () => {
        const found = await readOccasion(db, idOf(request, "not-found"));
        if (!found) throw new Refused(404, "not-found");
        const { owner, ...occasion } = found;
        if (owner !== player) throw new Refused(403, "not-owner");
        send(response, reportOf(occasion));
      });
    };
  }

  return Router()
    .get("/occasions", async (request, response) => {
      const [player, before] = [await findPlayer(db, keyOf(request)), queryOf(request, "before", parseBookmark)];
      response.json(player ? await listOccasions(db, player, before) : { occasions: [] });
    })
    .get(
      "/occasions/:id",
      withReport((response, report) => response.json(report)),
    )
    .get("/occasions/:id/results.csv", withReport(sendReportFile));
}

export function sendReportFile(response: Response, report: OccasionReport): void {
  sendFile(response, `${report.title || report.code}.csv`, Buffer.from(reportFileOf(report)));
}
