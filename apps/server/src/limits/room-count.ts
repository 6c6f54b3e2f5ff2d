import type { Millis } from "@tilerace/engine";
import { MAX_ROOMS_PER_PLAYER, type AdmissionRefusal, type Clock } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import type { Settings } from "../settings.ts";
import { tagOf } from "./address.ts";
import { MAX_TRACKED_SOURCES } from "./rate-limiter.ts";
import { addressLimit, Counter, holdersOf, type RequestSource, type Share } from "./share.ts";

/** Homework holds its place for up to a month, so an address gets only this much of its rooms as tournaments. */
const TOURNAMENT_SHARE = 0.1;
const MIN_TOURNAMENTS = 250;
/** Hundreds of waiting heats ask each second, and one look serves them all. */
const RECOUNT_INTERVAL: Millis = 250;

const ROOM_USES = ["room", "tournament", "heat"] as const;
export type RoomUse = (typeof ROOM_USES)[number];

/** Keeps each open room's use and tag, as one text, through restarts. */
export interface OpenerStore {
  list(): Promise<{ code: string; opener: string }[]>;
  find(code: string): Promise<string | undefined>;
  add(code: string, opener: string): void;
  stop(): Promise<void>;
}

export interface RoomCountParts {
  clock: Clock;
  openers: OpenerStore;
  /** Those of these codes whose rooms are open, on any process. */
  stillOpen: (codes: string[]) => Promise<Set<string>>;
  /** How many rooms this process has. */
  total: () => number;
}

/** Whom a new room counts against. `tag` stands for an address. */
export interface Opener {
  use: RoomUse;
  tag: string;
  key?: string;
}

export function openerOf({ address, key }: RequestSource, use: RoomUse): Opener {
  return { use, tag: tagOf(address), key };
}

/** Counts the open rooms that each address and player asked this process for. A heat is its tournament's address's. */
export class RoomCount {
  readonly #parts: RoomCountParts;
  readonly #share: Share;
  readonly #openers: OpenerStore;
  /** By a player's key, and by a use and a tag. */
  readonly #codes = new QuickLRU<string, Set<string>>({ maxSize: MAX_TRACKED_SOURCES });
  readonly #recounts = new WeakMap<Set<string>, { at: Millis; done: Promise<void> }>();
  readonly #opening = new Counter();
  #isLoaded = false;

  constructor(limits: Settings["limits"], parts: RoomCountParts) {
    this.#parts = parts;
    this.#share = { max: limits.rooms, perAddress: limits.roomsPerAddress, perPlayer: MAX_ROOMS_PER_PLAYER };
    this.#openers = parts.openers;
  }

  /** Takes in the rooms that were opened before this start. Until then none is opened, though tournaments are back. */
  async load(): Promise<void> {
    for (const { code, opener } of await this.#openers.list()) this.#add(opener, code);
    this.#isLoaded = true;
  }

  stop(): Promise<void> {
    return this.#openers.stop();
  }

  async heatOpenerFor(tournament: string): Promise<Opener> {
    const [, tag = ""] = (await this.#openers.find(tournament))?.split(" ") ?? [];
    return { use: "heat", tag };
  }

  /** A room may close on another process, so that is looked up: when the answer matters, or a list has grown long. */
  async forgetClosed(opener: Opener): Promise<void> {
    const holders = [...ROOM_USES.map((use) => holderOf({ ...opener, use })), opener.key ?? ""];
    for (const codes of holders.flatMap((holder) => this.#codes.get(holder) ?? [])) {
      if (this.#hasItsShare(opener) || codes.size > this.#share.max) await this.#recount(codes);
    }
  }

  refusalFor(opener: Opener): AdmissionRefusal | undefined {
    if (this.#hasItsShare(opener)) return "too-many-rooms";
    return !this.#isLoaded || this.#total >= this.#share.max ? "server-full" : undefined;
  }

  async count<Reply extends { code?: string }>(opener: Opener, open: () => Promise<Reply>): Promise<Reply> {
    const source = { address: holderOf(opener), key: opener.key };
    const done = this.#opening.add(source);
    try {
      const reply = await open();
      if (reply.code) {
        for (const holder of holdersOf(source)) this.#add(holder, reply.code);
        this.#openers.add(reply.code, source.address);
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

    const asked = [...codes];
    const done = stillOpen(asked).then((open) => {
      for (const code of asked) if (!open.has(code)) codes.delete(code);
    });
    this.#recounts.set(codes, { at: clock.now(), done });
    return done;
  }

  #hasItsShare(opener: Opener): boolean {
    const { max, perAddress, perPlayer } = this.#share;
    const heldBy = (holder = ""): number => (this.#codes.get(holder)?.size ?? 0) + this.#opening.of(holder);
    const [rooms = 0, tournaments = 0, heats = 0] = ROOM_USES.map((use) => heldBy(holderOf({ ...opener, use })));
    // The operator's limit is on what an address asks for, and a class's homework needs far more rooms than that.
    if (perAddress !== undefined && opener.use !== "heat") return rooms + tournaments >= perAddress;

    const all = rooms + tournaments + heats;
    const maxTournaments = Math.max(MIN_TOURNAMENTS, max * TOURNAMENT_SHARE);
    return (
      heldBy(opener.key) >= perPlayer ||
      (opener.use === "tournament" && tournaments >= maxTournaments) ||
      all >= addressLimit(this.#share, this.#total - all)
    );
  }
}

function holderOf({ use, tag }: Opener): string {
  return `${use} ${tag}`;
}
