import type { Millis, Seconds } from "@tilerace/engine";
import { AUDIENCE_CHAT_RATE, CHAT_RATE, MAX_CHAT_LINES, type AudienceLine } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import { RateLimiter, RateLimiters } from "../limits/rate-limiter.ts";
import { isSamePerson, type Person } from "../person.ts";
import type { Quote } from "../room/directory.ts";

const LINES_SHOWN = 30;
const MAX_WRITERS_KEPT = 5000;

/** The viewers' own chat. Like a room's, it is never written to disk, and neither are its mutes. */
export class AudienceChat {
  /** Rises with every change. */
  revision = 0;
  #lines: (AudienceLine & { person: Person })[] = [];
  readonly #muted: Person[] = [];
  readonly #rate = new RateLimiter(AUDIENCE_CHAT_RATE);
  readonly #rateByWriter = new RateLimiters(CHAT_RATE);
  readonly #wroteAt = new QuickLRU<string, Millis>({ maxSize: MAX_WRITERS_KEPT });
  /** Ids fall from a random start below 0, so that a report can mean no line of the room's chat, or of before a restart. */
  #lastId = -Math.floor(Math.random() * 2 ** 40);

  get lines(): AudienceLine[] {
    return this.#lines.slice(-LINES_SHOWN).map(({ person: _person, ...line }) => line);
  }

  /** Whoever is in charge is not slowed by the crowd or by slow mode. */
  say(
    line: Quote & { isInCharge?: true },
    slowMode: Seconds,
    now: Millis,
  ): "muted" | "slow-mode" | "too-fast" | "chat-busy" | undefined {
    const { person, isInCharge } = line;
    const writer = person.id ?? person.key;
    if (!isInCharge && this.#muted.some((each) => isSamePerson(each, person))) return "muted";
    if (!isInCharge && now < (this.#wroteAt.get(writer) ?? -Infinity) + slowMode * 1000) return "slow-mode";
    if (!this.#rateByWriter.spend(writer, now)) return "too-fast";
    if (!isInCharge && !this.#rate.spend(now)) return "chat-busy";

    this.#wroteAt.set(writer, now);
    this.#lines = [...this.#lines, { id: --this.#lastId, ...line }].slice(-MAX_CHAT_LINES);
    this.revision++;
    return undefined;
  }

  quote(id: number): Quote | undefined {
    const { person, name = "", text = "" } = this.#lines.find((line) => line.id === id) ?? {};
    return person && { person, name, text };
  }

  clear(): void {
    this.#lines = [];
    this.revision++;
  }

  mute(person: Person): void {
    if (this.#muted.push(person) > MAX_WRITERS_KEPT) this.#muted.shift();
    this.erase(person);
  }

  erase(person: Person): void {
    const kept = this.#lines.filter((line) => !isSamePerson(line.person, person));
    if (kept.length < this.#lines.length) this.revision++;
    this.#lines = kept;
  }
}
