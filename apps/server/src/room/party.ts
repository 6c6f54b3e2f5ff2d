import {
  CLASSIC_RULES,
  conflictInSeats,
  isDecided,
  partyRounds,
  roundsPlayed,
  seeded,
  type Millis,
} from "@tilerace/engine";
import { changeSettings, PARTY_BREAK_SECONDS, seatsFor } from "@tilerace/protocol";
import { derivedSecret } from "../secrets.ts";
import { currentContest } from "./contest.ts";
import { KINDS, phaseOf, racersIn, type Room, type Step } from "./state.ts";

const SECOND: Millis = 1000;
const ROUNDS = partyRounds();

/** Between races, sets the room's game, board and rules to those of the Party's next race. */
export function planParty(room: Room): void {
  if (phaseOf(room) !== "waiting") return;
  if (!room.settings.party) return void (room.party = undefined);

  const contest = currentContest(room);
  const races = ROUNDS[contest ? roundsPlayed(contest) % ROUNDS.length : 0]!;
  const seats = seatsFor(racersIn(room));
  const race = races.find(({ rules }) => !conflictInSeats({ ...CLASSIC_RULES, ...rules }, seats)) ?? races[0]!;
  const { game, twist, rules } = race;

  // No secret is drawn between races, so planning again gives the same board.
  const board = race.board(seeded(derivedSecret(room.secret, `party ${room.secretsDrawn}`)));
  const settings = changeSettings(room.settings, { game, board, rules: { ...CLASSIC_RULES, ...rules }, party: true });
  if (!settings.ok) throw new Error(`The Party's ${twist} race does not parse: ${settings.reason}`);
  room.settings = settings.value;
  room.party = { ticksAt: 0, ...room.party, twist };
}

/** A race has ended. Unless it was the Party's last, the next starts by itself after a break. */
export function beginBreak({ room, now }: Step): void {
  const waitsForHost = KINDS[room.kind].hasHost && room.settings.start === "host";
  if (!room.party || waitsForHost || isDecided(room.contest!)) return;
  room.party = { ...room.party, secondsLeft: PARTY_BREAK_SECONDS, ticksAt: now + SECOND };
}

export function endBreak(room: Room): void {
  room.party &&= { ...room.party, secondsLeft: undefined };
}

/** The break is counted in the room's state, so every page shows the same figure, and an outage takes none of it. */
export function nextTickOf({ party }: Room): Millis {
  return party?.secondsLeft ? party.ticksAt : Infinity;
}

export function tickBreak({ room, now }: Step): void {
  room.party = { ...room.party!, secondsLeft: room.party!.secondsLeft! - 1, ticksAt: now + SECOND };
}
