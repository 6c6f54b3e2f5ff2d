import { promisify } from "node:util";
import { HistoryChanges, MAX_HISTORY_BYTES } from "@tilerace/protocol";
import express, { Router, type Request } from "express";
import { quotaFor } from "../limits/address.ts";
import { playerOf } from "../auth/requester.ts";
import { bodyOf, keyOf, queryOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";
import { sendJsonInPieces } from "./transfers.ts";

const readBody = promisify(express.json({ limit: MAX_HISTORY_BYTES, inflate: false }));

/** The server's copy of a player's solves, solo records and deck practice. Their browsers do the merging. */
export function soloHistoryRoutes(services: Services): Router {
  const { settings, store, calendar, admission, transfers } = services;

  async function ownerOf(request: Request): Promise<string> {
    await admission.admitPlayer(request, keyOf(request));
    return playerOf(request, services);
  }

  return Router()
    .get("/me/solo-history", async (request, response) => {
      const after = queryOf(request, "after", (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)) ?? 0;
      const owner = await ownerOf(request);
      await transfers.run(request, response, async () =>
        sendJsonInPieces(response, [JSON.stringify(await store.soloHistory.readSoloHistory(owner, after))]),
      );
    })
    .put("/me/solo-history", async (request, response) => {
      if (Number(request.get("content-length")) > MAX_HISTORY_BYTES) throw new Refused(413, "too-large");
      const owner = await ownerOf(request);
      await transfers.run(request, response, async () => {
        await readBody(request, response);
        const quota = quotaFor(request, settings.historyQuota);
        const saved = await store.soloHistory.saveSoloHistory(
          owner,
          bodyOf(request, HistoryChanges),
          quota,
          calendar.now(),
        );
        if (!saved.ok) throw new Refused(409, saved.reason);
        response.json({ revision: saved.value });
      });
    });
}
