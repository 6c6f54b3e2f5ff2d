import type { Millis } from "../puzzle.ts";
import type { RaceEvent } from "../race/events.ts";
import { leadOf, LeadTracker, type Lead, type LeadChange } from "../race/leads.ts";
import { pauseEndedBy } from "../race/pauses.ts";
import { boardOf, openRace, type Race, type Setup } from "../race/race.ts";
import { reduceOrThrow } from "../race/reduce.ts";
import { chancesIn, finalChances } from "./chances.ts";
import type { Frame } from "./forecast.ts";
import { highlightsOf, type Highlight, type Moment, type Stall } from "./highlights.ts";
import { countUntil, firstMark, nextMark, stuckTime, type Mark } from "./marks.ts";

/** How a race stands at one time. The lists are by seat. */
export interface Situation {
  /** Undefined while level, with one racer, and in a race for the fewest steps until a finisher is surely ahead. */
  lead?: Lead;
  /** The work left, in the game's unit. */
  left: number[];
  /** The time since the last move, if that is long enough to call stuck, and otherwise 0. */
  stuckFor: Millis[];
  /** They sum to 1, except that with teams each seat has its team's chance. Exactly 1 or 0 once it is decided. */
  chances: number[];
}

type Deadline = Pick<Race, "at" | "timing" | "firstFinishAt">;

/**
 * Folds a log as it grows. It is a pure function of the events so far. A delayed move counts from when it was logged,
 * so nothing that a viewer has been told changes afterwards.
 */
export class Story {
  /** Each move that solved a board. */
  readonly finishes: Moment[] = [];
  #race: Race;
  readonly #tracker: LeadTracker;
  /** By seat. Marks hold no boards, which would take most of the memory. */
  readonly #marks: Mark[][];
  readonly #deadlines: Deadline[];
  readonly #stalls: Stall[] = [];

  /** Takes a race that has just been opened, or a snapshot from its middle. */
  constructor(race: Race) {
    this.#race = race;
    this.#tracker = new LeadTracker(race);
    this.#marks = race.racers.map((_, seat) => [firstMark(race, seat)]);
    this.#deadlines = [race];
  }

  /** After the latest event. */
  get race(): Race {
    return this.#race;
  }

  /** The first is whoever led first. Drawing level does not take the lead. */
  get leads(): LeadChange[] {
    return this.#tracker.leads;
  }

  /** Throws a RangeError, and changes nothing, if the event does not fit. */
  add(event: RaceEvent): void {
    const before = this.#race;
    const race = reduceOrThrow(before, event);
    this.#race = race;

    for (let seat = 0; seat < race.racers.length; seat++) {
      const isSame = race.racers[seat] === before.racers[seat] && boardOf(race, seat) === boardOf(before, seat);
      if (!isSame || race.ended) this.#addMark(event, before, seat);
    }
    this.#tracker.settle(race.at, race.ended);

    if ("n" in event && race.racers[event.seat]!.finishedAt !== undefined)
      this.finishes.push({ at: race.at, seat: event.seat });
    if (race.timing !== before.timing || race.firstFinishAt !== before.firstFinishAt) this.#deadlines.push(race);
  }

  /** Uses only the events up to `time`, however many more have been added. */
  at(time: Millis): Situation {
    const frame = this.frameAt(time);
    const ended = this.#race.ended && time >= this.#race.at;
    return {
      lead: leadOf(frame.setup, frame.marks, ended),
      left: frame.marks.map(({ left }) => left),
      stuckFor: frame.marks.map((mark) => (ended ? 0 : stuckTime(mark, time))),
      chances: ended ? finalChances(this.#race) : chancesIn(frame),
    };
  }

  /** What the log had told by `time`. A time before the story's start gives its start. */
  frameAt(time: Millis): Frame {
    const latest = <Each extends { at: Millis }>(list: Each[]): Each => list[Math.max(0, countUntil(list, time) - 1)]!;
    const { at, timing, firstFinishAt } = latest(this.#deadlines);
    return { setup: this.#race.setup, at: Math.max(at, time), timing, firstFinishAt, marks: this.#marks.map(latest) };
  }

  /** At most six, in time order. One is deciding once the race has ended with a winner. */
  highlights(): Highlight[] {
    const { race, leads, finishes } = this;
    return highlightsOf({ race, leads, finishes, stalls: this.#stalls, marks: this.#marks });
  }

  #addMark(event: RaceEvent, before: Race, seat: number): void {
    const marks = this.#marks[seat]!;
    const last = marks.at(-1)!;
    const pause = pauseEndedBy(event, before, this.#race, seat, last.movedAt);
    if (pause && stuckTime(last, pause.to) > 0) this.#stalls.push({ ...pause, seat });

    const mark = nextMark(last, this.#race, seat, pause);
    marks.push(mark);
    this.#tracker.update(seat, mark);
  }
}

export function storyOf(setup: Setup, events: readonly RaceEvent[]): Story {
  const story = new Story(openRace(setup));
  for (const event of events) story.add(event);
  return story;
}
