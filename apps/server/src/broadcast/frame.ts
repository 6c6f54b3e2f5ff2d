import type { Millis, RaceEvent, Setup } from "@tilerace/engine";
import {
  COUNTDOWN,
  type NamelessCard,
  type Programme,
  type RaceStatus,
  type RaceUpdate,
  type ServerMessage,
} from "@tilerace/protocol";

/** One race at one moment. It points into the race's log, which only grows, so a frame copies no events. */
export interface AiredRace {
  card: NamelessCard;
  /** Absent until spectators may see the boards. */
  setup?: Setup;
  log: readonly RaceEvent[];
  /** How much of the log had happened. */
  length: number;
  status: RaceStatus;
  /** The time since its end, if that is known. */
  overFor?: Millis;
  /** What a socket is told once the race is over. */
  ending?: ServerMessage[];
}

/** All that a broadcast shows at one moment. */
export interface Frame {
  programme: Programme;
  races: AiredRace[];
  /** The score has stood for at least this long. */
  scoredAgo: Millis;
}

/** What a reader has of a race already. */
export interface Known {
  id: string;
  length: number;
  hasSetup: boolean;
}

export function knownFrom({ card, length, setup }: AiredRace): Known {
  return { id: card.id, length, hasSetup: setup !== undefined };
}

export function updateOf({ card, setup, log, length, status }: AiredRace, known: Known[]): RaceUpdate {
  const had = known.find(({ id }) => id === card.id);
  return {
    id: card.id,
    ...status,
    ...(!had && { card }),
    ...(setup && !had?.hasSetup && { setup }),
    events: log.slice(had?.length ?? 0, length),
  };
}

/**
 * The frame as it was some time before, had the clocks run without a stop. A pause only made the moves earlier than
 * that, so none is shown too soon.
 */
export function backdated({ programme, races, scoredAgo }: Frame, by: Millis): Frame {
  return {
    // An earlier score is not known, and this one would give the result away.
    programme: by > scoredAgo ? { ...programme, scoreboard: undefined } : programme,
    races: races.flatMap((race) => backdatedRace(race, by) ?? []),
    scoredAgo: scoredAgo - by,
  };
}

function backdatedRace(race: AiredRace, by: Millis): AiredRace | undefined {
  const { card, setup, log, length, status, overFor = 0 } = race;
  if (!setup) return undefined;
  if (overFor >= by) return race;
  const at = status.at + overFor - by;
  const startsIn = Math.max(...setup.seats.map(({ startsAt }) => startsAt)) - at;
  if (startsIn > COUNTDOWN) return undefined;
  if (startsIn > 0) return { card, log, length: 0, status: { phase: "countdown", at: 0, startsIn } };

  const before = log.findLastIndex((event, index) => index < length && event.at <= at) + 1;
  return { card, setup, log, length: before, status: { phase: "racing", at } };
}
