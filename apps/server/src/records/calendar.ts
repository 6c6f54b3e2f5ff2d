import type { Millis } from "@tilerace/engine";
import type { Day, Instant } from "@tilerace/protocol";

const DAY: Millis = 24 * 60 * 60_000;

/** The date and time in the server's zone. A `Clock` only measures durations. */
export class Calendar {
  readonly timeZone: string;
  readonly now: () => Instant;
  readonly #dates: Intl.DateTimeFormat;

  constructor(timeZone: string, now: () => Instant) {
    this.timeZone = timeZone;
    this.now = now;
    this.#dates = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  }

  today(): Day {
    return this.dayOf(this.now());
  }

  /** The first instant of the day after. It is searched for, since a change of clocks can skip midnight itself. */
  endOf(day: Day): Instant {
    let within = Date.parse(day);
    let after = within + 2 * DAY;
    while (after - within > 1) {
      const middle = Math.floor((within + after) / 2);
      if (this.dayOf(middle) > day) after = middle;
      else within = middle;
    }
    return after;
  }

  dayOf(instant: Instant): Day {
    const parts = Object.fromEntries(this.#dates.formatToParts(instant).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  }
}
