import { AdminAction, parseRoomCode, type AdminStatus, type Occupant } from "@tilerace/protocol";
import { Router, type Request } from "express";
import manifest from "../../../../package.json" with { type: "json" };
import { foldCase } from "../database/search.ts";
import { adminSession } from "../auth/operator-sessions.ts";
import { bodyOf, codeOf, queryOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import { readJson } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { targetOf } from "./target.ts";

const ROOMS_SHOWN = 200;

/** The operator's routes, under `api/admin/`. */
export function adminRoutes(services: Services): Router {
  const { settings, store, directory, health, audit, calendar, ignoreFailure } = services;
  const searchIn = (request: Request): string => queryOf(request, "search", (text) => text.trim()) ?? "";

  return Router()
    .use(adminSession(services))
    .get("/status", async (_request, response) => {
      const isDatabaseUp = await health.isDatabaseUp();
      response.json({
        version: manifest.version,
        database: settings.databaseUrl ? "PostgreSQL" : "SQLite",
        isDatabaseUp,
        process: {
          uptime: Math.round(process.uptime() * 1000),
          memory: process.memoryUsage.rss(),
          ...directory.load(),
        },
        counts: isDatabaseUp ? await ignoreFailure(store.overview.countAll()) : undefined,
      } satisfies AdminStatus);
    })
    .get("/rooms", async (request, response) => {
      const search = searchIn(request);
      const [code, text] = [parseRoomCode(search), foldCase(search)];
      const rooms = (await directory.all()).filter(
        (room) => text === "" || room.code === code || room.names.some((name) => foldCase(name).includes(text)),
      );
      response.json(rooms.toSorted((a, b) => Number(b.isListed) - Number(a.isListed)).slice(0, ROOMS_SHOWN));
    })
    .get("/rooms/:code", async (request, response) => {
      const code = codeOf(request);
      const room = (await directory.find(code)) ?? (await directory.findTournament(code));
      if (!room) throw new Refused(404, "no-such-room");

      const occupants = await room.occupants();
      const unnamed = occupants.flatMap(({ name, person }) => (name ? [] : (person.id ?? [])));
      const names = await ignoreFailure(store.overview.namesOfPlayers(unnamed));
      const banned = await ignoreFailure(
        store.overview.bannedAmong(occupants.flatMap(({ person }) => person.id ?? [])),
      );
      response.json(
        occupants.map(({ person, name, role, isConnected }): Occupant => {
          return {
            target: targetOf(person),
            name: name || (names?.get(person.id!) ?? ""),
            role,
            isConnected,
            isBanned: banned?.has(person.id!),
          };
        }),
      );
    })
    .get(
      "/players",
      async (request, response) => void response.json(await store.overview.listPlayers(searchIn(request))),
    )
    .get(
      "/pictures",
      async (request, response) => void response.json(await store.overview.listUploads("pictures", searchIn(request))),
    )
    .get(
      "/decks",
      async (request, response) => void response.json(await store.overview.listUploads("decks", searchIn(request))),
    )
    .get("/reports", async (_request, response) => void response.json(await store.reports.listReports()))
    .get("/audit", async (_request, response) => void response.json(await store.overview.listAudit()))
    .post("/actions", readJson, async (request, response) => {
      const summary = await store.moderation.carryOut(bodyOf(request, AdminAction), "page", calendar.now());
      if (summary === undefined) throw new Refused(404, "not-found");
      await Promise.all([audit.check(), services.erasures.check()]);
      response.json({ summary });
    })
    .use(() => {
      throw new Refused(404, "not-found");
    });
}
