import type { Game } from "@tilerace/engine";
import { classicSettings, type Day } from "@tilerace/protocol";
import { Router } from "express";
import * as z from "zod/mini";
import { dealFor, type Deal } from "../race/deal.ts";
import { secret } from "../secrets.ts";
import { ensureSeed, readDailyBoard } from "../store/daily.ts";
import { gameOf, keyOf, queryOf, viewerOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

export function dailyRoutes(services: Services): Router {
  const { db, calendar, admission } = services;
  /** Once known, the day's board can be played while the database is down. */
  const latest = new Map<Game, Deal>();

  async function todaysDeal(game: Game): Promise<Deal> {
    const day = calendar.today();
    const known = latest.get(game);
    if (known?.daily?.day === day) return known;

    const settings = classicSettings(game);
    const seed = await ensureSeed(db, { day, game }, () => dealFor(settings, secret).seed);
    const deal = { ...dealFor({ ...settings, seed }, secret), daily: { day, endsAt: calendar.endOf(day) } };
    latest.set(game, deal);
    return deal;
  }

  return Router()
    .get("/daily/:game", async (request, response) => {
      const day = queryOf(request, "day", parseDay) ?? calendar.today();
      if (day > calendar.today()) throw new Refused(404, "not-found");
      const viewer = await viewerOf(request, services);
      response.json(await readDailyBoard(db, { day, game: gameOf(request) }, calendar.endOf(day), viewer));
    })
    .post("/daily/:game", async (request, response) => {
      const founder = keyOf(request);
      const game = gameOf(request);
      const occasion = { kind: "daily", deal: await todaysDeal(game) } as const;
      const settings = { ...classicSettings(game), chat: false };
      response.status(201).json(await admission.openRoom(request, { founder, settings, occasion }));
    });
}

function parseDay(text: string): Day | undefined {
  return z.iso.date().safeParse(text).data;
}
