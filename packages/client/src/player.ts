import { MODES, type Millis, type Tile } from "@tilerace/engine";
import {
  MAX_CHAT_LINES,
  everyoneIn,
  systemClock,
  watcherId,
  type ChatLine,
  type ClientMessage,
  type Clock,
  type MemberView,
  type MessageRefusal,
  type RaceCard,
  type RoomView,
  type ServerMessage,
} from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { OpenTransport } from "./transport.ts";
import { RoomConnection, type ConnectionStatus } from "./room-connection.ts";
import { LiveRace, sendActions, type RacerContext } from "./live-race.ts";
import { memoryStorage, Outbox, type KeyValueStorage } from "./outbox.ts";
import { RequestError, PendingRequests, type RequestFailure } from "./pending-requests.ts";

/** These get no request number: they are useless if late, or the outbox resends them. */
const UNTRACKED_MESSAGES: ClientMessage["type"][] = ["act", "covered", "select", "pong", "nudge"];
/** A longer round trip is a stall. Counted as latency, it would make moves look too late. */
const MAX_ROUND_TRIP: Millis = 1000;

export interface PlayerEvents {
  /** The status, the room, the countdown, the chat or the current race changed. Moves are in `race.events`. */
  changed(): void;
  /** `ofAction` is true if an action that the player had already seen was rolled back. */
  refused(reason: MessageRefusal, ofAction: boolean): void;
  /** The connection is down, and the server may never get this command. */
  undelivered(message: ClientMessage): void;
  /** This player's race ended while they were offline, and its results are no longer available. */
  missedEnd(): void;
  /** The server gave fewer points than were shown, as moves reached it too late for their combo. */
  rescored(lost: number): void;
  /** The host has stopped the race, and it has no result. */
  stopped(): void;
  emoted(message: MessageOf<"emoted">): void;
  selected(seat: number, tile: Tile): void;
}

export interface PlayerOptions {
  clock?: Clock;
  /** Where a racer's actions are kept, so that a reload loses none. */
  storage?: KeyValueStorage;
  /** The key for those actions. Players who share a storage need different keys. */
  storageKey?: string;
  /** This client's build, to compare with the server's. */
  release?: string;
}

export interface Countdown {
  card: RaceCard;
  /** The faces on the board, without their positions, so that their pictures can be preloaded. */
  faces: number[];
  /** On the player's own clock. */
  endsAt: Millis;
  /** The server has restarted, and the race goes on from where it stood. */
  isResuming: boolean;
  /** The countdown stands still until the host resumes the race. */
  isPaused: boolean;
}

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;

/** One person in one room, with no screen. The page, the tests and the benchmarks all play through this. */
export class Player {
  readonly events = createNanoEvents<PlayerEvents>();
  readonly clock: Clock;
  /** The id of this player's member of the room. */
  id: string | undefined;
  room: RoomView | undefined;
  countdown: Countdown | undefined;
  /** The race that is on, or the one just finished. */
  race: LiveRace | undefined;
  chat: ChatLine[] = [];
  /** The id of a deck that was deleted while the room was on it. */
  deletedDeck: string | undefined;
  /** The server's release differs from this client's. */
  isOutdated = false;

  readonly #connection: RoomConnection;
  readonly #requests = new PendingRequests((message) => this.#isWelcomed && this.#connection.send(message));
  readonly #storage: KeyValueStorage;
  readonly #storageKey: string;
  readonly #release: string | undefined;
  /** The id under which the outbox stores the actions of `race`. */
  #outboxId = "";
  #outbox: { id: string; actions: Outbox } | undefined;
  /** The race time at which play stopped because the server was unreachable. */
  #playStoppedAt: Millis | undefined;
  #roundTrip: Millis = 0;
  /** Actions wait for a connection's snapshot. One sent before the resent ones would make those look like repeats. */
  #hasSnapshot = false;
  /** Requests wait for a connection's welcome, so that they arrive in order. */
  #isWelcomed = false;

