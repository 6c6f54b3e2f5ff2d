import { facesOn, type Millis, type Race } from "@tilerace/engine";
import {
  CHAT_RATE,
  COMMAND_RATE,
  EMOTE_RATE,
  MESSAGE_RATE,
  PROTOCOL_VERSION,
  watcherId,
  type Dismissal,
  type ServerMessage,
} from "@tilerace/protocol";
import { RateLimiter } from "../limits/rate-limiter.ts";
import type { Viewer } from "../race/audience.ts";
import { RoundTrip } from "../race/round-trip.ts";
import type { RaceRunner } from "../race/runner.ts";
import type { Socket, Transport } from "../race/transport.ts";
import { KINDS, isInRoom, memberWith, phaseOf, raceTime, seatOf, type Room, type RoomRace } from "./state.ts";

/** One of a member's sockets. */
export interface Connection {
  readonly socket: Socket;
  readonly member: string;
  readonly isWatching: boolean;
  readonly usage: Usage;
  /** The player's key. Their actions in all rooms share one rate limit. */
  readonly key: string;
  /** In the room's latest race. A tab that only watches never has one. */
  seat: number | undefined;
  /** The id that it was last welcomed under. */
  shownAs?: string;
  /** Set while one of its commands waits for a deck. It holds the commands that have arrived since. */
  queuedCommands?: (() => void)[];
}

/** Rate limits and measurements that a member's sockets share, so that reconnecting resets nothing. */
export interface Usage extends Record<"message" | "command" | "chat" | "emote", RateLimiter> {
  roundTrip: RoundTrip;
  /** The numbers of their latest accepted requests, oldest first. */
  accepted: number[];
}

/** A room's open sockets, and what each is shown of its race. */
export class Connections {
  readonly #transport: Transport;
  readonly #release: string | undefined;
  readonly #bySocket = new Map<Socket, Connection>();
  readonly #usage = new Map<string, Usage>();

  /** `release` names the page's build, if one is served. */
  constructor(transport: Transport, release: string | undefined) {
    this.#transport = transport;
    this.#release = release;
  }

  get all(): Connection[] {
    return [...this.#bySocket.values()];
  }

  get(socket: Socket): Connection | undefined {
    return this.#bySocket.get(socket);
  }

  ofMember(member: string): Connection[] {
    return this.all.filter((connection) => connection.member === member);
  }

  roundTripOf(member: string): Millis {
    return this.#usage.get(member)?.roundTrip.smallest ?? 0;
  }

  add(socket: Socket, member: string, isWatching: boolean, key: string): Connection {
    const usage = this.#usage.get(member) ?? newUsage();
    const connection = { socket, member, isWatching, usage, key, seat: undefined };
    this.#usage.set(member, usage);
    this.#bySocket.set(socket, connection);
    return connection;
  }

  remove({ socket, member }: Connection, room: Room): void {
    const owner = memberWith(room, member);
    if (!owner || !isInRoom(owner)) this.#usage.delete(member);
    this.#bySocket.delete(socket);
  }

  dismiss(socket: Socket, reason: Dismissal): void {
    this.#transport.send({ type: "dismissed", reason }, [socket]);
    this.#transport.disconnect(socket);
  }

  broadcast(message: ServerMessage): void {
    this.#transport.send(message, this.#bySocket.keys());
  }

  /** A client takes the seat of the id that it is welcomed under, so a racer's watching tab is given another. */
  idFor({ member, isWatching }: Connection, room: Room): string {
    const plays = memberWith(room, member)?.presence !== "gone" || seatOf(room, member) !== undefined;
    return isWatching && plays ? watcherId(member) : member;
  }

  /** `race` is the id of the race that it is about to be shown. */
  welcome(connection: Connection, room: Room, race: string | undefined): void {
    connection.shownAs = this.idFor(connection, room);
    const about = { version: PROTOCOL_VERSION, release: this.#release, race };
    this.#transport.send({ type: "welcome", member: connection.shownAs, ...about }, [connection.socket]);
  }

  /** Sends each socket that does not have the race yet its countdown or, once its start has come, the board. */
  showRace(connections: Connection[], room: Room, runner: RaceRunner, now: Millis): void {
    const race = room.race!;
    const viewers = [];
    for (const connection of connections) {
      connection.seat = connection.isWatching ? undefined : seatOf(room, connection.member);
      if (runner.audience.has(connection.socket)) continue;
      const countdown = countdownOf(race, connection, runner, now);
      if (countdown) this.#transport.send(countdown, [connection.socket]);
      else viewers.push(connection);
    }
    if (viewers.length === 0) return;

    const { card, restarts, isOver, saved } = race;
    const intro: ServerMessage[] = [{ type: "snapshot", card, race: runner.race, at: runner.now(), restarts }];
    if (isOver) intro.push(resultOf(room, runner.race));
    if (saved) intro.push({ type: "saved", race: card.id, saved });
    runner.admit(viewers, intro);
  }
}

/** Between races, a new racer sees the lobby. A spectator sees the last race, unless it was private and the room is now listed. */
export function isShownRace({ member, isWatching }: Connection, room: Room): boolean {
  if (!room.race) return false;
  if (phaseOf(room) !== "waiting" || seatOf(room, member) !== undefined) return true;
  const isSpectator = isWatching || memberWith(room, member)?.role === "spectator";
  return isSpectator && (room.race.isPublic || !room.settings.listed);
}

/** A private room's seed is withheld, because others have yet to play its board. */
export function resultOf({ kind, race }: Room, { racers }: Race): Extract<ServerMessage, { type: "result" }> {
  const { card, seed, drops = {} } = race!;
  const dropped = racers.flatMap(({ finishedAt, isRemoved }, seat) =>
    seat in drops && finishedAt === undefined && !isRemoved ? [seat] : [],
  );
  return { type: "result", race: card.id, seed: KINDS[kind].isPrivate ? "" : seed, dropped };
}

/** Undefined once the board may leave the server for this seat, or for a spectator. */
export function timeUntilShown(race: RoomRace, seat: number | undefined, now: Millis): Millis | undefined {
  const { clock } = race;
  // Any spectator may be, or sit beside, a racer who is still waiting out a head start.
  const starts = race.setup.seats.map(({ startsAt }) => startsAt);
  const start = seat === undefined ? Math.max(...starts) : starts[seat]!;
  if (race.isOver || ("zero" in clock && start <= race.signalled)) return undefined;
  return ("startsAt" in clock ? clock.startsAt - now : 0) + Math.max(0, start - raceTime(race, now));
}

function countdownOf(race: RoomRace, { seat }: Viewer, runner: RaceRunner, now: Millis): ServerMessage | undefined {
  const { card, restarts, outage } = race;
  const remaining = timeUntilShown(race, seat, now);
  if (remaining === undefined) return undefined;

  const mayHaveBacklog = seat !== undefined && (outage || runner.drops.droppedSince(seat) !== undefined);
  const played = mayHaveBacklog ? runner.race.racers[seat]!.lastNumber : undefined;
  if (race.isPaused) return { type: "countdown", card, remaining: 0, restarts, played, paused: true };
  return { type: "countdown", card, remaining, restarts, played, faces: facesOn(race.setup) };
}

function newUsage(): Usage {
  return {
    roundTrip: new RoundTrip(),
    accepted: [],
    message: new RateLimiter(MESSAGE_RATE),
    command: new RateLimiter(COMMAND_RATE),
    chat: new RateLimiter(CHAT_RATE),
    emote: new RateLimiter(EMOTE_RATE),
  };
}
