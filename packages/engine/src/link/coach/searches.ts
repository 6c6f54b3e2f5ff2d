import type { Computation } from "../../computation.ts";
import type { Millis } from "../../puzzle.ts";
import type { RaceEvent } from "../../race/events.ts";
import type { Span } from "../../race/pauses.ts";
import { boardOf, isDone, openRace, type Racer, type Setup } from "../../race/race.ts";
import { reduceOrThrow, timeOf } from "../../race/reduce.ts";
import type { LinkBoard } from "../board.ts";
import { openPairsOn, type OpenPair } from "./kinds.ts";

/** A pause is long if it is this many of the racer's median searches, within these bounds. */
const LONG_PAUSE_IN_SEARCHES = 2;
const ALWAYS_SHORT: Millis = 3000;
const ALWAYS_LONG: Millis = 20_000;

/** A racer's look for a pair, on a board that did not change meanwhile. */
export interface Search extends Span {
  board: LinkBoard;
  /** Its length, less the time in which the racer could not play. */
  thinking: Millis;
  /** Easiest first. */
  open: OpenPair[];
  /** One of `open`. Absent if the racer shuffled, used a bomb or stopped, or if a rival changed a shared board. */
  played?: OpenPair;
  isHinted: boolean;
}

/**
 * One seat's searches in a race of Link, in order. `away` is time off the board that the log does not show. A pause by
 * the host or in solo play stops the race's clock, so it needs no span. Throws a RangeError on an invalid log.
 */
export function* searchesOf(
  setup: Setup,
  events: readonly RaceEvent[],
  seat: number,
  away: readonly Span[] = [],
): Computation<Search[]> {
  const searches: Search[] = [];
  let lost = [...away];
  let race = openRace(setup);
  let from = setup.seats[seat]!.startsAt;
  let isHinted = false;

  for (const event of events) {
    const before = race;
    race = reduceOrThrow(before, event);
    const [was, racer] = [before.racers[seat]!, race.racers[seat]!];
    const board = boardOf(before, seat) as LinkBoard;
    const isOwn = "seat" in event && event.seat === seat;
    const to = Math.max(from, timeOf(event));

    if (isOwn && event.type === "hint") isHinted = true;
    if (isOwn && event.type === "reconnect") lost.push({ from: event.since, to: event.at });
    if (racer.pausedUntil !== was.pausedUntil) lost.push({ from: to, to: racer.pausedUntil! });
    // A freeze can be cut short or forgotten, so only the part that has passed is noted.
    lost.push(...freezesOf(was).map((freeze) => ({ from: freeze.from, to: Math.min(freeze.to, event.at) })));

    const hasStopped = isDone(racer) || race.ended;
    if (boardOf(race, seat) !== board || hasStopped) {
      const open = openPairsOn(board);
      const tiles = isOwn && event.type === "move" ? event.tiles : [];
      const played = open.find(({ move }) => move.every((cell) => tiles.includes(board.tiles[cell]!)));
      const thinking = timeOutside({ from, to }, lost);
      // A racer who forfeits had left some time before, and the log does not say when.
      if (event.type !== "forfeit") searches.push({ from, to, thinking, board, open, played, isHinted });
      [from, isHinted, lost] = [to, false, lost.filter((span) => span.to > to)];
    }
    if (hasStopped) break;
    yield;
  }
  return searches;
}

/** The searches that took much longer than was usual for the racer, longest first. */
export function longPausesIn(searches: readonly Search[]): Search[] {
  const longestFirst = searches.toSorted((a, b) => b.thinking - a.thinking);
  const usual = longestFirst[Math.floor(searches.length / 2)]?.thinking ?? 0;
  const least = Math.min(ALWAYS_LONG, Math.max(ALWAYS_SHORT, LONG_PAUSE_IN_SEARCHES * usual));
  return longestFirst.filter(({ thinking }) => thinking >= least);
}

function freezesOf({ troubles }: Racer): Span[] {
  return troubles.filter(({ item }) => item === "freeze").map(({ landsAt, endsAt }) => ({ from: landsAt, to: endsAt }));
}

/** How much of a span is in none of the others, which may overlap. One that ends before it starts is empty. */
function timeOutside({ from, to }: Span, others: readonly Span[]): Millis {
  let [time, reached] = [0, from];
  for (const other of others.toSorted((a, b) => a.from - b.from)) {
    time += Math.max(0, Math.min(other.from, to) - reached);
    reached = Math.max(reached, other.from, other.to);
  }
  return time + Math.max(0, to - reached);
}