  constructor(openTransport: OpenTransport, options: PlayerOptions = {}) {
    const { clock = systemClock, storage = memoryStorage(), storageKey = "outbox", release } = options;
    this.#release = release;
    this.clock = clock;
    this.#storage = storage;
    this.#storageKey = storageKey;
    this.#connection = new RoomConnection(openTransport, clock, {
      opened: () => (this.#hasSnapshot = this.#isWelcomed = false),
      message: (message) => this.#handleMessage(message),
      view: (room) => {
        this.race?.updateNames(everyoneIn(room));
        this.#update({ room });
      },
      status: () => {
        if (this.status === "offline") this.#markPlayStopped();
        if (this.status === "no-such-room") this.#notifyIfEndMissed();
        if (this.#isDown) this.#requests.failAll();
        this.#update();
      },
    });
    this.#connection.open();
  }

  get status(): ConnectionStatus {
    return this.#connection.status;
  }

  /** In a tab that only watches this is a spectator, even if the same player races in another. */
  get me(): MemberView | undefined {
    const member = this.room?.members.find(({ id }) => id === this.id || watcherId(id) === this.id);
    if (!member || member.id === this.id) return member;
    return {
      ...member,
      id: watcherId(member.id),
      role: "spectator",
      ready: false,
      connected: true,
      watchingOnly: true,
    };
  }

  /** Whether this tab has the host's controls, as a co-host's does. */
  get isHost(): boolean {
    const { host, members = [] } = this.room ?? {};
    return this.id !== undefined && (host === this.id || members.some(({ id, coHost }) => coHost && id === this.id));
  }

  /** A command is resent after a short disconnection. If it fails, `refused` or `undelivered` is emitted. */
  send(message: ClientMessage): void {
    if (UNTRACKED_MESSAGES.includes(message.type)) this.#connection.send(message);
    else this.#request(message);
  }

  /** Sends a command as `send` does, and resolves once the server has carried it out. It rejects with a RequestError. */
  request(message: ClientMessage): Promise<void> {
    return new Promise((resolve, reject) =>
      this.#request(message, (failure) => (failure ? reject(new RequestError(failure)) : resolve())),
    );
  }

  /** Gives the seat up. */
  leave(): void {
    this.#connection.close(true);
  }

  /** Disconnects as a closed tab does: the server keeps the seat for a while. */
  disconnect(): void {
    this.#connection.close(false);
  }

