import {
  CLASSIC_RULES,
  conflictInSeats,
  pick,
  seeded,
  standingsOf,
  type Millis,
  type Race,
  type Random,
} from "@tilerace/engine";
import {
  changeSettings,
  PARTY_BREAK_SECONDS,
  PARTY_POINTS,
  PARTY_TWISTS,
  seatsFor,
  type SettingsChange,
  type Twist,
} from "@tilerace/protocol";
import { derivedSecret } from "../secrets.ts";
import { phaseOf, racersIn, type Party, type Room, type RoomRace, type Step } from "./state.ts";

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

export function newParty(): Party {
  return { played: 0, twist: PARTY_TWISTS[0]!, points: {}, gained: {}, ticksAt: 0 };
}

/** Between races: keeps the Party in step with its setting, and the room's settings those of its next race. */
export function planParty(room: Room): void {
  if (phaseOf(room) !== "waiting") return;
  room.party = room.settings.party ? (room.party ?? newParty()) : undefined;
  if (!room.party) return;

  const planned = PARTY_TWISTS[room.party.played % PARTY_TWISTS.length]!;
  const canShare = !conflictInSeats({ ...CLASSIC_RULES, mode: "grab" }, seatsFor(racersIn(room)));
  const twist = planned === "grab" && !canShare ? "stones" : planned;
  // No secret is drawn between races, so the plan stays as it is.
  const { rules, ...race } = RACES[twist](seeded(derivedSecret(room.secret, `party ${room.secretsDrawn}`)));
  const change = { game: "link", ...race, rules: { ...CLASSIC_RULES, ...rules }, party: true } as const;
  const settings = changeSettings(room.settings, change);
  if (!settings.ok) throw new Error(`The Party's ${twist} race does not parse: ${settings.reason}`);
  room.settings = settings.value;
  room.party = { ...room.party, twist };
}

/** A race begins, and after a Party's last one it begins the next Party. */
export function beginPartyRace(room: Room): void {
  if (!room.party) return;
  room.party = room.party.played === PARTY_TWISTS.length ? newParty() : { ...room.party, secondsLeft: undefined };
}

export function scorePartyRace({ room, now }: Step, { card }: RoomRace, result: Race): void {
  if (!room.party) return;
  const [points, gained] = [{ ...room.party.points }, {} as Party["gained"]];
  for (const { seat, place, gaveUp } of standingsOf(result)) {
    const { member } = card.entrants[seat]!;
    const hasRaced = !gaveUp && result.racers[seat]!.steps > 0;
    gained[member] = hasRaced ? (PARTY_POINTS[place - 1] ?? PARTY_POINTS.at(-1)!) : 0;
    points[member] = (points[member] ?? 0) + gained[member];
  }

  const played = room.party.played + 1;
  const goesOn = played < PARTY_TWISTS.length && room.settings.start === "ready";
  const secondsLeft = goesOn ? PARTY_BREAK_SECONDS : undefined;
  room.party = { ...room.party, played, points, gained, secondsLeft, ticksAt: now + SECOND };
}

/** The break is counted in the room's state, so every page shows the same figure, and an outage takes none of it. */
export function nextTickOf({ party }: Room): Millis {
  return party?.secondsLeft ? party.ticksAt : Infinity;
}

export function tickBreak({ room, now }: Step): void {
  room.party = { ...room.party!, secondsLeft: room.party!.secondsLeft! - 1, ticksAt: now + SECOND };
}
