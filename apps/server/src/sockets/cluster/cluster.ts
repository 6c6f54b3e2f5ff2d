import type { Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import type { Logger } from "pino";
import { JOURNAL_TICK, type Journal } from "../../journal/journal.ts";
import type { Takeover } from "../../journal/takeover.ts";
import { writerFor } from "../../journal/writes.ts";
import type { Listing } from "../../room/view.ts";
import { Listings } from "../listings.ts";
import { FailoverWriter } from "./failover-writer.ts";
import { failureDetector } from "./failure-detector.ts";
import type { Redis } from "./redis.ts";
import { proxySockets } from "./socket-proxy.ts";
import { Heartbeats } from "./heartbeats.ts";
import { SharedListings } from "./shared-listings.ts";
import type { Store } from "../../store/store.ts";

/** Its message is the id of the process that is to be drained. */
export const DRAIN = "tilerace:drain";
/** Its message is the code of a room that is in the journal, but not listed. */
const UNLISTED = "tilerace:unlisted";
const ALL_INTERFACES = ["::", "0.0.0.0"];
/** A drained process keeps its rooms for this many ticks, until the proxy and its peers have stopped sending it work. */
const DRAIN_DELAY_TICKS = 2;
const PROBE_TIMEOUT: Millis = 1000;

export interface ClusterParts {
  store: Store;
  http: Server;
  clock: Clock;
  log: Logger;
  /** A process is taken for dead after this many ticks of silence. */
  missedHeartbeats: number;
}

/**
 * This process's part in a cluster. It leaves the rotation while it is being drained, and while it cannot reach a Redis
 * or a PostgreSQL that its peers reach. It then takes no new rooms, and releases its rooms and sockets between races.
 */
export class Cluster {
  readonly redis: Redis;
  readonly heartbeats: Heartbeats;
  readonly shared: SharedListings;
  readonly listings: Listings;
  readonly writer: FailoverWriter;
  /** Where the other processes reach this one. */
  readonly address: string;

  readonly #parts: ClusterParts;
  readonly #relayed: ReadonlyMap<Duplex, string>;
  #isDraining = false;
  #lacksRedisAlone = false;
  #ticksOutOfRotation = 0;
  /** The value of `redis.connections` when all of its rooms were last listed. */
  #listedOn = 0;
  #hasLeft = false;

  constructor(redis: Redis, parts: ClusterParts) {
    const { store, http, clock, log } = parts;
    const { address, port } = http.address() as AddressInfo;
    this.#parts = parts;
    this.redis = redis;
    this.address = `${ALL_INTERFACES.includes(address) ? redis.localAddress : address}:${port}`;
    this.heartbeats = new Heartbeats(redis, clock);
    this.shared = new SharedListings(redis);
    this.listings = new Listings(this.shared);
    this.writer = new FailoverWriter(writerFor(store), redis, this.heartbeats, log);
    this.#relayed = proxySockets(http, this.address, log);
  }

  /** The last process that can take rooms goes on serving, even if it is being drained. */
  get isOutOfRotation(): boolean {
    return this.#isCutOff || (this.#isDraining && this.heartbeats.peers.some((peer) => peer.isOpen));
  }

  get #isCutOff(): boolean {
    return this.#lacksRedisAlone || this.writer.isInUse;
  }

  async join(journal: Journal, takeover: Takeover): Promise<void> {
    const { store, log } = this.#parts;
    await this.writer.serve();
    await this.redis.subscribe(UNLISTED, (code: string) => this.#list([code]));
    await this.redis.subscribe(DRAIN, (id: string) => {
      if (id !== matchMaker.processId || this.#isDraining) return;
      log.info("Draining: each room goes to another process between its races");
      this.#isDraining = true;
    });
    await this.#heartbeat(journal);

    // These loops are separate, so that a PostgreSQL that hangs does not delay the heartbeat.
    this.#eachTick(failureDetector(this, store, journal, takeover), journal);
    this.#eachTick(() => this.#tick(journal), journal);
  }

  leave(): void {
    this.#hasLeft = true;
    this.heartbeats.remove(matchMaker.processId);
  }

  /** The process with the fewest rooms. Each choice is counted at once, or a burst of rooms would all go to one. */
  pickProcess(): string {
    const self = { id: matchMaker.processId, rooms: this.isOutOfRotation ? Infinity : this.listings.own.size };
    const open = this.heartbeats.peers.filter((peer) => peer.isOpen);
    const emptiest = open.reduce((best, peer) => (peer.rooms < best.rooms ? peer : best), self);
    emptiest.rooms++;
    return emptiest.id;
  }

  /** Whichever process has this room lists it again. */
  requestRelisting(code: string): void {
    void this.redis.publish(UNLISTED, code);
  }

  async #tick(journal: Journal): Promise<void> {
    const { missedHeartbeats, log } = this.#parts;
    const lacksRedisAlone = !this.redis.isUp && (await this.#isAnyPeerReady());
    if (lacksRedisAlone && !this.#lacksRedisAlone)
      log.warn("The other processes reach Redis, so this one stands aside");
    this.#lacksRedisAlone = lacksRedisAlone;

    // Rooms are not moved for a short outage.
    this.#ticksOutOfRotation = this.isOutOfRotation ? this.#ticksOutOfRotation + 1 : 0;
    journal.isReleasing = this.#ticksOutOfRotation > (this.#isDraining ? DRAIN_DELAY_TICKS : missedHeartbeats);
    if (lacksRedisAlone) {
      // If it cannot write the journal either, its peers take it for dead, and its racers must move to have results saved.
      const isTakenForDead = journal.silence > missedHeartbeats * JOURNAL_TICK;
      // Nobody can join a room here, so a racer who has dropped out needs the room to move.
      journal.releaseNow((room) => isTakenForDead || (journal.isReleasing && room.isRacerAway?.() === true));
    }
    if (!this.redis.isUp || this.#hasLeft) return;

    await this.#heartbeat(journal);
    if (journal.isReleasing && this.#isDraining) await this.#dropIdleSockets();
  }

  async #heartbeat(journal: Journal): Promise<void> {
    const heartbeat = {
      address: this.address,
      rooms: journal.codes.length,
      relayed: this.#relayed.size,
      isOpen: !this.#isDraining && !this.#isCutOff,
      isReleasing: this.#isDraining && journal.isReleasing,
    };
    const isRemembered = await this.heartbeats.exchange(heartbeat, this.listings.watch.best());
    if (!isRemembered || this.#listedOn !== this.redis.connections) this.#list(this.listings.own.keys());
    this.#listedOn = this.redis.connections;
  }

  #list(codes: Iterable<string>): void {
    for (const code of codes) if (this.listings.own.has(code)) this.shared.claim(this.listings.own.get(code)!);
  }

  /** Their clients reconnect at once, and the proxy sends them to another process. */
  async #dropIdleSockets(): Promise<void> {
    const sockets = [...this.#relayed];
    const rooms = await this.listings.findByIds([...new Set(this.#relayed.values())]);
    for (const [socket, code] of sockets) {
      const phase = (rooms.get(code)?.metadata as Listing | undefined)?.room.phase ?? "waiting";
      if (phase === "waiting") socket.destroy();
    }
  }

  /** Tells a fault of this process from an outage of the whole cluster, in which moving rooms would not help. */
  async #isAnyPeerReady(): Promise<boolean> {
    const probes = this.heartbeats.peers.map(async ({ address }) => {
      const host = address.replace(/.*(?=:)/, (name) => (isIPv6(name) ? `[${name}]` : name));
      const reply = await fetch(`http://${host}/readyz`, {
        method: "HEAD",
        signal: AbortSignal.timeout(PROBE_TIMEOUT),
      });
      return reply.ok;
    });
    return (await Promise.allSettled(probes)).some((answer) => answer.status === "fulfilled" && answer.value);
  }

  #eachTick(work: () => Promise<void>, journal: Journal): void {
    const { clock, log } = this.#parts;
    clock.after(JOURNAL_TICK, () => {
      if (this.#hasLeft) return;
      void work()
        .catch((error: unknown) => {
          const isKnown = journal.isBehind || this.#isCutOff || !this.redis.isUp;
          log[isKnown ? "debug" : "warn"]({ err: error }, "A periodic check of the cluster failed");
        })
        .then(() => this.#eachTick(work, journal));
    });
  }
}
