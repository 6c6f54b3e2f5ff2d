import { groupBy } from "@tilerace/engine";
import type { Entrant, MemberStanding } from "@tilerace/protocol";
import { racerColour } from "../../ui/colours.ts";
import { nameOf } from "../../ui/racer-name.tsx";
import type { Portrayed } from "../portrait.tsx";

const PODIUM_PLACES = 3;
/** The most steps that fit on a phone. With more medallists, those who tie share a step. */
const MAX_STEPS = 4;
const MAX_NAMES_ON_STEP = 8;

/** A racer or a team on the podium. */
export interface Medallist {
  place: number;
  name: string;
  figure: string;
  colour: string;
  racers: Portrayed[];
}

/** One step of a podium, with all who stand on it. */
export interface Step extends Omit<Medallist, "name"> {
  names: string[];
}

/** The first three places, with everyone who shares one. `ranked` is best first. */
export function stepsOf(ranked: Medallist[]): Step[] {
  const medallists = ranked.filter(({ place }) => place <= PODIUM_PLACES);
  const groups =
    medallists.length > MAX_STEPS
      ? [...groupBy(medallists, ({ place }) => place).values()]
      : medallists.map((medallist) => [medallist]);
  return groups.map((tied) => {
    const { place, figure, colour } = tied[0]!;
    const names = tied.slice(0, MAX_NAMES_ON_STEP).map(({ name }) => name);
    if (tied.length > names.length) names.push(`+${tied.length - names.length}`);
    return { place, names, figure, colour, racers: tied.flatMap(({ racers }) => racers) };
  });
}

export function medallistOf(racer: Entrant | MemberStanding, place: number, figure: string): Medallist {
  return { place, name: nameOf(racer), figure, colour: racerColour(racer.colour), racers: [racer] };
}
