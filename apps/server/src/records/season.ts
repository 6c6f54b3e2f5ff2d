import type { Instant, Season } from "@tilerace/protocol";

const SEASONS_A_YEAR = 4;
const MONTHS_A_SEASON = 12 / SEASONS_A_YEAR;

/** Seasons are numbered from the year 0. They are quarters in UTC, so a change of TZ moves no race to another. */
export function seasonAt(instant: Instant): number {
  const date = new Date(instant);
  return date.getUTCFullYear() * SEASONS_A_YEAR + Math.floor(date.getUTCMonth() / MONTHS_A_SEASON);
}

export function describeSeason(season: number): Season {
  const [year, quarter] = [Math.floor(season / SEASONS_A_YEAR), (season % SEASONS_A_YEAR) + 1];
  return { year, quarter, endsAt: Date.UTC(year, quarter * MONTHS_A_SEASON) };
}
