import type { Seconds } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";
import type { Frame } from "../broadcast/frame.ts";
import type { Socket } from "../race/transport.ts";
import { isShownRace, type Connection } from "./connections.ts";
import { DelayedSockets, liveSocketsIn } from "./delayed-sockets.ts";
import type { RoomRunner } from "./runner.ts";

/** Puts a room's race on its sockets: live for those that may see it so, and from the broadcast for the rest. */
export class Screens {
  readonly #runner: RoomRunner;
  /** Made on first use, as most rooms have no delay. */
  #delayed: DelayedSockets | undefined;
  /** The delay as of the room's last input. */
  #delaySeconds: Seconds = 0;

  constructor(runner: RoomRunner) {
    this.#runner = runner;
  }

  get hasDelayed(): boolean {
    return (this.#delayed?.size ?? 0) > 0;
  }

  get live(): Connection[] {
    return this.#runner.connections.all.filter(({ socket }) => !this.isDelayed(socket));
  }

  isDelayed(socket: Socket): boolean {
    return this.#delayed?.has(socket) ?? false;
  }

  /** Starts a socket afresh. `messages` go between its welcome and its race. */
  welcome(connection: Connection, messages: ServerMessage[] = []): void {
    const { room, connections, parts } = this.#runner;
    const isLive = liveSocketsIn(room)(connection);
    const aired = isLive ? undefined : this.#runner.broadcaster.published.races[0];
    const race = isLive ? room.race?.card.id : aired?.card.id;
    const isShown = isShownRace(connection, room);
    this.remove(connection.socket);
    connections.welcome(connection, room, isShown ? race : undefined);
    for (const message of messages) parts.transport.send(message, [connection.socket]);

    if (isLive) return isShown ? this.showRace([connection]) : undefined;
    this.#delay(connection, isShown ? undefined : race).show(aired);
  }

  showRace(connections = this.live): void {
    const { room, race } = this.#runner;
    if (race && room.race) this.#runner.connections.showRace(connections, room, race, this.#runner.now());
  }

  showPublished({ races }: Frame): void {
    this.#delayed?.show(races[0]);
  }

  remove(socket: Socket): void {
    this.#runner.race?.audience.remove(socket);
    this.#delayed?.remove(socket);
  }

  /** Stops the live race on each socket that may no longer see it. Gives those. */
  revoke(): Connection[] {
    const { room } = this.#runner;
    if (room.settings.delay === 0) return [];
    const isLive = liveSocketsIn(room);
    const revoked = this.live.filter((connection) => !isLive(connection));
    for (const connection of revoked) {
      this.remove(connection.socket);
      this.#delay(connection);
    }
    return revoked;
  }

  /** Starts afresh the revoked sockets, any that may now see the live race, and all delayed ones if the delay is new. */
  switchOver(revoked: Connection[]): void {
    const { room, connections } = this.#runner;
    const isNewDelay = room.settings.delay !== this.#delaySeconds;
    this.#delaySeconds = room.settings.delay;
    if (!this.hasDelayed) return;
    const isLive = liveSocketsIn(room);
    for (const connection of connections.all) {
      if (this.isDelayed(connection.socket) && (isNewDelay || isLive(connection) || revoked.includes(connection)))
        this.welcome(connection, this.pingFor(connection));
    }
  }

  pingFor({ isWatching, usage }: Connection): ServerMessage[] {
    return isWatching ? [] : [usage.roundTrip.measure(this.#runner.parts.clock.now())];
  }

  #delay(connection: Connection, skippedRace?: string): DelayedSockets {
    this.#delayed ??= new DelayedSockets(this.#runner.parts.transport, () => this.#runner.room);
    connection.seat = undefined;
    this.#delayed.add(connection.socket, skippedRace);
    return this.#delayed;
  }
}
