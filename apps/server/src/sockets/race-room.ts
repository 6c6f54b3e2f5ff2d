import { isDeepStrictEqual } from "node:util";
import { refuse, type Deck, type Millis, type RaceEvent } from "@tilerace/engine";
import { Alarm, type Cancel, type RaceUpdate } from "@tilerace/protocol";
import { CloseCode, Room, type Client } from "colyseus";
import type { Logger } from "pino";
import { updateOf, type Known } from "../broadcast/frame.ts";
import type { TrackedRoom } from "../journal/tracked-room.ts";
import type { Journal } from "../journal/journal.ts";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import type { Transport } from "../race/transport.ts";
import { openRoom } from "../room/apply.ts";
import { loadRoom } from "../room/checkpoint.ts";
import { airedRaceOf } from "../room/broadcast-source.ts";
import type { BroadcastCall, Quote } from "../room/directory.ts";
import { heatStatusOf, type HeatStatus } from "../room/heat.ts";
import type { Guest } from "../room/members.ts";
import { RoomRunner, type RoomParts } from "../room/runner.ts";
import type { PlayerQuotas } from "../room/quotas.ts";
import type { StallDetector } from "../room/stall-detector.ts";
import { memberWith, type HeatOrders, type Policy, type RoomOptions } from "../room/state.ts";
import {
  listingOf,
  membershipOf,
  occupantsOf,
  viewOf,
  type Listing,
  type Membership,
  type OccupantRecord,
} from "../room/view.ts";
import { secret } from "../secrets.ts";
import type { StoppedRoom } from "../journal/lease-queries.ts";
import type { Restarts } from "../tournament/heat-rooms.ts";
import type { Release } from "../tournament/state.ts";
import { callBroadcast } from "./calls.ts";
import { FanOut } from "./fan-out.ts";
import { frameOf, sendFrame, socketOf } from "./guarded-socket.ts";
import { IDLE_PATCH_RATE, ViewSerializer } from "./synced-state.ts";

export const RACE_TYPE = "race";

/** Changes to the members within this time go out as one patch. */
const PATCH_DELAY: Millis = 20;
/** A socket is closed this long after its last message, which a joining client gets only after the handshake. */
const CLOSE_DELAY: Millis = 1000;

export interface RoomServices {
  clock: StallDetector;
  log: Logger;
  journal: Journal;
  policy: () => Policy;
  quotas: PlayerQuotas;
  findDeck: (id: string) => Promise<Deck | undefined>;
  /** If the operator has taken this name away from the person, their rooms are told so. */
  checkName: (person: Person, name: string) => void;
  release?: string;
}

/** Connects a room to Colyseus's sockets and state sync, and to the journal. It holds no rules. */
export abstract class RaceRoom extends Room<{ state: object; metadata: Listing }> {
  /** Colyseus syncs a room only if it has a state. The real one is in the serializer. */
  override state = {};
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE;

  protected abstract readonly services: RoomServices;
  readonly #serializer = new ViewSerializer();
  #runner!: RoomRunner;
  #tracked!: TrackedRoom;
  #nextPatch!: Alarm;
  /** Once this is set, the room is told nothing more, so a socket that the server closes does not count as a leave. */
  #isHalted = false;

