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

/** These are of use only now, or are resent in a way of their own. Every other message is a request. */
const NOT_REQUESTS: ClientMessage["type"][] = ["act", "covered", "select", "pong", "nudge"];
/** A longer one was a stall. Taken for distance, it would have moves foreseen as too late. */
const MAX_ROUND_TRIP: Millis = 1000;

export interface PlayerEvents {
  /** The status, the room, the countdown, the chat or which race is shown. Moves are the race's to tell. */
  changed(): void;
  /** `ofAction` if it took back something that the player had already seen happen. */
  refused(reason: MessageRefusal, ofAction: boolean): void;
  /** The connection is down, and the server may never get this command. */
  undelivered(message: ClientMessage): void;
  /** This player's race ended while they were offline, and its results are no longer to be had. */
  missedEnd(): void;
  /** The server gave fewer points than were shown, as moves reached it too late for their combo. */
  rescored(lost: number): void;
  /** Whoever is in charge has stopped the race, and it has no result. */
  stopped(): void;
  emoted(message: Heard<"emoted">): void;
  selected(seat: number, tile: Tile): void;
}

export interface PlayerOptions {
  clock?: Clock;
  /** Where a racer's actions are kept, so that a reload loses none. */
  storage?: KeyValueStorage;
  /** The name that they are kept under. Two players who share a shelf need two. */
  storageKey?: string;
  /** The build that this code came from. */
  release?: string;
}

export interface Countdown {
  card: RaceCard;
  /** Those on the board, but not where they lie. */
  faces: number[];
  /** On the player's own clock. */
  endsAt: Millis;
  /** The server has restarted, and the race goes on from where it stood. */
  isResuming: boolean;
  /** It does not run: the race waits for whoever is in charge. */
  isPaused: boolean;
}

