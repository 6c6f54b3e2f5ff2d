import type { Millis } from "../puzzle.ts";
import { MODES } from "../race/modes.ts";
import { longestFirst, type Span } from "../race/pauses.ts";
import type { Race } from "../race/race.ts";
import { standingsOf, winnersOf, workOn } from "../race/standings.ts";
import { usualGap, type Mark } from "./marks.ts";

const MAX_HIGHLIGHTS = 6;
const MAX_LEADS = 3;
const MAX_STALLS = 2;
const CLIP_BEFORE: Millis = 5000;
const CLIP_AFTER: Millis = 2000;
const MIN_CLIP: Millis = 4000;
const MIN_STREAK = 5;
/** A shorter stall is part of any race, and does not explain a loss. */
const MIN_DECIDING_STALL: Millis = 10_000;
/** A lead that changes in this first share of a race is only the racers getting away. */
const OPENING = 0.15;

export interface Moment {
  at: Millis;
  seat: number;
}

/** A pause that was long enough to call stuck. */
export interface Stall extends Span {
  seat: number;
}

/** `from` and `to` are a clip of 4 to 10 seconds round `at`. */
export interface Highlight extends Moment, Span {
  kind: "lead" | "stuck" | "streak" | "finish";
  /** A stall's milliseconds, or a streak's moves. */
  value?: number;
  /** It is the moment that best explains the win. */
  isDeciding?: true;
}

type Candidate = Omit<Highlight, "from" | "to">;

/** What a story has gathered. */
interface History {
  race: Race;
  leads: Moment[];
  finishes: Moment[];
  stalls: Stall[];
  /** By seat. */
  marks: Mark[][];
}

export function highlightsOf(history: History): Highlight[] {
  const { race, leads, finishes, stalls, marks } = history;
  const isCounted = ({ seat }: { seat: number }): boolean => !race.racers[seat]!.isRemoved;
  const winners = race.ended ? winnersOf(race) : [];
  const finish = winners.length > 0 ? winningFinish(history, winners) : finishes.find(isCounted);
  const opening = OPENING * (finish?.at ?? race.at);
  const changes = leads.slice(1).filter((lead) => lead.at > opening && isCounted(lead));

  const chosen: Candidate[] = finish ? [{ ...finish, kind: "finish" }] : [];
  if (finish && winners.length > 0) {
    const last = leads[leads.findLastIndex(({ seat }) => !winners.includes(seat)) + 1];
    // A lead that was taken by the finish itself is told as the finish.
    const overtaking = last && changes.includes(last) && last.at < finish.at ? last : undefined;
    const turn = costlyStall(history, finish) ?? (overtaking && { ...overtaking, kind: "lead" as const });
    if (turn) chosen.push({ ...turn, isDeciding: true });
    else chosen[0]!.isDeciding = true;
  }

  function choose(candidates: Candidate[], most: number): void {
    for (const candidate of candidates.filter(isCounted)) {
      const isFull =
        chosen.length >= MAX_HIGHLIGHTS || chosen.filter(({ kind }) => kind === candidate.kind).length >= most;
      if (!isFull && !chosen.some((other) => tellsTheSame(other, candidate))) chosen.push(candidate);
    }
  }
  choose(
    longestFirst(stalls).map((stall) => stuckAt(stall, stall.to)),
    MAX_STALLS,
  );
  choose(
    changes.toReversed().map((lead) => ({ ...lead, kind: "lead" })),
    MAX_LEADS,
  );
  choose(streaksIn(marks), 1);

  const start = marks[0]![0]!.at;
  return chosen.toSorted((a, b) => a.at - b.at).map((each) => ({ ...each, ...clipAround(each.at, start, race.at) }));
}

/** A deciding stall is shown where it cost the lead, which can be long before its end. */
function tellsTheSame(one: Candidate, other: Candidate): boolean {
  const isSameStall =
    one.kind === "stuck" && other.kind === "stuck" && one.seat === other.seat && one.value === other.value;
  return isSameStall || Math.abs(one.at - other.at) < CLIP_BEFORE;
}

/** A team wins with its last finish. A win with no finish of its own comes at the race's end. */
function winningFinish({ race, finishes }: History, winners: number[]): Moment {
  return finishes.findLast(({ seat }) => winners.includes(seat)) ?? { at: race.at, seat: winners[0]! };
}

/** The runner-up's longest stall, if it was longer than the time that they lost by. */
function costlyStall({ race, leads, stalls, marks }: History, finish: Moment): Candidate | undefined {
  const { setup } = race;
  const runnerUp = standingsOf(race)[1];
  if (!runnerUp || runnerUp.gaveUp || setup.rules.teams || MODES[setup.rules.mode].decider !== "time") return undefined;
  const wonAt = race.racers[finish.seat]!.finishedAt ?? race.at;
  const [stall] = longestFirst(stalls.filter(({ seat, from }) => seat === runnerUp.seat && from < wonAt));
  if (!stall || stall.to - stall.from < MIN_DECIDING_STALL) return undefined;

  const last = marks[runnerUp.seat]!.at(-1)!;
  const timeToGo = (last.left * last.moves * usualGap(last)) / (workOn(setup, setup.board) - last.left);
  const wouldFinishAt = runnerUp.time ?? race.at + timeToGo;
  if (runnerUp.progress === 0 || wouldFinishAt - (stall.to - stall.from) >= wonAt) return undefined;

  const overtaking = leads.findLast(({ at, seat }) => seat === finish.seat && at > stall.from && at <= stall.to);
  return stuckAt(stall, overtaking?.at ?? Math.min(stall.to, finish.at));
}

function stuckAt({ seat, from, to }: Stall, at: Millis): Candidate {
  return { kind: "stuck", seat, at, value: to - from };
}

/** Each racer's longest, at its last move. The longest is first. */
function streaksIn(marks: Mark[][]): Candidate[] {
  return marks
    .map((own, seat) => {
      const { at, streak } = own.reduce((best, mark) => (mark.streak > best.streak ? mark : best));
      return { kind: "streak" as const, seat, at, value: streak };
    })
    .filter(({ value }) => value >= MIN_STREAK)
    .toSorted((a, b) => b.value - a.value);
}

/** It stays within the log, unless the log is too short. */
function clipAround(at: Millis, start: Millis, end: Millis): Span {
  const from = Math.max(Math.min(start, at), at - CLIP_BEFORE);
  return { from, to: Math.max(from + MIN_CLIP, Math.min(end, at + CLIP_AFTER)) };
}
