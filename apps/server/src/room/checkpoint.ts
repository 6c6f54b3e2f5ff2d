import type { Millis, RaceEvent } from "@tilerace/engine";
import {
  withDefaults,
  type MemberView,
  type RoomKind,
  type RoomSettings,
  type Saved,
  type SeriesView,
} from "@tilerace/protocol";
import type { RaceRecord, SeatRecord } from "../records/record.ts";
import { NOBODY } from "../person.ts";
import type { Deal, RacePlan } from "../race/deal.ts";
import type { GhostRun } from "../race/ghost.ts";
import { secret } from "../secrets.ts";
import type { StoppedRoom } from "../journal/lease-queries.ts";
import { openRoom } from "./apply.ts";
import { withContest, type RoomWithTotals } from "./checkpoint-contest.ts";
import { addMember, memberOf } from "./members.ts";
import type { Member, Policy, Room, RoomRace } from "./state.ts";

/** A room as the journal holds it. Its clock reads 0 when its process's clock reads `epoch`. */
export interface Checkpoint {
  version: 3;
  epoch: Millis;
  room: Room;
}

interface Version2 {
  version: 2;
  epoch: Millis;
  room: RoomWithTotals;
}

/** A room from the journal, of this release or an earlier one, and the time on its own clock at which it stopped. */
export function loadRoom(
  { state, stoppedAt, log }: Pick<StoppedRoom, "state" | "stoppedAt" | "log">,
  policy: Policy,
): { room: Room; now: Millis } {
  const written = JSON.parse(state) as Checkpoint | Version2 | Version1;
  const room = upgrade(written, stoppedAt, log as RaceEvent[], policy);
  const now = written.version === 1 ? 0 : stoppedAt - written.epoch;
  return { room: { ...room, settings: withDefaults(room.settings) }, now };
}

function upgrade(written: Checkpoint | Version2 | Version1, stoppedAt: Millis, log: RaceEvent[], policy: Policy): Room {
  if (written.version === 3) return written.room;
  if (written.version === 2) return withRemovals(withContest(written.room));
  if (written.version === 1) return withContest(fromVersion1(written, stoppedAt, log, policy));
  throw new Error(`The room was journalled in version ${(written as Checkpoint).version}`);
}

/** Version 2 called a removed member barred. */
function withRemovals(room: Room): Room {
  const members = room.members.map(({ isBarred, ...member }: Member & { isBarred?: boolean }) => ({
    ...member,
    isRemoved: isBarred ?? member.isRemoved,
  }));
  return { ...room, members };
}

// Version 1 knew people by their keys alone, forgot those who had left, and kept no time but its race's clock.

interface Version1 {
  version: 1;
  founder: string;
  occasion: { kind: RoomKind; players?: string[]; deal?: Deal; run?: GhostRun };
  checkpoint: {
    settings: RoomSettings;
    series: SeriesView;
    restarts: number;
    isCalledOff: boolean;
    roster: { members: Member1[]; host?: string; lastId: number; barred: string[]; muted: string[] };
    runner?: {
      draw: Omit<RacePlan, "seats"> & { members: Member1[] };
      clock: { zero: Millis } | { standsAt: Millis };
      saved?: Saved;
    };
    unsaved: (Omit<RaceRecord, "seats"> & { seats: (SeatRecord & { key?: string })[] })[];
  };
}

type Member1 = Omit<MemberView, "connected" | "keptOut" | "muted" | "ghost" | "avatar" | "coHost" | "alias"> & {
  player: string;
  run?: GhostRun;
};

function fromVersion1(
  { founder, occasion, checkpoint }: Version1,
  stoppedAt: Millis,
  log: RaceEvent[],
  policy: Policy,
): RoomWithTotals {
  const { settings, series, restarts, isCalledOff, roster, runner } = checkpoint;
  const { kind, players = [founder], deal, run } = occasion;
  const room: Room = {
    ...openRoom({ kind, settings, deal }, policy, secret()),
    founder: { key: founder },
    reserved: kind === "friends" ? undefined : players.map((key) => ({ key })),
    ghost: run,
    status: isCalledOff ? "called-off" : "open",
    restarts,
    race: runner && raceFrom(runner, stoppedAt, log, restarts),
    unsaved: checkpoint.unsaved.map((record) => ({
      ...record,
      seats: record.seats.map(({ key, ...seat }) => ({ ...seat, person: key === undefined ? undefined : { key } })),
    })),
  };

  for (const member of roster.members) addMember(room, { ...fieldsOf(member), presence: "connected" });
  for (const [seat, member] of runner?.draw.members.entries() ?? []) {
    if (roster.members.some(({ id }) => id === member.id)) continue;
    // Someone who left and came back is in the room as another member.
    const isBack = memberOf(room, { key: member.player }) !== undefined;
    addMember(room, { ...fieldsOf(member), role: "spectator", ...(isBack && { person: NOBODY }) });
    room.race!.leavers.push(seat);
  }

  room.lastId = roster.lastId;
  const memberWithKey = (key: string): Member => memberOf(room, { key }) ?? addMember(room, { person: { key } });
  for (const key of roster.barred) memberWithKey(key).isRemoved = true;
  for (const key of roster.muted) memberWithKey(key).muted = true;
  const maker = memberOf(room, { key: founder })?.id;
  return { ...room, maker, appointed: roster.host, host: roster.host, series, party: undefined };
}

function fieldsOf({ player, run, ...member }: Member1): Partial<Member> {
  const { id, name, role, colour, bot, ready, team, headStartSeconds, wins } = member;
  const kept = { id, name, role, colour, bot, ready, team, headStartSeconds, wins };
  return { ...kept, person: player ? { key: player } : undefined, ghost: run !== undefined };
}

function raceFrom(
  { draw: { members, ...draw }, clock, saved }: NonNullable<Version1["checkpoint"]["runner"]>,
  stoppedAt: Millis,
  log: RaceEvent[],
  restarts: number,
): RoomRace {
  const standsAt = "zero" in clock ? stoppedAt - clock.zero : clock.standsAt;
  const seats = draw.card.entrants.map(({ name, colour, bot, ghost }, seat): SeatRecord => {
    const { player, run } = members[seat]!;
    return { name, colour, bot, ghost, person: player ? { key: player } : undefined, ghostOf: run?.player };
  });
  return {
    ...draw,
    seats,
    clock: { zero: -standsAt },
    signalled: "zero" in clock || standsAt > 0 ? standsAt : -1,
    restarts,
    leavers: [],
    isAttended: true,
    isOver: log.at(-1)?.type === "end",
    saved,
  };
}
