import type { Effect, Millis } from "../puzzle.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { applyAction, type ActionRefusal } from "./actions.ts";
import type { ActionEvent, RaceEvent, SystemEvent } from "./events.ts";
import { withoutAttacksAfter } from "./items.ts";
import { MODES } from "./modes.ts";
import { isDone, openRace, withRacer, type Race, type Setup } from "./race.ts";

/** The most that a slow connection can take off a finish time. */
export const MAX_LAG_CREDIT: Millis = 300;
/** After the first finish, the others get this long, or this share of the winning time if that is more. */
const MIN_GRACE: Millis = 30_000;
const GRACE_SHARE = 0.3;

export type RaceRefusal = ActionRefusal | "too-early" | "too-late" | "no-seat" | "repeated" | "out-of-order";

/** `event` is the one to log: the given event, plus any random outcome. */
export type EventResult = { ok: true; race: Race; event: RaceEvent; effects: Effect[] } | Refusal<RaceRefusal>;

/** Applies one event. The server, the page and replays all use it. A refused event changes nothing. */
export function reduce(race: Race, event: RaceEvent): EventResult {
  if (race.ended) return refuse("too-late");
  if (event.at < race.at) return refuse("out-of-order");

  const now = { ...race, at: event.at };
  return "n" in event ? reduceAction(now, event) : reduceSystemEvent(now, event);
}

/** The race after an event from its own log. Throws a RangeError if the event does not fit. */
export function reduceOrThrow(race: Race, event: RaceEvent): Race {
  const result = reduce(race, event);
  if (!result.ok) throw new RangeError(`The log does not fit its race: ${result.reason}`);
  return result.race;
}

/** When the race ends, unless something more happens first. */
export function deadlineOf({ setup, racers, firstFinishAt, timing, at }: Omit<Race, "boards" | "ended">): Millis {
  if (racers.every(isDone)) return at;
  const [limit, extra] = [timing?.limit ?? setup.timeLimit, timing?.extra ?? 0];
  const first = Math.min(firstFinishAt ?? Infinity, timing?.firstFinishAt ?? Infinity);
  if (first === Infinity || MODES[setup.rules.mode].decider === "steps") return limit + extra;

  const lastStart = Math.max(...setup.seats.map((seat) => seat.startsAt));
  const grace = timing?.grace ?? Math.max(MIN_GRACE, Math.round(first * GRACE_SHARE));
  return Math.min(limit, Math.max(first, lastStart) + grace) + extra;
}

/** The time that an event counts at. */
export function timeOf(event: RaceEvent): Millis {
  return ("n" in event ? event.madeAt : undefined) ?? event.at;
}

export type FoldResult = { ok: true; race: Race } | (Refusal<RaceRefusal> & { index: number });

/** Replays a whole log, checking every event. Each shuffle must have its recorded outcome. */
export function fold(setup: Setup, events: readonly RaceEvent[]): FoldResult {
  let race = openRace(setup);
  for (const [index, event] of events.entries()) {
    const result = reduce(race, event);
    if (!result.ok) return { ...result, index };
    if (result.event !== event) return { ...refuse("bad-outcome"), index };
    race = result.race;
  }
  return { ok: true, race };
}

function reduceAction(race: Race, event: ActionEvent): EventResult {
  const racer = race.racers[event.seat];
  if (!racer) return refuse("no-seat");
  if (event.n <= racer.lastNumber) return refuse("repeated");
  const { madeAt = event.at } = event;
  if (madeAt > event.at || (madeAt < event.at && MODES[race.setup.rules.mode].sharesBoard))
    return refuse("out-of-order");
  if (madeAt < race.setup.seats[event.seat]!.startsAt) return refuse("too-early");
  if (isDone(racer) || madeAt > deadlineOf(race)) return refuse("too-late");

  const acted = applyAction(
    race,
    { ...racer, lastNumber: event.n },
    madeAt < event.at ? { ...event, at: madeAt } : event,
  );
  if (!acted.ok) return acted;
  if (event.outcome && !acted.outcome) return refuse("bad-outcome");

  const logged = acted.outcome && !event.outcome ? { ...event, outcome: acted.outcome } : event;
  return { ok: true, race: acted.race, event: logged, effects: acted.effects };
}

function reduceSystemEvent(race: Race, event: SystemEvent): EventResult {
  const accept = (next: Race): EventResult => ({ ok: true, race: next, event, effects: [] });
  if (event.type === "end") return accept({ ...race, ended: true });
  if (event.type === "timing") return accept({ ...race, timing: event.timing });

  const racer = race.racers[event.seat];
  if (!racer) return refuse("no-seat");
  if (event.type === "forfeit") {
    return isDone(racer) ? refuse("too-late") : accept(withRacer(race, event.seat, { ...racer, gaveUp: true }));
  }

  if (event.type === "remove") return racer.isRemoved ? refuse("repeated") : accept(withRemoved(race, event.seat));
  if (event.type === "reconnect")
    return accept(withRacer(race, event.seat, withoutAttacksAfter(racer, event.since, race.setup.rules)));

  // A credit comes with the finishing move, once.
  if (racer.finishedAt !== event.at) return refuse("out-of-order");
  const finishedAt = event.at - Math.min(event.lag, MAX_LAG_CREDIT, event.at);
  return accept(withRacer(race, event.seat, { ...racer, finishedAt }));
}

/** Removes a racer. A grace period that their finish started is cancelled. */
export function withRemoved(race: Race, seat: number): Race {
  const { finishedAt, ...racer } = race.racers[seat]!;
  const after = withRacer(race, seat, { ...racer, gaveUp: true, isRemoved: true });
  if (finishedAt === undefined) return after;
  const finishes = after.racers.flatMap((each) => each.finishedAt ?? []);
  // A delayed finish started the others' clock only when it arrived, so the deadline never moves closer.
  const firstFinishAt = finishes.length > 0 ? Math.max(race.firstFinishAt ?? 0, Math.min(...finishes)) : undefined;
  return { ...after, firstFinishAt };
}
