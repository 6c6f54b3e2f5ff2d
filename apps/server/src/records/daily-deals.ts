import type { Game } from "@tilerace/engine";
import { classicSettings, type Day } from "@tilerace/protocol";
import type { Store } from "../store/store.ts";
import { dealFor, type Deal } from "../race/deal.ts";
import { secret } from "../secrets.ts";
import type { Calendar } from "./calendar.ts";

/** Gives a function that deals a day's board: today's, or that of an earlier day on which somebody played. */
export function dailyDealer(store: Store, calendar: Calendar): (game: Game, day: Day) => Promise<Deal | undefined> {
  /** Cached so that today's board can be played while the database is down. */
  const latest = new Map<Game, Deal>();

  function dealOn(day: Day, game: Game, seed: string): Deal {
    return { ...dealFor({ ...classicSettings(game), seed }, secret), daily: { day, endsAt: calendar.endOf(day) } };
  }

  return async (game, day) => {
    if (day !== calendar.today()) {
      const seed = day < calendar.today() && (await store.daily.seedOf({ day, game }));
      return seed ? dealOn(day, game, seed) : undefined;
    }
    if (latest.get(game)?.daily?.day !== day) {
      const seed =
        (await store.daily.seedOf({ day, game })) ??
        (await store.daily.offerSeed({ day, game }, dealFor(classicSettings(game), secret).seed));
      latest.set(game, dealOn(day, game, seed));
    }
    return latest.get(game);
  };
}