  /** Clients have no route to Colyseus's matchmaker, so `origin` is the server's own. */
  override onCreate(origin: { code: string; options: RoomOptions } | StoppedRoom): void {
    const { journal, log } = this.services;
    const [parts, policy] = [this.#parts(), this.services.policy()];
    this.roomId = origin.code;
    this.setSerializer(this.#serializer);
    this.#nextPatch = new Alarm(parts.clock);
    // A tournament that moves may ask twice for a heat's room. Colyseus would notice only after the journal had taken it.
    if (journal.has(origin.code)) throw new Error("This process has that room already");

    try {
      const isNew = "options" in origin;
      const { room, now } = isNew
        ? { room: openRoom(origin.options, policy, secret()), now: 0 }
        : loadRoom(origin, policy);
      this.#runner = new RoomRunner(room, now, parts);
      const [halt, disown] = [() => this.#halt(), () => this.#end(CloseCode.NORMAL_CLOSURE)];
      this.#tracked = journal.track({ ...this.#runner.journalled, halt, disown }, isNew ? origin.code : origin);
      if (!isNew && !this.#runner.resume(origin.log as RaceEvent[], policy))
        log.warn("A race is given up: this release's rules refuse its log");
      this.#patch();
    } catch (error) {
      this.#halt();
      journal.forget(origin.code);
      throw error;
    }
  }

  override onJoin(client: Client, guest: Guest): void {
    socketOf(client).onJson = (json) => this.#runSafely(() => this.#runner.receive(client, json));
    if (this.#isHalted) socketOf(client).closeNow(CloseCode.SERVER_SHUTDOWN);
    else this.#runner.join(client, guest);
  }

  override onLeave(client: Client, code?: number): void {
    this.#runSafely(() => this.#runner.leave(client, code === CloseCode.CONSENTED));
  }

  override onBeforeShutdown(): void {
    this.#end(CloseCode.SERVER_SHUTDOWN);
  }

  override onDispose(): void {
    this.#halt();
  }

  /** Without this, Colyseus ends the process on any error in a room. */
  override onUncaughtException(error: unknown): void {
    this.services.log.error({ err: error }, "A room met an error, and carries on");
  }

  waitUntilWritten(): Promise<void> {
    return this.services.journal.waitUntilWritten(this.#tracked);
  }

  /** Gives a heat its tournament's latest orders, and returns the heat's status, unless the room is closing. */
  syncHeat(orders: HeatOrders): HeatStatus | "foreign" | "closing" {
    const runner = this.#runner;
    if (runner.room.orders?.heat !== orders.heat) return "foreign";
    if (this.#isHalted || runner.room.status !== "open") return "closing";
    if (JSON.stringify(orders) !== JSON.stringify(runner.room.orders)) runner.input({ type: "orders", orders });
    return { ...heatStatusOf(runner.room, runner.race?.race), settledUntil: runner.race?.finishLine.settledUntil };
  }

  release(heat: string, why: Release["why"]): void {
    if (this.#runner.room.orders?.heat !== heat) return;
    this.#runSafely(() =>
      this.#runner.input(why === "counted" ? { type: "released" } : { type: "closed", reason: why }),
    );
  }

  /** What is new in a heat's race, for its tournament's broadcast. */
  air(heat: string, known: (Known & Restarts) | undefined): (RaceUpdate & Restarts) | undefined {
    const { orders, restarts } = this.#runner.room;
    const race = orders?.heat === heat ? airedRaceOf(this.#runner) : undefined;
    return race && { ...updateOf(race, known?.restarts === restarts ? [known] : []), restarts };
  }

  callBroadcast(method: BroadcastCall, args: unknown[]): unknown {
    return callBroadcast(this.#runner.broadcaster, method, args);
  }

  occupants(): OccupantRecord[] {
    return occupantsOf(this.#runner.room);
  }

  /** A line of its chat, and who wrote it. */
  quote(line: number): Quote | undefined {
    const { text, member } = this.#runner.chat.lineWith(line) ?? {};
    const { person, name = "" } = memberWith(this.#runner.room, member) ?? {};
    return person && text ? { person, name, text } : undefined;
  }

  membershipOf(person: Person): Membership {
    return membershipOf(this.#runner.room, person);
  }

  onNotification(notification: Notification): void {
    this.#runSafely(() => this.#runner.onNotification(notification));
  }

  #parts(): RoomParts {
    const { clock, journal, quotas, release, findDeck, log } = this.services;
    const after = (delay: Millis, run: () => void): Cancel => clock.after(delay, () => this.#runSafely(run));
    return {
      clock: {
        after,
        now: () => clock.now(),
        check: () => clock.check(),
        listen: (listener) => clock.listen((stall) => this.#runSafely(() => listener(stall))),
      },
      transport: this.#transport(),
      quotas,
      release,
      readDeck: (id, use) =>
        void findDeck(id).then(
          (deck) => this.#runSafely(() => use(deck ? { ok: true, value: deck } : refuse("no-such-deck"))),
          (error: unknown) => {
            log.warn({ err: error }, "A room's deck could not be read");
            this.#runSafely(() => use(refuse("database-down")));
          },
        ),
      write: (write) => {
        if (write.type === "name") this.services.checkName(write.person, write.name);
        journal.add(this.#tracked, write);
      },
      flushSoon: () => journal.flushSoon(this.#tracked),
      afterWrite: (run) => {
        this.#tracked.afterWrite(() => this.#runSafely(run));
        void this.waitUntilWritten();
      },
      onChanged: () => {
        // A patch goes to every socket, so a crowded room sends fewer: it waits a millisecond for each socket.
        const delay = Math.max(PATCH_DELAY, this.clients.length);
        if (!this.#nextPatch.isSet && !this.#isHalted) this.#nextPatch.set(delay, () => this.#patch());
      },
      onClosed: () => after(CLOSE_DELAY, () => this.#end(CloseCode.NORMAL_CLOSURE)),
    };
  }

  #transport(): Transport {
    const fanOut = new FanOut(sendFrame);
    return {
      send: (message, sockets) => {
        const readers = [...sockets] as Client[];
        if (readers.length > 0) fanOut.send(frameOf(JSON.stringify(message)), readers);
      },
      disconnect: (socket) =>
        this.services.clock.after(CLOSE_DELAY, () => (socket as Client).leave(CloseCode.NORMAL_CLOSURE)),
      measureRoundTrip: (socket, onMeasured) => socketOf(socket as Client).measureRoundTrip(onMeasured),
    };
  }

  #patch(): void {
    const { room, viewers } = this.#runner;
    this.#serializer.update(viewOf(room, viewers));
    this.broadcastPatch();

    const listing = listingOf(room, this.roomId, viewers);
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => this.onUncaughtException(error));
  }

  #halt(): void {
    this.#isHalted = true;
    this.#nextPatch.clear();
    // There is none if the room failed to open.
    this.#runner?.stop();
  }

  /** Closes the sockets first. With any left open, Colyseus would also wait for every reserved seat to run out. */
  #end(code: number): void {
    this.#halt();
    const sockets = this.clients.map(socketOf).filter((socket) => socket.readyState !== socket.CLOSED);
    const closing = sockets.map((socket) => new Promise((resolve) => socket.once("close", resolve)));
    for (const socket of sockets) socket.closeNow(code);
    Promise.all(closing)
      .then(() => this.disconnect(code))
      .catch((error: unknown) => this.onUncaughtException(error));
  }

  /** An error in a timer or a socket's handler would end the process, and every other room with it. */
  #runSafely(run: () => void): void {
    try {
      if (!this.#isHalted) run();
    } catch (error) {
      this.onUncaughtException(error);
    }
  }
}
