import type { Millis } from "@tilerace/engine";

/** Up to this many viewers are counted one by one. Beyond it, a sample of them is. */
export const MAX_SAMPLED = 200;
/** The reports of all viewers together, so that a crowd costs no more than a club. */
const REPORT_GAP: Millis = 250;
const MIN_WAIT: Millis = 10_000;
/** A hidden tab's timers run late. */
const GRACE: Millis = 15_000;
/** Those who are new to the sample have reported by then. */
const SETTLING_TIME: Millis = 5000;
/** Viewers report themselves, so one address can add only as many as a large school has. */
const MAX_PER_ADDRESS = 2000;
/** Tuning in is cheap to fake, so it shrinks the sample no further than one address's reports could. */
const MIN_SAMPLE_FOR_ARRIVALS = 1 / 16;

/** Counts viewers whose requests a cache may answer. Each draws a ticket from 0 to 1, and reports if it is below `sample`. */
export class ViewerCount {
  sample = 1;
  readonly #reports = new Map<number, { address: string; expiresAt: Millis }>();
  #grownAt: Millis = -Infinity;
  #shrunkAt: Millis = -Infinity;
  #arrivals = { since: -Infinity, count: 0 };

  /** Call it when a viewer tunes in. The sample shrinks ahead of a crowd's first reports, so most are never sent. */
  noteArrival(now: Millis): void {
    if (now >= this.#arrivals.since + SETTLING_TIME) this.#arrivals = { since: now, count: 0 };
    if (++this.#arrivals.count * this.sample > MAX_SAMPLED && this.sample > MIN_SAMPLE_FOR_ARRIVALS) this.#shrink(now);
  }

  /** Gives the time until the viewer's next report. */
  report(ticket: number, address: string, now: Millis): Millis {
    const wait = Math.max(MIN_WAIT, this.#reports.size * REPORT_GAP);
    const fromAddress = [...this.#reports].filter(([other, each]) => other !== ticket && each.address === address);
    if (ticket >= this.sample || (fromAddress.length + 1) / this.sample > MAX_PER_ADDRESS) return wait;

    this.#reports.set(ticket, { address, expiresAt: now + wait + GRACE });
    if (this.#reports.size > MAX_SAMPLED) this.#shrink(now);
    return wait;
  }

  leave(ticket: number): void {
    this.#reports.delete(ticket);
  }

  /** Call it once a second. */
  count(now: Millis): number {
    for (const [ticket, { expiresAt }] of this.#reports) if (expiresAt <= now) this.#reports.delete(ticket);
    const isSettling = (): boolean => now < this.#grownAt + SETTLING_TIME;
    const hasSettled = !isSettling() && now >= this.#shrunkAt + SETTLING_TIME;
    if (this.sample < 1 && this.#reports.size < MAX_SAMPLED / 3 && hasSettled) {
      this.sample *= 2;
      this.#grownAt = now;
    }
    const share = isSettling() ? this.sample / 2 : this.sample;
    return [...this.#reports.keys()].filter((ticket) => ticket < share).length / share;
  }

  #shrink(now: Millis): void {
    this.sample /= 2;
    this.#grownAt = -Infinity;
    this.#shrunkAt = now;
    for (const ticket of this.#reports.keys()) if (ticket >= this.sample) this.#reports.delete(ticket);
  }
}
