import { PUZZLES } from "../games.ts";
import type { Millis, WorkUnit } from "../puzzle.ts";
import { MODES } from "./modes.ts";
import { boardOf, isDone, type Race, type Racer, type Setup } from "./race.ts";
import { compareKeys, rankKeyOf, shareDone, withPlaces, workOn } from "./standings.ts";

/** All that decides a seat's place. */
export interface Position {
  racer: Racer;
  /** The work left on its board, in the game's unit. */
  left: number;
}

export interface Lead {
  seat: number;
  /** The runner-up. */
  over: number;
  /** A whole number, at least 1. A time is in milliseconds. */
  by: number;
  unit: WorkUnit["name"] | "points" | "time";
}

export interface LeadChange {
  at: Millis;
  seat: number;
}

export function positionOf(race: Race, seat: number): Position {
  return { racer: race.racers[seat]!, left: workOn(race.setup, boardOf(race, seat)) };
}

function keyOf(setup: Setup, { racer, left }: Position): number[] {
  return rankKeyOf(setup, racer, shareDone(setup, left));
}

/** Where steps decide, being nearer the end is no advantage until time is up, so only a finisher can lead. */
function canLead({ rules }: Setup, { racer }: Position, ended: boolean): boolean {
  return !racer.gaveUp && (ended || racer.finishedAt !== undefined || MODES[rules.mode].decider !== "steps");
}

/** The gap between the first two in the standings. There is none over a racer who was ahead when they gave up. */
export function leadOf(setup: Setup, positions: readonly Position[], ended: boolean): Lead | undefined {
  const entries = positions.map((position, seat) => ({ seat, position }));
  const [first, second] = withPlaces(entries, ({ position }) => keyOf(setup, position));
  if (!first || !second || second.place === first.place || !canLead(setup, first.position, ended)) return undefined;
  const gap = gapBetween(setup, first.position, second.position, ended);
  return gap.by > 0 ? { seat: first.seat, over: second.seat, by: Math.ceil(gap.by), unit: gap.unit } : undefined;
}

function gapBetween(setup: Setup, first: Position, second: Position, ended: boolean): Pick<Lead, "by" | "unit"> {
  const { decider } = MODES[setup.rules.mode];
  const [one, other] = [first.racer, second.racer];
  if (decider === "score") return { by: one.score - other.score, unit: "points" };

  const haveFinished = one.finishedAt !== undefined && other.finishedAt !== undefined;
  if (haveFinished && (decider === "time" || one.steps === other.steps))
    return { by: other.finishedAt! - one.finishedAt!, unit: "time" };
  // A rival who is still playing needs a step for each that is left, so the lead is at least this.
  if (decider === "steps" && (haveFinished || !(ended || other.gaveUp)))
    return { by: other.steps + second.left - one.steps, unit: "steps" };
  return { by: second.left - first.left, unit: PUZZLES[setup.game].unit.name };
}

/**
 * Records who holds the lead. The first in the standings takes it by passing its holder, and while both are playing, by
 * more than the game's wobble.
 */
export class LeadTracker {
  /** The first is whoever led first. Drawing level does not take the lead. */
  readonly leads: LeadChange[] = [];
  readonly #setup: Setup;
  readonly #positions: Position[];
  readonly #keys: number[][];

  constructor(race: Race) {
    this.#setup = race.setup;
    this.#positions = race.racers.map((_, seat) => positionOf(race, seat));
    this.#keys = this.#positions.map((position) => keyOf(race.setup, position));
    this.settle(race.at, race.ended);
  }

  update(seat: number, position: Position): void {
    this.#positions[seat] = position;
    this.#keys[seat] = keyOf(this.#setup, position);
  }

  /** Call it once all of an event's updates are in. */
  settle(at: Millis, ended: boolean): void {
    const keys = this.#keys;
    const holder = this.leads.at(-1)?.seat;
    let best = holder ?? 0;
    for (let seat = 0; seat < keys.length; seat++) if (compareKeys(keys[seat]!, keys[best]!) < 0) best = seat;
    if (best !== holder && this.#takesLead(best, holder, ended)) this.leads.push({ at, seat: best });
  }

  #takesLead(seat: number, holder: number | undefined, ended: boolean): boolean {
    const setup = this.#setup;
    const challenger = this.#positions[seat]!;
    if (!canLead(setup, challenger, ended)) return false;

    const held = holder === undefined ? undefined : this.#positions[holder]!;
    if (!held && this.#keys.filter((key) => compareKeys(key, this.#keys[seat]!) === 0).length > 1) return false;
    if (MODES[setup.rules.mode].decider === "score") return held !== undefined || challenger.racer.score > 0;
    if (ended || isDone(challenger.racer) || (held && isDone(held.racer))) return true;
    return (held?.left ?? workOn(setup, setup.board)) - challenger.left > PUZZLES[setup.game].unit.wobble;
  }
}
