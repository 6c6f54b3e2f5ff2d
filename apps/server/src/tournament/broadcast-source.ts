import {
  isEarlyIn,
  isLateRound,
  MAX_RACERS,
  roundsPlayed,
  type Match,
  type Millis,
  type RaceEvent,
} from "@tilerace/engine";
import type { Programme, RaceUpdate } from "@tilerace/protocol";
import { knownFrom, type AiredRace, type Frame } from "../broadcast/frame.ts";
import type { Camera, Source } from "../broadcast/source.ts";
import { isOutsider } from "../contests/contest.ts";
import { matchIdOf } from "../matches/id.ts";
import { heatIdOf } from "./heat-orders.ts";
import type { Restarts, RoomClient } from "./heat-rooms.ts";
import type { HeatStatuses } from "./heats.ts";
import { cachedByState, entrantOf, idOf, isOpenToRacers, roleOf, type Heat, type TournamentState } from "./state.ts";
import { bracketIn, lanesOf, tableOf } from "./view.ts";

/** Every viewer gets every move that is on air, so the heats of only about this many racers are. */
const RACERS_ON_AIR = 50;
/** A heat's result stays on air this long, and the last heat's until there is another. */
const RESULT_TIME: Millis = 8000;

interface RunningTournament {
  state(): TournamentState;
  statuses: HeatStatuses;
  roomClient: RoomClient;
  mayChat: () => boolean;
  now(): Millis;
  failed(error: unknown): void;
}

export function sourceOfTournament(running: RunningTournament): Source {
  return {
    about() {
      const state = running.state();
      const { settings, secret, title, unlistings = 0, heats, entrants } = state;
      return {
        settings,
        secret,
        unlistings,
        title,
        get match() {
          return state.class ? undefined : matchIdOf(idOf(state), settings.listed);
        },
        hasFreeSeat: isOpenToRacers(state),
        isTournament: true,
        mayChat: running.mayChat(),
        racing: heats.flatMap((heat) => (heat.result ? [] : heat.entrants.map((each) => entrants[each]!.person))),
      };
    },
    mustRecord() {
      const { settings, heats, format } = running.state();
      return settings.delay > 0 && heats.length > 0 && format !== "challenge";
    },
    openCamera: () => new HeatCamera(running),
    standingOf(person) {
      const state = running.state();
      if (isOutsider(state, person?.id))
        return { isInCharge: false, isMember: false, isMuted: true, refusal: "class-only" };
      const entrant = state.entrants[entrantOf(state, person)];
      const isInCharge = roleOf(state, person) !== undefined;
      // Whoever watched homework may have its boards still to play.
      const refusal =
        state.format === "challenge" ? "private" : entrant?.isRemoved && !isInCharge ? "removed" : undefined;
      return { isInCharge, isMember: isInCharge || entrant !== undefined, isMuted: entrant?.muted === true, refusal };
    },
    participantWith: (member) => running.state().entrants[Number(member)],
  };
}

interface OnAir extends Restarts {
  heat: Heat;
  race?: AiredRace;
  log: RaceEvent[];
  /** When the tournament stopped counting it as running. */
  doneAt?: Millis;
}

/** Follows the heats of the best-placed entrants, each to its end, and copies their logs from their rooms. */
class HeatCamera implements Camera {
  readonly #running: RunningTournament;
  /** By heat number, the main one first. */
  #onAir: OnAir[] = [];
  readonly #fetching = new Set<OnAir>();

  constructor(running: RunningTournament) {
    this.#running = running;
  }

