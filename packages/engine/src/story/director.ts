import { range } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import type { Race } from "../race/race.ts";
import { deadlineOf } from "../race/reduce.ts";
import type { Moment } from "./highlights.ts";
import { interestIn } from "./interest.ts";
import { countUntil } from "./marks.ts";
import type { Story } from "./story.ts";

export const DIRECTOR_LOOKAHEAD: Millis = 1000;
const MIN_SHOT: Millis = 4000;
/** Each cut rules out the next for a while, so it must gain this much interest. */
const MIN_GAIN = 0.15;
/** A racer who has just taken the lead or finished keeps at least this interest, for this long. */
const LINGER_INTEREST = 0.25;
const LINGER: Millis = 1500;
/** Cuts fall on multiples of this, so they do not depend on when the director is asked. */
const TICK: Millis = 250;

/** How many boards a screen shows. A large field's finishes come too close together for two, but a phone fits no more. */
export function boardsShown(racers: number, isLargeScreen: boolean): number {
  return isLargeScreen && racers > 4 ? 4 : 2;
}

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

    const interest = this.#interestAt(time, shot?.seats ?? []);
    const total = (seats: number[]): number => seats.reduce((sum, seat) => sum + interest[seat]!, 0);
    const wanted = this.#pick(range(interest.length).toSorted((a, b) => interest[b]! - interest[a]!));

    if (!shot) this.#shots.push({ at: time, seats: wanted.toSorted((a, b) => a - b) });
    else if (total(wanted) - total(shot.seats) > MIN_GAIN) {
      const entering = wanted.filter((seat) => !shot.seats.includes(seat));
      this.#shots.push({
        at: time,
        seats: shot.seats.map((seat) => (wanted.includes(seat) ? seat : entering.shift()!)),
      });
    }
  }

  /** The first of `ranked`. With teams, one team never has every board. */
  #pick(ranked: number[]): number[] {
    const { rules, seats } = this.#story.race.setup;
    const rival = rules.teams ? ranked.findIndex((seat) => seats[seat]!.team !== seats[ranked[0]!]!.team) : -1;
    return [...ranked.slice(0, this.#boards - 1), ranked[Math.max(rival, this.#boards - 1)]!];
  }

  /** By seat. A lead change or a finish within the lookahead is certain, and counts 1. */
  #interestAt(time: Millis, shown: number[]): number[] {
    // More events may yet be logged in the lookahead's last millisecond.
    const known = time + DIRECTOR_LOOKAHEAD - 1;
    const { leads } = this.#story;
    const interest = interestIn(this.#story.frameAt(known), leads[countUntil(leads, known) - 1]?.seat);
    for (const seat of this.#seatsWithMoments(time - LINGER, time - 1))
      if (shown.includes(seat)) interest[seat] = Math.max(LINGER_INTEREST, interest[seat]!);
    for (const seat of this.#seatsWithMoments(time - 1, known)) interest[seat] = Math.max(0, interest[seat]!) + 1;
    return interest;
  }

  /** Who finishes or takes the lead after `from` and by `to`. */
  #seatsWithMoments(from: Millis, to: Millis): number[] {
    const between = (moments: Moment[]): Moment[] => moments.slice(countUntil(moments, from), countUntil(moments, to));
    return [...between(this.#story.finishes), ...between(this.#story.leads)].map(({ seat }) => seat);
  }
}

function tickBefore(time: Millis): Millis {
  return Math.floor(time / TICK) * TICK;
}
