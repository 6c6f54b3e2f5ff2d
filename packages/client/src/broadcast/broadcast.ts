import type { Millis } from "@tilerace/engine";
import {
  Alarm,
  PIECE_LENGTH,
  systemClock,
  type AudienceLine,
  type BroadcastNotes,
  type Clock,
  type Entrant,
  type Nameless,
  type NamelessCard,
  type Piece,
  type Programme,
  type RaceCard,
  type RaceStatus,
  type Tuning,
} from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { ApiFailure, Caller } from "../api.ts";
import { AiredRace } from "./aired-race.ts";
import { Receiver, type ReceiverListener } from "./receiver.ts";

/** A piece is a second long and takes up to 400 ms to come, so the director knows at least the next second. */
const BEHIND: Millis = 2400;
const TICK: Millis = 40;
/** A longer step is a jump, whose moves are not animated. */
const MAX_STEP: Millis = 1500;

export interface BroadcastOptions {
  clock?: Clock;
  /** From an earlier tuning. */
  pass?: string;
  /** Whether to fetch the audience's chat. */
  readsChat?: boolean;
}

/** A race on air. It has no `view` until its boards may be shown. */
export interface OnAir {
  card: RaceCard;
  status: RaceStatus;
  view?: AiredRace;
}

/** One viewer of a room or a tournament, with no screen. The page, the tests and the benchmark all watch through this. */
export class Broadcast {
  /** `changed` is emitted about once a second. Moves are in each view's own events. */
  readonly events = createNanoEvents<{ changed(): void }>();
  readonly code: string;
  tuning: Tuning | undefined;
  /** Why no pieces are coming. Unless it is final, they may come again. */
  failure: { reason: ApiFailure; isFinal: boolean } | undefined;
  programme: Programme | undefined;
  /** As of the moment that the broadcast has reached, the main one first. */
  races: OnAir[] = [];
  notes: BroadcastNotes | undefined;
  chat: AudienceLine[] = [];
  viewers = 0;
  /** The race that the viewer has paused or rewound. It stays on their screen until they go back to live. */
  held: { view: AiredRace; isPlaying: boolean } | undefined;

  readonly #clock: Clock;
  readonly #receiver: Receiver;
  readonly #ticker: Alarm;
  /** By race id. */
  #known = new Map<string, Omit<OnAir, "status">>();
  /** The piece that has been reached, and those after it. */
  #pieces: { number: number; piece: Piece }[] = [];
  #isFresh = true;
  #tickedAt: Millis = 0;

  constructor(api: Caller, code: string, { clock = systemClock, pass, readsChat = false }: BroadcastOptions = {}) {
    this.code = code;
    this.#clock = clock;
    this.#ticker = new Alarm(clock);
    const listener: ReceiverListener = {
      tuned: (tuning) => this.#handleTuning(tuning),
      piece: (number, piece) => this.#handlePiece(number, piece),
      failed: (reason, isFinal) => this.#update({ failure: { reason, isFinal } }),
      notes: (notes) => this.#handleNotes(notes),
      chat: (chat) => this.#update({ chat }),
      // Only the notes say whether this viewer is racing.
      wantsChat: () => readsChat && this.notes?.hasChat === true && !this.isRacing,
    };
    this.#receiver = new Receiver(api, code, clock, listener, pass);
  }

  /** The viewer's own player is in a race, and so is not shown the chat. */
  get isRacing(): boolean {
    return this.tuning?.tags.some((tag) => this.notes?.racing.includes(tag)) ?? false;
  }

  /** How far into its piece the broadcast is. */
  get sincePiece(): Millis {
    return this.#receiver.published - BEHIND - (this.#pieces[0]?.number ?? 0) * PIECE_LENGTH;
  }

  named<Racer extends Nameless<Pick<Entrant, "member">>>(racer: Racer): Racer & Pick<Entrant, "name" | "avatar"> {
    return { ...racer, name: "", ...this.notes?.names[racer.member] };
  }

  /** The latest time that a race can be wound on to. */
  liveTimeOf(view: AiredRace): Millis {
    const [reached, next] = this.#pieces.map(({ piece }) => piece.races.find(({ id }) => id === view.card.id));
    if (!reached) return view.duration;
    const ahead = reached.phase === "racing" && next ? Math.max(0, this.sincePiece) : 0;
    return Math.max(0, Math.min(view.duration, reached.at + ahead));
  }

  /** Takes a race off the live clock, at its own time or another. */
  hold(view: AiredRace, isPlaying: boolean, at?: Millis): void {
    if (at !== undefined) view.seek(Math.min(at, this.liveTimeOf(view)));
    this.#update({ held: { view, isPlaying } });
  }

