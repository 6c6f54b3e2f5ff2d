import { range } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import { MODES } from "../race/modes.ts";
import { isDone, type Race } from "../race/race.ts";
import { deadlineOf } from "../race/reduce.ts";
import { outlooksIn, type Frame } from "./forecast.ts";
import type { Moment } from "./highlights.ts";
import { countUntil } from "./marks.ts";
import type { Story } from "./story.ts";
import { kindOf, WEIGHTS } from "./weights.ts";

export const DIRECTOR_LOOKAHEAD: Millis = 1000;
const MIN_SHOT: Millis = 4000;
/** A cut that no lead change or finish calls for waits this long, since each cut rules out the next for a while. */
const MIN_QUIET_SHOT: Millis = 8000;
/** A racer who has taken the lead or finished is worth showing for this long. */
const LINGER: Millis = 1500;
/** Racers are ranked by where they should be this long after the lookahead. */
const HORIZON: Millis = 2000;
/** Cuts fall on multiples of this, so they do not depend on when the director is asked. */
const TICK: Millis = 250;

interface Shot {
  at: Millis;
  seats: number[];
}

/** Chooses whose boards to show. Its story may run ahead of the time that is shown. */
export class Director {
  readonly #story: Story;
  readonly #boards: number;
  readonly #shots: Shot[] = [];
  /** The story's race when the shots were last planned. */
  #seen: Race;
  readonly #firstTick: Millis;
  #nextTick: Millis;

  constructor(story: Story, boards: number) {
    this.#story = story;
    this.#boards = boards;
    this.#seen = story.race;
    this.#firstTick = tickBefore(story.frameAt(0).at);
    this.#nextTick = this.#firstTick;
  }

  /**
   * A seat that stays keeps its position. The answer for a time never changes once the story has reached that time plus
   * the lookahead, or its end.
   */
  shotAt(time: Millis): number[] {
    const { race } = this.#story;
    if (race.racers.length <= this.#boards) return range(race.racers.length);
    if (race !== this.#seen) this.#dropGuesses();

    const end = race.ended ? race.at : Math.max(race.at, deadlineOf(race));
    const until = Math.max(this.#firstTick, Math.min(time, end));
    for (; this.#nextTick <= until; this.#nextTick += TICK) this.#plan(this.#nextTick);
    return [...this.#shots[Math.max(0, countUntil(this.#shots, time) - 1)]!.seats];
  }

  /** Forgets what was planned before the story had told all of its lookahead. */
  #dropGuesses(): void {
    const firstGuess = Math.max(this.#firstTick, tickBefore(this.#seen.at - DIRECTOR_LOOKAHEAD) + TICK);
    this.#nextTick = Math.min(this.#nextTick, firstGuess);
    this.#shots.length = countUntil(this.#shots, this.#nextTick - 1);
    this.#seen = this.#story.race;
  }

  #plan(time: Millis): void {
    const shot = this.#shots.at(-1);
    if (shot && time - shot.at < MIN_SHOT) return;

    // More events may yet be logged in the lookahead's last millisecond.
    const known = time + DIRECTOR_LOOKAHEAD - 1;
    const frame = this.#story.frameAt(known);
    const coming = this.#seatsWithMoments(time - 1, known);
    const wanted = [...new Set([...coming, ...byPromise(frame)])].slice(0, this.#boards);
    if (!shot) return void this.#shots.push({ at: time, seats: wanted.toSorted((a, b) => a - b) });

    const entering = wanted.filter((seat) => !shot.seats.includes(seat));
    const leaving = shot.seats.filter((seat) => !wanted.includes(seat));
    const isOut = (seat: number): boolean => isDone(frame.marks[seat]!.racer);
    if (!entering.some((seat) => coming.includes(seat))) {
      const recent = this.#seatsWithMoments(time - LINGER, time);
      if (entering.every(isOut) || leaving.some((seat) => recent.includes(seat))) return;
      if (time - shot.at < MIN_QUIET_SHOT && !leaving.some(isOut)) return;
    }
    this.#shots.push({
      at: time,
      seats: shot.seats.map((seat) => (leaving.includes(seat) ? entering.shift()! : seat)),
    });
  }

  /** Who finishes or takes the lead after `from` and by `to`. Finishers are first. */
  #seatsWithMoments(from: Millis, to: Millis): number[] {
    const between = (moments: Moment[]): Moment[] => moments.slice(countUntil(moments, from), countUntil(moments, to));
    return [...between(this.#story.finishes), ...between(this.#story.leads)].map(({ seat }) => seat);
  }
}

function tickBefore(time: Millis): Millis {
  return Math.floor(time / TICK) * TICK;
}

/** The seats, from the likeliest to lead or finish next. Those who are done come last. */
function byPromise(frame: Frame): number[] {
  const { setup, marks } = frame;
  const outlooks = outlooksIn(frame, WEIGHTS[kindOf(setup)]);
  const costs = marks.map(({ racer, left }, seat) => {
    if (isDone(racer)) return Number.MAX_VALUE;
    if (MODES[setup.rules.mode].decider === "score") return -racer.score;
    const { wait, gap, effort } = outlooks[seat]!;
    const needed = wait + gap * effort;
    return frame.firstFinishAt === undefined ? left * (1 - HORIZON / needed) : needed;
  });
  return range(marks.length).toSorted((a, b) => costs[a]! - costs[b]!);
}
