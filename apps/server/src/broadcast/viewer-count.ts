import type { Millis } from "@tilerace/engine";

/** Up to this many viewers are counted one by one. Beyond it, a sample of them is. */
export const MAX_SAMPLED = 200;
/** The reports of all viewers together, so that a crowd costs no more than a club. */
const REPORT_GAP: Millis = 250;
const MIN_WAIT: Millis = 10_000;
/** A hidden tab's timers run late. */
const GRACE: Millis = 15_000;
/** When the sample grows, those who are new to it have reported by then. */
const SETTLING_TIME: Millis = 5000;
/** Viewers report themselves, so one address can add only as many as a large school has. */
const MAX_PER_ADDRESS = 2000;

/** Counts viewers whose requests a cache may answer. Each draws a ticket from 0 to 1, and reports if it is below `sample`. */
export class ViewerCount {
  sample = 1;
  readonly #reports = new Map<number, { address: string; expiresAt: Millis }>();
  #grownAt: Millis = -Infinity;

  /** Gives the time until the viewer's next report. */
  report(ticket: number, address: string, now: Millis): Millis {
    const wait = Math.max(MIN_WAIT, this.#reports.size * REPORT_GAP);
    const fromAddress = [...this.#reports].filter(([other, each]) => other !== ticket && each.address === address);
    if (ticket >= this.sample || (fromAddress.length + 1) / this.sample > MAX_PER_ADDRESS) return wait;

    this.#reports.set(ticket, { address, expiresAt: now + wait + GRACE });
    if (this.#reports.size > MAX_SAMPLED) {
      this.sample /= 2;
      this.#grownAt = -Infinity;
      for (const other of this.#reports.keys()) if (other >= this.sample) this.#reports.delete(other);
    }
    return wait;
  }

  leave(ticket: number): void {
    this.#reports.delete(ticket);
  }

  /** Call it once a second. */
  count(now: Millis): number {
    for (const [ticket, { expiresAt }] of this.#reports) if (expiresAt <= now) this.#reports.delete(ticket);
    const isSettling = (): boolean => now < this.#grownAt + SETTLING_TIME;
    if (this.sample < 1 && this.#reports.size < MAX_SAMPLED / 3 && !isSettling()) {
      this.sample *= 2;
      this.#grownAt = now;
    }
    const share = isSettling() ? this.sample / 2 : this.sample;
    return [...this.#reports.keys()].filter((ticket) => ticket < share).length / share;
  }
}
