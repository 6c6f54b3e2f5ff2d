import { openRace, progressOf, reduce, type Millis, type Race, type RaceEvent, type Setup } from "@tilerace/engine";

const SAMPLES = 100;
/** At the finish the winner's board is empty, so the boards are shown as they were this far through their run. */
const BOARDS_AT = 0.6;

/** How a race went, in a size that does not grow with its log. */
export interface Course {
  /** By seat: the progress at even steps of time, from the start to the end. */
  lines: number[][];
  midway: Race;
}

export function courseOf(setup: Setup, log: Iterable<RaceEvent>, winningTime: Millis = Infinity): Course {
  let duration = 1;
  for (const event of log) if (event.type === "move") duration = event.at;

  let race = openRace(setup);
  let midway = race;
  const lines = setup.seats.map((): number[] => []);
  function sampleUntil(share: number): void {
    while (lines[0]!.length <= SAMPLES && lines[0]!.length < share * SAMPLES)
      for (const [seat, line] of lines.entries()) line.push(progressOf(race, seat));
  }

  for (const event of log) {
    sampleUntil(event.at / duration);
    const result = reduce(race, event);
    // A race under earlier rules is drawn as far as it still fits.
    if (!result.ok) break;
    race = result.race;
    if (event.at <= BOARDS_AT * Math.min(duration, winningTime)) midway = race;
  }
  sampleUntil(Infinity);
  return { lines, midway };
}
