import {
  boardsShown,
  compareKeys,
  Director,
  range,
  rankKeyOf,
  shareDone,
  type Millis,
  type Story,
} from "@tilerace/engine";
import { groupBy } from "../figures.ts";

const MIN_SHOT: Millis = 4000;
/** How often a screen asks. */
const FRAME: Millis = 100;
const TARGET = 0.9;

/** What one way of directing showed of one race. */
interface Coverage {
  /** For each lead change and each finish, whether its racer was on screen at that time. */
  leads: boolean[];
  finishes: boolean[];
  /** For each lead change, whether the racer who lost the lead was on screen too. */
  duels: boolean[];
  /** The times between cuts. */
  shots: Millis[];
}

export interface Directed {
  groups: string[];
  director: Coverage;
  onPhone: Coverage;
  leaders: Coverage;
  leadersRacing: Coverage;
  /** The most moments that any director could show, if it knew the whole race. */
  ceiling: number;
}

/** Nothing for a race in which every board is on screen anyway. */
export function judgeDirector(story: Story): Directed[] {
  const { game, seats } = story.race.setup;
  const boards = boardsShown(seats.length, true);
  if (seats.length <= boards) return [];
  const [director, onPhone] = [new Director(story, boards), new Director(story, boardsShown(seats.length, false))];
  return [
    {
      groups: ["all", `game: ${game}`, `racers: ${String(seats.length).padStart(2)}`],
      director: coverageOf(story, (time) => director.shotAt(time)),
      onPhone: coverageOf(story, (time) => onPhone.shotAt(time)),
      leaders: coverageOf(story, leaders(story, boards, false)),
      leadersRacing: coverageOf(story, leaders(story, boards, true)),
      ceiling: ceilingOf(story, boards),
    },
  ];
}

/** The plain way: the first in the standings, held for four seconds. It must be asked in order. */
function leaders(story: Story, boards: number, skipsFinished: boolean): (time: Millis) => number[] {
  let shot = { at: -Infinity, seats: [] as number[] };
  return (time) => {
    if (time - shot.at < MIN_SHOT) return shot.seats;
    const { setup, marks } = story.frameAt(time);
    const keys = marks.map(({ racer, left }) => [
      Number(skipsFinished && left === 0),
      ...rankKeyOf(setup, racer, shareDone(setup, left)),
    ]);
    const seats = range(marks.length)
      .toSorted((a, b) => compareKeys(keys[a]!, keys[b]!))
      .slice(0, boards);
    if (seats.some((seat) => !shot.seats.includes(seat))) shot = { at: time, seats };
    return shot.seats;
  };
}

function coverageOf({ race, leads, finishes }: Story, shotAt: (time: Millis) => number[]): Coverage {
  const frames = range(Math.floor(race.at / FRAME) + 1).map((frame) => shotAt(frame * FRAME));
  const isShown = ({ at, seat }: { at: Millis; seat: number }): boolean =>
    frames[Math.floor(at / FRAME)]!.includes(seat);
  const cuts = range(frames.length).filter((frame) => frame > 0 && frames[frame]!.join() !== frames[frame - 1]!.join());
  return {
    leads: leads.slice(1).map(isShown),
    finishes: finishes.map(isShown),
    duels: leads.slice(1).map((lead, index) => isShown(lead) && isShown({ ...lead, seat: leads[index]!.seat })),
    shots: cuts.slice(1).map((frame, index) => (frame - cuts[index]!) * FRAME),
  };
}

/** A longer shot can be split in two, so only shots of up to twice the shortest need to be tried. */
function ceilingOf({ race, leads, finishes }: Story, boards: number): number {
  const byFrame = groupBy([...leads.slice(1), ...finishes], ({ at }) => Math.floor(at / FRAME));
  const shortest = MIN_SHOT / FRAME;
  /** By frame: the most that can be shown before a cut there. */
  const most = [0];
  for (let end = 1; end <= race.at / FRAME + 1 + shortest; end++) {
    const counts = race.racers.map(() => 0);
    let shown = 0;
    most[end] = 0;
    for (let start = end - 1; start >= Math.max(0, end - 2 * shortest); start--) {
      const moments = byFrame.get(start);
      if (moments) {
        for (const { seat } of moments) counts[seat]!++;
        shown = counts
          .toSorted((a, b) => b - a)
          .slice(0, boards)
          .reduce((sum, count) => sum + count);
      }
      if (start === 0 || end - start >= shortest) most[end] = Math.max(most[end]!, most[start]! + shown);
    }
  }
  return most.at(-1)!;
}

function shareOf(shown: boolean[]): number {
  return shown.filter(Boolean).length / shown.length;
}

function momentsIn(coverages: Coverage[]): boolean[] {
  return coverages.flatMap(({ leads, finishes }) => [...leads, ...finishes]);
}

/** False if the director misses a target. */
export function reportDirector(directed: Directed[]): boolean {
  const percent = (shown: boolean[]): number => Number((100 * shareOf(shown)).toFixed(1));
  const rows = [...new Set(directed.flatMap(({ groups }) => groups))].toSorted().map((group) => {
    const races = directed.filter(({ groups }) => groups.includes(group));
    const own = races.map(({ director }) => director);
    const row = {
      moments: momentsIn(own).length,
      "shown %": percent(momentsIn(own)),
      leads: percent(own.flatMap(({ leads }) => leads)),
      "with the loser": percent(own.flatMap(({ duels }) => duels)),
      finishes: percent(own.flatMap(({ finishes }) => finishes)),
      "first finish": percent(own.flatMap(({ finishes }) => finishes.slice(0, 1))),
      phone: percent(momentsIn(races.map((race) => race.onPhone))),
      leaders: percent(momentsIn(races.map((race) => race.leaders))),
      "leaders racing": percent(momentsIn(races.map((race) => race.leadersRacing))),
      ceiling: Number(
        ((100 * races.reduce((sum, { ceiling }) => sum + ceiling, 0)) / momentsIn(own).length).toFixed(1),
      ),
    };
    return [group, row];
  });
  console.log(`The lead changes and finishes on a large screen, in ${directed.length} races of more than two`);
  console.table(Object.fromEntries(rows));

  const shots = directed.flatMap(({ director, onPhone }) => [...director.shots, ...onPhone.shots]);
  const shortest = shots.reduce((least, shot) => Math.min(least, shot));
  console.log(`The shortest time between cuts is ${shortest} ms, of ${shots.length}.`);
  console.log(`Targets, over all races: ${100 * TARGET}% shown, and ${MIN_SHOT} ms.`);
  return shortest >= MIN_SHOT && shareOf(momentsIn(directed.map(({ director }) => director))) >= TARGET;
}