  goLive(): void {
    this.#update({ held: undefined });
  }

  /** Call it when the page is hidden for good, too. */
  stop(): void {
    this.#receiver.stop();
    this.#ticker.clear();
  }

  #handleTuning(tuning: Tuning): void {
    Object.assign(this, { tuning, failure: undefined });
    this.#known = new Map();
    this.#pieces = [];
    this.#isFresh = true;
    this.#ticker.set(0, () => this.#tick());
  }

  #handlePiece(number: number, piece: Piece): void {
    for (const { id, card, setup, events, at } of piece.races) {
      if (card) this.#known.set(id, { card: this.#namedCard(card) });
      const known = this.#known.get(id)!;
      if (setup) known.view = new AiredRace(known.card, setup, this.#clock);
      known.view?.extend(events, at);
    }
    this.#pieces.push({ number, piece });
    this.viewers = piece.viewers;
  }

  #handleNotes(notes: BroadcastNotes): void {
    this.notes = notes;
    for (const known of this.#known.values()) known.card = this.#namedCard(known.card);
    for (const { view } of [...this.#known.values(), ...(this.held ? [this.held] : [])])
      if (view) view.card = this.#namedCard(view.card);
    this.#update({ races: this.races.map((race) => ({ ...race, card: this.#namedCard(race.card) })) });
  }

  #namedCard(card: NamelessCard): RaceCard {
    return { ...card, entrants: card.entrants.map((entrant) => this.named(entrant)) };
  }

  #tick(): void {
    this.#ticker.set(TICK, () => this.#tick());
    const now = this.#clock.now();
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;

    let hasMoved = this.#isFresh;
    if (this.#isFresh) this.programme = this.#pieces[0]!.piece.programme;
    while (this.#pieces.length > 1 && this.sincePiece >= PIECE_LENGTH) {
      this.#pieces.shift();
      this.programme = this.#pieces[0]!.piece.programme ?? this.programme;
      hasMoved = true;
    }
    if (this.#startRaces()) hasMoved = true;
    if (hasMoved) this.#enterPiece();

    for (const { view } of this.races) if (view && view !== this.held?.view) moveTo(view, this.liveTimeOf(view));
    if (this.held?.isPlaying) this.#playHeld(this.held.view, elapsed);
    if (hasMoved) this.#update();
  }

  /** A countdown ends within a piece. The rest of that piece is played as racing, or its moves would be shown late. */
  #startRaces(): boolean {
    const [reached, next] = this.#pieces;
    let hasStarted = false;
    for (const race of reached!.piece.races) {
      if (race.phase !== "countdown" || this.sincePiece < (race.startsIn ?? 0)) continue;
      const after = next?.piece.races.find(({ id }) => id === race.id);
      if (after?.phase !== "racing") continue;
      Object.assign(race, { phase: "racing", at: after.at - PIECE_LENGTH, startsIn: undefined });
      hasStarted = true;
    }
    return hasStarted;
  }

  #enterPiece(): void {
    this.#isFresh = false;
    this.races = this.#pieces[0]!.piece.races.map(({ id, card: _card, setup: _setup, events: _events, ...status }) => {
      const { card, view } = this.#known.get(id)!;
      status.at = Math.max(0, status.at);
      if (view) view.status = status;
      const hasBegun = status.phase !== "countdown" || status.at > 0;
      return { card, status, view: hasBegun ? view : undefined };
    });
    const needed = new Set(this.#pieces.flatMap(({ piece }) => piece.races.map(({ id }) => id)));
    for (const id of this.#known.keys()) if (!needed.has(id)) this.#known.delete(id);

    // After tuning in again, a held race goes on from the same moment of its new copy.
    const copy = this.held && this.#known.get(this.held.view.card.id)?.view;
    if (!copy || copy === this.held!.view) return;
    copy.seek(this.held!.view.now());
    this.held = { ...this.held!, view: copy };
  }

  #playHeld(view: AiredRace, elapsed: Millis): void {
    const [at, live] = [view.now() + elapsed, this.liveTimeOf(view)];
    moveTo(view, Math.min(at, live));
    if (at < live) return;
    const isOnAir = this.races.some((race) => race.view === view);
    this.#update({ held: isOnAir ? undefined : { view, isPlaying: false } });
  }

  #update(change: Partial<Pick<Broadcast, "failure" | "races" | "chat" | "held">> = {}): void {
    Object.assign(this, change);
    this.events.emit("changed");
  }
}

function moveTo(view: AiredRace, at: Millis): void {
  if (at - view.now() > MAX_STEP) view.seek(at);
  else view.advanceTo(at);
}
