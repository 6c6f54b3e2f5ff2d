import { isDeepStrictEqual } from "node:util";
import { groupBy, openRace, reduce, type Race } from "@tilerace/engine";
import type { RaceCard, ServerMessage } from "@tilerace/protocol";
import type { AiredRace } from "../broadcast/frame.ts";
import type { Socket, Transport } from "../race/transport.ts";
import { isSamePerson } from "../person.ts";
import type { Connection } from "./connections.ts";
import { isTrusted, memberWith, racersIn, type Room } from "./state.ts";

/**
 * Tells which sockets see a race as it happens: with a delay, only a racer's playing tab, and the tabs of whoever is in
 * charge and not racing.
 */
export function liveSocketsIn(room: Room): (connection: Connection) => boolean {
  if (room.settings.delay === 0) return () => true;
  const racers = new Set(room.race?.card.entrants.map(({ member }) => member) ?? racersIn(room).map(({ id }) => id));
  const { overseers = [] } = room.orders ?? {};
  const inCharge = room.members.filter(
    (member) => isTrusted(room, member) || overseers.some((each) => isSamePerson(member.person, each)),
  );
  const overseeing = new Set(inCharge.map(({ id }) => id));
  return ({ member, isWatching }) => (racers.has(member) ? !isWatching : overseeing.has(member));
}

/** Shows the other sockets the broadcast's published frames, in the usual messages. So none is ahead of the broadcast. */
export class DelayedSockets {
  readonly #transport: Transport;
  readonly #room: () => Room;
  /** The race as each socket was last shown it. One that has only just come has been shown none. */
  readonly #shown = new Map<Socket, AiredRace | undefined>();
  /** The races that sockets came too late for. */
  readonly #skipped = new WeakMap<Socket, string | undefined>();
  #folded: { id: string; length: number; race: Race } | undefined;

  constructor(transport: Transport, room: () => Room) {
    this.#transport = transport;
    this.#room = room;
  }

  get size(): number {
    return this.#shown.size;
  }

  has(socket: Socket): boolean {
    return this.#shown.has(socket);
  }

  /** Call `show` next. It leaves out the race whose id is `skipped`. */
  add(socket: Socket, skipped?: string): void {
    this.#shown.set(socket, undefined);
    this.#skipped.set(socket, skipped);
  }

  remove(socket: Socket): void {
    this.#shown.delete(socket);
  }

  /** Brings every socket up to this race. */
  show(race: AiredRace | undefined): void {
    const behind = [...this.#shown].filter(
      ([socket, shown]) => shown !== race && (!race || this.#skipped.get(socket) !== race.card.id),
    );
    for (const [before, entries] of groupBy(behind, ([, shown]) => shown)) {
      const sockets = entries.map(([socket]) => socket);
      for (const message of this.#messagesFor(before, race)) this.#transport.send(message, sockets);
      for (const socket of sockets) this.#shown.set(socket, race);
    }
  }

  #messagesFor(before: AiredRace | undefined, race: AiredRace | undefined): ServerMessage[] {
    if (!race) return before && !before.ending ? [{ type: "stopped", race: before.card.id }] : [];
    const { card, status, log, length, ending = [] } = race;
    const known = before?.card.id === card.id && before.length <= length ? before : undefined;
    const restarts = 0;

    if (status.phase === "countdown" || status.phase === "paused") {
      if (known?.status.phase === status.phase && status.phase === "paused") return [];
      const paused = status.phase === "paused" || undefined;
      return [{ type: "countdown", card: this.#named(race), remaining: status.startsIn ?? 0, restarts, paused }];
    }

    const hasBoards = known?.status.phase === "racing" || known?.status.phase === "over";
    const events = hasBoards ? log.slice(known.length, length) : [];
    const messages: ServerMessage[] = events.length > 0 ? [{ type: "events", events }] : [];
    if (!hasBoards)
      messages.push({ type: "snapshot", card: this.#named(race), race: this.#fold(race), at: status.at, restarts });
    if (status.settled && !(hasBoards && isDeepStrictEqual(status.settled, known.status.settled)))
      messages.push({ type: "settled", ...status.settled });
    return [...messages, ...ending.slice(known?.ending?.length)];
  }

  #named({ card }: AiredRace): RaceCard {
    const entrants = card.entrants.map((entrant) => {
      const { name = "", avatar } = memberWith(this.#room(), entrant.member) ?? {};
      return { ...entrant, name, avatar };
    });
    return { ...card, entrants };
  }

  /** It goes on from the last fold, so that each newcomer does not cost the whole log. */
  #fold({ card: { id }, setup, log, length }: AiredRace): Race {
    const isAhead = this.#folded?.id === id && this.#folded.length <= length;
    const folded = isAhead ? this.#folded! : { id, length: 0, race: openRace(setup!) };
    for (; folded.length < length; folded.length++) {
      const result = reduce(folded.race, log[folded.length]!);
      if (result.ok) folded.race = result.race;
    }
    this.#folded = folded;
    return folded.race;
  }
}
