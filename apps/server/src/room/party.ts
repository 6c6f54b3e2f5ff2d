import {
  CLASSIC_RULES,
  conflictInSeats,
  isDecided,
  pick,
  roundsPlayed,
  seeded,
  type Millis,
  type Random,
} from "@tilerace/engine";
import {
  changeSettings,
  PARTY_BREAK_SECONDS,
  PARTY_TWISTS,
  seatsFor,
  type SettingsChange,
  type Twist,
} from "@tilerace/protocol";
import { derivedSecret } from "../secrets.ts";
import { currentContest } from "./contest.ts";
import { phaseOf, racersIn, type Room, type Step } from "./state.ts";

const SECOND: Millis = 1000;
const WITH_ITEMS = { items: "catch-up" } as const;

/** Each takes about a minute, and stands upright on a phone with large tiles. */
const RACES: Record<Twist, (random: Random) => SettingsChange> = {
  shape: (random) => ({
    board: { shape: pick(["tree", "rocket", "house", "cup", "cat"] as const, random) },
    rules: WITH_ITEMS,
  }),
  gravity: (random) => ({
    board: {
      width: 6,
      height: 8,
      tileSet: "food",
      gravity: pick(["down", "up", "apart-y", "together-x"] as const, random),
    },
    rules: WITH_ITEMS,
  }),
  slide: () => ({ game: "slide", board: { width: 3, height: 3 }, rules: { hints: 5 } }),
  grab: () => ({ board: { width: 10, height: 7, tileSet: "toys" }, rules: { mode: "grab" } }),
  stones: () => ({ board: { width: 8, height: 6, tileSet: "toys", stones: 10 }, rules: WITH_ITEMS }),
  ice: () => ({ board: { width: 8, height: 6, tileSet: "travel", ice: 30 }, rules: WITH_ITEMS }),
};

/** Between races: keeps the Party in step with its setting, and the room's settings those of its next race. */
export function planParty(room: Room): void {
  if (phaseOf(room) !== "waiting") return;
  if (!room.settings.party) return void (room.party = undefined);

  const contest = currentContest(room);
  const planned = PARTY_TWISTS[contest ? roundsPlayed(contest) % PARTY_TWISTS.length : 0]!;
  const canShare = !conflictInSeats({ ...CLASSIC_RULES, mode: "grab" }, seatsFor(racersIn(room)));
  const twist = planned === "grab" && !canShare ? "stones" : planned;
  // No secret is drawn between races, so the plan stays as it is.
  const { rules, ...race } = RACES[twist](seeded(derivedSecret(room.secret, `party ${room.secretsDrawn}`)));
  const change = { game: "link", ...race, rules: { ...CLASSIC_RULES, ...rules }, party: true } as const;
  const settings = changeSettings(room.settings, change);
  if (!settings.ok) throw new Error(`The Party's ${twist} race does not parse: ${settings.reason}`);
  room.settings = settings.value;
  room.party = { ticksAt: 0, ...room.party, twist };
}

/** A race has ended. Unless it was the Party's last, the next starts by itself after a break. */
export function beginBreak({ room, now }: Step): void {
  if (!room.party || room.settings.start !== "ready" || isDecided(room.contest!)) return;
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
