import type { Millis } from "@tilerace/engine";
import { MAX_CLASSES, MAX_ROOMS_PER_PLAYER, type AdmissionRefusal, type Clock } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import type { Settings } from "../settings.ts";
import { tagOf } from "./address.ts";
import { MAX_TRACKED_SOURCES } from "./rate-limiter.ts";
import { addressLimit, UsageCounter, holdersOf, type RequestSource, type Capacity } from "./share.ts";

/** Homework stays open for up to a month, so an address's tournaments are limited to this share of all rooms. */
const TOURNAMENT_SHARE = 0.1;
const MIN_TOURNAMENTS = 250;
/** Ten open lessons and homeworks for each class that a teacher can have. */
const MAX_FOR_CLASSES_PER_PLAYER = 10 * MAX_CLASSES;
/** Hundreds of waiting heats retry each second, so they share one recount. */
const RECOUNT_INTERVAL: Millis = 250;

/** `class` is a class's tournament. Those are many, and mostly idle, so they have a capacity of their own. */
const ROOM_USES = ["room", "tournament", "heat", "class"] as const;
export type RoomUse = (typeof ROOM_USES)[number];

/** Stores who opened each room, as the text `USE TAG`, so that the counts survive a restart. */
export interface OpenerStore {
  list(): Promise<{ code: string; opener: string }[]>;
  find(code: string): Promise<string | undefined>;
  add(code: string, opener: string): void;
  stop(): Promise<void>;
}

export interface RoomLimiterParts {
  clock: Clock;
  openers: OpenerStore;
  /** Those of these codes whose rooms are open, on any process. */
  stillOpen: (codes: string[]) => Promise<Set<string>>;
  /** How many rooms this process has, without the classes' tournaments. */
  total: () => number;
  totalForClasses: () => number;
}

/** Whom a new room counts against. `tag` is the `tagOf` an address. */
export interface Opener {
  use: RoomUse;
  tag: string;
  key?: string;
}

export function openerOf({ address, key }: RequestSource, use: RoomUse): Opener {
  return { use, tag: tagOf(address), key: key && use === "class" ? `class of ${key}` : key };
}

/** Limits the rooms that each address and player has open. A heat counts against its tournament's address. */
export class RoomLimiter {
  readonly #parts: RoomLimiterParts;
  readonly #capacity: Capacity;
  /** The open rooms of each holder, which is a player's key or a `USE TAG`. */
  readonly #codes = new QuickLRU<string, Set<string>>({ maxSize: MAX_TRACKED_SOURCES });
  readonly #recounts = new WeakMap<Set<string>, { at: Millis; done: Promise<void> }>();
  readonly #opening = new UsageCounter();
  #isLoaded = false;

  constructor(limits: Settings["limits"], parts: RoomLimiterParts) {
    this.#parts = parts;
    this.#capacity = { max: limits.rooms, perAddress: limits.roomsPerAddress, perPlayer: MAX_ROOMS_PER_PLAYER };
  }

  /** Loads the rooms from before this start. Until then every new room is refused, even a restored tournament's heat. */
  async load(): Promise<void> {
    for (const { code, opener } of await this.#parts.openers.list()) this.#add(opener, code);
    this.#isLoaded = true;
  }

  stop(): Promise<void> {
    return this.#parts.openers.stop();
  }

  async heatOpenerFor(tournament: string): Promise<Opener> {
    const [, tag = ""] = (await this.#parts.openers.find(tournament))?.split(" ") ?? [];
    return { use: "heat", tag };
  }

  /** Rooms may close on other processes. This recounts them if the opener is at their limit or has a long list. */
  async forgetClosed(opener: Opener): Promise<void> {
    const holders = [...ROOM_USES.map((use) => holderOf({ ...opener, use })), opener.key ?? ""];
    for (const codes of holders.flatMap((holder) => this.#codes.get(holder) ?? [])) {
      if (this.#isAtLimit(opener) || codes.size > this.#capacity.max) await this.#recount(codes);
    }
  }

  refusalFor(opener: Opener): AdmissionRefusal | undefined {
    if (this.#isAtLimit(opener)) return "too-many-rooms";
    const total = opener.use === "class" ? this.#parts.totalForClasses() + this.#opening.total : this.#total;
    return !this.#isLoaded || total >= this.#capacity.max ? "server-full" : undefined;
  }

  async count<Reply extends { code?: string }>(opener: Opener, open: () => Promise<Reply>): Promise<Reply> {
    const source = { address: holderOf(opener), key: opener.key };
    const done = this.#opening.add(source);
    try {
      const reply = await open();
      if (reply.code) {
        for (const holder of holdersOf(source)) this.#add(holder, reply.code);
        this.#parts.openers.add(reply.code, source.address);
      }
      return reply;
    } finally {
      done();
    }
  }

  get #total(): number {
    return this.#parts.total() + this.#opening.total;
  }

  #add(holder: string, code: string): void {
    this.#codes.set(holder, (this.#codes.get(holder) ?? new Set<string>()).add(code));
  }

  #recount(codes: Set<string>): Promise<void> {
    const { clock, stillOpen } = this.#parts;
    const last = this.#recounts.get(codes);
    if (last && clock.now() - last.at < RECOUNT_INTERVAL) return last.done;

    const checked = [...codes];
    const done = stillOpen(checked).then((open) => {
      for (const code of checked) if (!open.has(code)) codes.delete(code);
    });
    this.#recounts.set(codes, { at: clock.now(), done });
    return done;
  }

  #isAtLimit(opener: Opener): boolean {
    const { max, perAddress, perPlayer } = this.#capacity;
    const heldBy = (holder = ""): number => (this.#codes.get(holder)?.size ?? 0) + this.#opening.of(holder);
    const [rooms = 0, tournaments = 0, heats = 0, forClasses = 0] = ROOM_USES.map((use) =>
      heldBy(holderOf({ ...opener, use })),
    );
    if (opener.use === "class") {
      const share = addressLimit(this.#capacity, this.#parts.totalForClasses() - forClasses);
      return heldBy(opener.key) >= MAX_FOR_CLASSES_PER_PLAYER || forClasses >= share;
    }
    // The operator's limit leaves out heats, because a class's homework needs far more of those.
    if (perAddress !== undefined && opener.use !== "heat") return rooms + tournaments >= perAddress;

    const all = rooms + tournaments + heats;
    const maxTournaments = Math.max(MIN_TOURNAMENTS, max * TOURNAMENT_SHARE);
    return (
      heldBy(opener.key) >= perPlayer ||
      (opener.use === "tournament" && tournaments >= maxTournaments) ||
      all >= addressLimit(this.#capacity, this.#total - all)
    );
  }
}

function holderOf({ use, tag }: Opener): string {
  return `${use} ${tag}`;
}