  get #isDown(): boolean {
    return this.status !== "online" && this.status !== "connecting";
  }

  #request(message: ClientMessage, settled?: (failure?: RequestFailure) => void): void {
    const settle = (failure?: RequestFailure): void => {
      // A player who has left or been dismissed is told that instead.
      if (failure === "undelivered" && this.status === "offline") this.events.emit("undelivered", message);
      settled?.(failure);
    };
    if (this.#isDown) settle("undelivered");
    else this.#requests.add(message, settle);
  }

  #notifyIfEndMissed(): void {
    if (this.race?.seat !== undefined && !this.race.confirmed.ended) this.events.emit("missedEnd");
  }

  #handleMessage(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        return this.#handleWelcome(message);
      case "ping":
        this.#roundTrip = Math.min(message.roundTrip, MAX_ROUND_TRIP);
        this.#sync(message.at);
        return this.send({ type: "pong", id: message.id });
      case "alive":
        return this.#sync(message.at);
      case "countdown":
        return this.#handleCountdown(message);
      case "snapshot":
        return this.#handleSnapshot(message);
      case "events":
        this.#playStoppedAt = undefined;
        return this.race?.confirm(message.events) === false ? this.#connection.reconnect() : undefined;
      case "acknowledged":
        return this.race?.acknowledge(message.n);
      case "accepted":
        return this.#requests.settle(message.request);
      case "settled":
        this.race?.settle(message);
        return this.#update();
      case "refused":
        if (message.request !== undefined) this.#requests.settle(message.request, message.reason);
        if (message.n !== undefined) this.race?.rollBack(message.n);
        return this.events.emit("refused", message.reason, message.n !== undefined);
      case "result":
        this.race?.setResult(message.seed, message.dropped);
        return this.#update();
      case "saved":
        if (this.race?.card.id === message.race) this.race.markSaved(message.saved);
        return this.#update();
      case "selected":
        return this.events.emit("selected", message.seat, message.tile);
      case "chat": {
        const known = this.chat.at(-1)?.id ?? 0;
        const kept = this.chat.filter((line) => line.id > (message.erased?.[line.member] ?? 0));
        const chat = [...kept, ...message.lines.filter((line) => line.id > known)];
        return this.#update({ chat: chat.slice(-MAX_CHAT_LINES) });
      }
      case "deck-deleted":
        this.deletedDeck = message.deck;
        return this.#update();
      case "emoted":
        return this.events.emit("emoted", message);
      case "stopped":
        this.race = undefined;
        return this.events.emit("stopped");
      case "dismissed":
        return undefined;
    }
  }

  /** Drops the current race if the seat was lost, or if the server has moved on to another race. */
  #handleWelcome({ member: id, race, release }: MessageOf<"welcome">): void {
    const isOutdated = release !== undefined && this.#release !== undefined && release !== this.#release;
    const isSameRace = id === this.id && race === (this.countdown ?? this.race)?.card.id;
    if (!isSameRace) this.#notifyIfEndMissed();
    if (!this.#isWelcomed) {
      this.#isWelcomed = true;
      this.#requests.resend();
    }
    this.#update(isSameRace ? { isOutdated } : { isOutdated, id, race: undefined, countdown: undefined });
  }

  #handleCountdown({ card, remaining, restarts, played, paused, faces = [] }: MessageOf<"countdown">): void {
    const race = this.race?.card.id === card.id ? this.race : undefined;
    if (race) this.#markPlayStopped();
    else this.#playStoppedAt = undefined;
    if (played !== undefined) this.#sendMissedActions(card, played);
    const [isPaused, isResuming] = [paused === true, restarts > 0 && !this.countdown?.isPaused];
    this.#update({ race, countdown: { card, faces, endsAt: this.clock.now() + remaining, isResuming, isPaused } });
  }

  /** A message with the race's time shows that the server's clock has not stopped. */
  #sync(at: Millis | undefined): void {
    if (at === undefined) return;
    this.#playStoppedAt = undefined;
    this.race?.sync(at);
  }

  #markPlayStopped(): void {
    this.#playStoppedAt ??= this.race && Math.round(this.race.now());
  }

  /** After an outage, sends the actions that the server missed, and the time at which play stopped. */
  #sendMissedActions(card: RaceCard, played: number): void {
    // On a shared board this finds nothing, because its outbox has another id.
    const missed = this.#outboxFor(card.id).after(played);
    sendActions(card, missed, (message) => this.send(message));
    this.send({ type: "covered", race: card.id, at: Math.max(this.#playStoppedAt ?? 0, missed.at(-1)?.at ?? 0) });
  }

  #outboxFor(id: string): Outbox {
    if (this.#outbox?.id !== id) this.#outbox = { id, actions: new Outbox(this.#storage, this.#storageKey, id) };
    return this.#outbox.actions;
  }

  /** A shared board gets a new outbox at each restart: the order of moves decides it, so old ones are not resent. */
  #handleSnapshot({ card, race: confirmed, at, restarts }: MessageOf<"snapshot">): void {
    const outboxId = MODES[confirmed.setup.rules.mode].sharesBoard ? `${card.id} ${restarts}` : card.id;
    const race = this.race && outboxId === this.#outboxId ? this.race : this.#createRace(card, outboxId);
    this.#outboxId = outboxId;
    this.#hasSnapshot = true;
    this.#playStoppedAt = undefined;
    race.resume(confirmed, at);
    this.#update({ race, countdown: undefined });
  }

  #createRace(card: RaceCard, outboxId: string): LiveRace {
    const seat = card.entrants.findIndex((entrant) => entrant.member === this.id);
    if (seat < 0) return new LiveRace(card, this.clock, undefined);

    const context: RacerContext = {
      seat,
      outbox: this.#outboxFor(outboxId),
      send: (message) => (this.#hasSnapshot ? this.send(message) : undefined),
      canAct: () => this.status === "online" && !this.countdown,
      roundTrip: () => this.#roundTrip,
      onRescored: (lost) => this.events.emit("rescored", lost),
    };
    return new LiveRace(card, this.clock, context);
  }

  #update(change: Partial<Pick<Player, "id" | "room" | "countdown" | "race" | "chat" | "isOutdated">> = {}): void {
    Object.assign(this, change);
    this.events.emit("changed");
  }
}
