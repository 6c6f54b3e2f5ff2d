import type { LiveRace } from "@tilerace/client";
import type { JSX } from "preact";
import { language, t } from "../platform/language/index.ts";
import { nameOf } from "../ui/racer-name.tsx";
import { useRace } from "./use-race.ts";

export function namesOf({ card }: LiveRace, seats: number[]): string {
  return new Intl.ListFormat(language.value).format(seats.map((seat) => nameOf(card.entrants[seat]!)));
}

/** Says whose result lacks moves because their connection was down at the end. */
export function DroppedRacers({ view }: { view: LiveRace }): JSX.Element {
  // The list arrives after the race has ended, so subscribe to changes.
  useRace(view);
  const { dropped, lostMoves, seat } = view;
  const others = dropped.filter((each) => each !== seat);
  return (
    <>
      {lostMoves > 0 && <p class="problem">{t("connection.movesLost", { count: lostMoves })}</p>}
      {lostMoves === 0 && others.length < dropped.length && <p class="quiet">{t("connection.missedEnd")}</p>}
      {others.length > 0 && <p class="quiet">{t("connection.dropped", { names: namesOf(view, others) })}</p>}
    </>
  );
}