  shoot(): Frame {
    const races = this.#onAir.flatMap(({ race }) => race ?? []);
    const state = this.#running.state();
    return { programme: programmeOf(state), races, scoredAgo: this.#running.now() - state.activeAt };
  }

  async refresh(): Promise<void> {
    this.#chooseHeats();
    await Promise.all(this.#onAir.filter(({ race }) => !race?.status.isSaved).map((each) => this.#fetch(each)));
  }

  #chooseHeats(): void {
    const [state, now] = [this.#running.state(), this.#running.now()];
    const ranked = heatsByInterest(state, this.#running.statuses);
    const rankOf = ({ heat }: OnAir): number => ranked.findIndex(({ number }) => number === heat.number);
    for (const each of this.#onAir) if (rankOf(each) < 0) each.doneAt ??= now;

    const playing = this.#onAir.filter(({ doneAt }) => doneAt === undefined);
    for (const [rank, heat] of ranked.entries()) {
      const racers = playing.reduce((count, each) => count + each.heat.entrants.length, 0);
      const hasRoom = racers < (rank === 0 ? 2 : 1) * RACERS_ON_AIR;
      if (hasRoom && !playing.some((each) => rankOf(each) === rank)) playing.push({ heat, log: [], restarts: 0 });
    }

    const done = this.#onAir.filter(({ doneAt }) => doneAt !== undefined);
    const recent = done.filter(({ doneAt }) => now < doneAt! + RESULT_TIME);
    const hasOthers = recent.length > 0 || playing.some(({ race }) => race);
    const last = hasOthers ? [] : done.filter(({ race }) => race?.status.phase === "over").slice(0, 1);
    this.#onAir = [...playing.toSorted((a, b) => rankOf(a) - rankOf(b)), ...recent, ...last];
  }

  async #fetch(onAir: OnAir): Promise<void> {
    if (this.#fetching.has(onAir)) return;
    this.#fetching.add(onAir);
    const { heat, race, restarts } = onAir;
    const id = heatIdOf(this.#running.state(), heat);
    const update = await this.#running.roomClient
      .air(heat.code, id, race && { ...knownFrom(race), restarts })
      .catch((error: unknown) => this.#running.failed(error));
    this.#fetching.delete(onAir);
    if (update) applyUpdate(onAir, update);
  }
}

function applyUpdate(onAir: OnAir, update: RaceUpdate & Restarts): void {
  const { id: _id, card, setup, events, restarts, ...status } = update;
  const before = card ? undefined : onAir.race;
  // A heat's room knows its racers by seat, and viewers know them by their numbers in the tournament.
  const entrants = card?.entrants.map((each, seat) => ({ ...each, member: String(onAir.heat.entrants[seat]) }));
  if (card) Object.assign(onAir, { log: [], restarts });
  for (const event of events) onAir.log.push(event);
  const { log } = onAir;
  const shownCard = before?.card ?? { ...card!, entrants: entrants! };
  onAir.race = { card: shownCard, setup: setup ?? before?.setup, log, length: log.length, status };
}

/** The running heats: in a round, by their leaders' progress, and otherwise by their entrants' standings. */
function heatsByInterest(state: TournamentState, statuses: HeatStatuses): Heat[] {
  const running = state.heats.filter(({ result }) => !result);
  const leaders = state.format === "rounds" ? lanesOf(state, statuses) : [];
  const heatOf = new Map(running.flatMap((heat) => heat.entrants.map((entrant) => [entrant, heat])));
  const ranked = [...leaders, ...tableOf(state).standings].flatMap(({ entrant }) => heatOf.get(entrant) ?? []);
  return [...new Set([...ranked, ...running])];
}

const programmeOf = cachedByState((state): Programme => {
  const { format, rounds, phase, settings } = state;
  const { standings, teams } = tableOf(state);
  const rows = standings.slice(0, MAX_RACERS).map(({ entrant, place, points }) => {
    const { team } = state.entrants[entrant]!;
    return { member: String(entrant), colour: entrant % MAX_RACERS, bot: "" as const, team, place, points };
  });
  const { game, board, rules } = settings;
  const about = { format, rounds, played: roundsPlayed(state), teams, removed: [] };
  return {
    next: { game, board, rules, series: 0 },
    racers: rows.map(({ member, colour }) => ({ member, colour })),
    scoreboard: phase === "waiting" ? undefined : { ...about, phase, standings: rows, bracket: lastRoundsOf(state) },
  };
});

function lastRoundsOf(state: TournamentState): Match[][] | undefined {
  const bracket = state.format === "knockout" ? bracketIn(state) : [];
  return isEarlyIn(bracket) || bracket.length === 0 ? undefined : bracket.filter(isLateRound);
}
