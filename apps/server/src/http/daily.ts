import type { Game } from "@tilerace/engine";
import { classicSettings, DailyRequest, type Day } from "@tilerace/protocol";
import { Router } from "express";
import * as z from "zod/mini";
import { dealFor, type Deal } from "../race/deal.ts";
import { secret } from "../secrets.ts";
import { identify } from "../auth/requester.ts";
import { bodyOf, gameOf, queryOf, viewerOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

export function dailyRoutes(services: Services): Router {
  const { store, calendar, admission } = services;
  /** Once known, the day's board can be played while the database is down. */
  const latest = new Map<Game, Deal>();

  async function todaysDeal(game: Game): Promise<Deal> {
    const day = calendar.today();
    const known = latest.get(game);
    if (known?.daily?.day === day) return known;

    const seed =
      (await store.daily.seedOf({ day, game })) ??
      (await store.daily.offerSeed({ day, game }, dealFor(classicSettings(game), secret).seed));
    const deal = dealOn(day, game, seed);
    latest.set(game, deal);
    return deal;
  }

  /** Its day is over, so it can only be practice. */
  async function earlierDeal(game: Game, day: Day): Promise<Deal> {
    const seed = day < calendar.today() && (await store.daily.seedOf({ day, game }));
    if (!seed) throw new Refused(404, "not-found");
    return dealOn(day, game, seed);
  }

  function dealOn(day: Day, game: Game, seed: string): Deal {
    return { ...dealFor({ ...classicSettings(game), seed }, secret), daily: { day, endsAt: calendar.endOf(day) } };
  }

  return Router()
    .get("/daily/:game", async (request, response) => {
      const day = queryOf(request, "day", parseDay) ?? calendar.today();
      if (day > calendar.today()) throw new Refused(404, "not-found");
      const viewer = await viewerOf(request, services);
      response.json(await store.daily.readDailyBoard({ day, game: gameOf(request) }, calendar.endOf(day), viewer));
    })
    .post("/daily/:game", async (request, response) => {
      const { person } = await identify(request, services);
      const game = gameOf(request);
      const { day = calendar.today() } = bodyOf(request, DailyRequest);
      const deal = await (day === calendar.today() ? todaysDeal(game) : earlierDeal(game, day));
      const settings = { ...classicSettings(game), chat: false };
      response
        .status(201)
        .json(await admission.openRoom(request, { kind: "daily", reserved: [person], settings, deal }));
    });
}

function parseDay(text: string): Day | undefined {
  return z.iso.date().safeParse(text).data;
}