type Heard<Type> = Extract<ServerMessage, { type: Type }>;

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
  /** The server runs another release than this. */
  isOutdated = false;

  readonly #line: RoomConnection;
  readonly #requests = new PendingRequests((message) => this.#isWelcomed && this.#line.send(message));
  readonly #storage: KeyValueStorage;
  readonly #storageKey: string;
  readonly #release: string | undefined;
  /** The name under which the actions of `race` are kept. */
  #run = "";
  #outbox: { run: string; actions: Outbox } | undefined;
  /** The race's time at which play stopped for want of a server. */
  #coveredAt: Millis | undefined;
  #roundTrip: Millis = 0;
  /** Until a new connection's snapshot, actions wait: one sent ahead of those it lacks would make them look repeated. */
  #isCaughtUp = false;
  /** Until a new connection's welcome, requests wait, so that they arrive in order. */
  #isWelcomed = false;

  constructor(dial: OpenTransport, options: PlayerOptions = {}) {
    const { clock = systemClock, storage = memoryStorage(), storageKey = "outbox", release } = options;
    this.#release = release;
    this.clock = clock;
    this.#storage = storage;
    this.#storageKey = storageKey;
    this.#line = new RoomConnection(dial, clock, {
      opened: () => (this.#isCaughtUp = this.#isWelcomed = false),
      message: (message) => this.#hear(message),
      view: (room) => {
        this.race?.rename(everyoneIn(room));
        this.#change({ room });
      },
      status: () => {
        if (this.status === "offline") this.#cover();
        if (this.status === "no-such-room") this.#noteMissedEnd();
        if (this.#isDown) this.#requests.giveUp();
        this.#change({});
      },
    });
    this.#line.open();
  }

  get status(): ConnectionStatus {
    return this.#line.status;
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

  /** A command outlasts a short drop. If it is refused or undelivered, an event says so. */
  send(message: ClientMessage): void {
    if (NOT_REQUESTS.includes(message.type)) this.#line.send(message);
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
    this.#line.close(true);
  }

  /** Goes as a closed tab does, and the seat is kept for a while. */
  disconnect(): void {
    this.#line.close(false);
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

  #noteMissedEnd(): void {
    if (this.race?.seat !== undefined && !this.race.confirmed.ended) this.events.emit("missedEnd");
  }

  #hear(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "ping":
        this.#roundTrip = Math.min(message.roundTrip, MAX_ROUND_TRIP);
        this.#sync(message.at);
        return this.send({ type: "pong", id: message.id });
      case "alive":
        return this.#sync(message.at);
      case "countdown":
        return this.#countDown(message);
      case "snapshot":
        return this.#catchUp(message);
      case "events":
        this.#coveredAt = undefined;
        return this.race?.confirm(message.events) === false ? this.#line.renew() : undefined;
      case "acknowledged":
        return this.race?.acknowledge(message.n);
      case "accepted":
        return this.#requests.settle(message.request);
      case "settled":
        this.race?.settle(message);
        return this.#change({});
      case "refused":
        if (message.request !== undefined) this.#requests.settle(message.request, message.reason);
        if (message.n !== undefined) this.race?.takeBack(message.n);
        return this.events.emit("refused", message.reason, message.n !== undefined);
      case "result":
        this.race?.conclude(message.seed, message.dropped);
        return this.#change({});
      case "saved":
        if (this.race?.card.id === message.race) this.race.markSaved(message.saved);
        return this.#change({});
      case "selected":
        return this.events.emit("selected", message.seat, message.tile);
      case "chat": {
        const known = this.chat.at(-1)?.id ?? 0;
        const kept = this.chat.filter((line) => line.id > (message.erased?.[line.member] ?? 0));
        const chat = [...kept, ...message.lines.filter((line) => line.id > known)];
        return this.#change({ chat: chat.slice(-MAX_CHAT_LINES) });
      }
      case "deck-deleted":
        this.deletedDeck = message.deck;
        return this.#change({});
      case "emoted":
        return this.events.emit("emoted", message);
      case "stopped":
        this.race = undefined;
        return this.events.emit("stopped");
      case "dismissed":
        return undefined;
    }
  }

  /** What is on screen goes if the seat was not kept, or if the server's race is another. */
  #welcome({ member: id, race, release }: Heard<"welcome">): void {
    const isOutdated = release !== undefined && this.#release !== undefined && release !== this.#release;
    const isKept = id === this.id && race === (this.countdown ?? this.race)?.card.id;
    if (!isKept) this.#noteMissedEnd();
    if (!this.#isWelcomed) {
      this.#isWelcomed = true;
      this.#requests.resend();
    }
    this.#change(isKept ? { isOutdated } : { isOutdated, id, race: undefined, countdown: undefined });
  }

  #countDown({ card, remaining, restarts, played, paused, faces = [] }: Heard<"countdown">): void {
    const race = this.race?.card.id === card.id ? this.race : undefined;
    if (race) this.#cover();
    else this.#coveredAt = undefined;
    if (played !== undefined) this.#report(card, played);
    const [isPaused, isResuming] = [paused === true, restarts > 0 && !this.countdown?.isPaused];
    this.#change({ race, countdown: { card, faces, endsAt: this.clock.now() + remaining, isResuming, isPaused } });
  }

  /** A server that tells the race's time has not stopped its clock. */
  #sync(at: Millis | undefined): void {
    if (at === undefined) return;
    this.#coveredAt = undefined;
    this.race?.sync(at);
  }

  #cover(): void {
    this.#coveredAt ??= this.race && Math.round(this.race.now());
  }

  /** Tells a server that has been away what it missed, and until when. A shared board's moves are kept under another name. */
  #report(card: RaceCard, played: number): void {
    const missed = this.#outboxFor(card.id).after(played);
    sendActions(card, missed, (message) => this.send(message));
    this.send({ type: "covered", race: card.id, at: Math.max(this.#coveredAt ?? 0, missed.at(-1)?.at ?? 0) });
  }

  #outboxFor(run: string): Outbox {
    if (this.#outbox?.run !== run) this.#outbox = { run, actions: new Outbox(this.#storage, this.#storageKey, run) };
    return this.#outbox.actions;
  }

  /** On a shared board the order of moves decides the race, so none from before a restart is resent after it. */
  #catchUp({ card, race: confirmed, at, restarts }: Heard<"snapshot">): void {
    const run = MODES[confirmed.setup.rules.mode].sharesBoard ? `${card.id} ${restarts}` : card.id;
    const race = this.race && run === this.#run ? this.race : this.#enter(card, run);
    this.#run = run;
    this.#isCaughtUp = true;
    this.#coveredAt = undefined;
    race.resume(confirmed, at);
    this.#change({ race, countdown: undefined });
  }

  #enter(card: RaceCard, run: string): LiveRace {
    const seat = card.entrants.findIndex((entrant) => entrant.member === this.id);
    if (seat < 0) return new LiveRace(card, this.clock, undefined);

    const seating: RacerContext = {
      seat,
      outbox: this.#outboxFor(run),
      send: (message) => (this.#isCaughtUp ? this.send(message) : undefined),
      canAct: () => this.status === "online" && !this.countdown,
      roundTrip: () => this.#roundTrip,
      rescored: (lost) => this.events.emit("rescored", lost),
    };
    return new LiveRace(card, this.clock, seating);
  }

  #change(change: Partial<Pick<Player, "id" | "room" | "countdown" | "race" | "chat" | "isOutdated">>): void {
    Object.assign(this, change);
    this.events.emit("changed");
  }
}
