import type { Millis } from "@tilerace/engine";
import type { Day, Instant } from "@tilerace/protocol";
import { Calendar } from "../records/calendar.ts";

const DAY: Millis = 24 * 60 * 60_000;

/** Names the week of an instant by its Monday, in a class's time zone. */
export class Weeks {
  readonly #calendar: Calendar;
  /** A look-up in the time zone is slow, so each week is worked out once. By the UTC day of an instant in it. */
  readonly #byDay = new Map<number, Week[]>();

  constructor(timeZone: string) {
    this.#calendar = new Calendar(timeZone, Date.now);
  }

  of(instant: Instant): Day {
    const known = this.#byDay
      .get(Math.floor(instant / DAY))
      ?.find(({ start, end }) => start <= instant && instant < end);
    return (known ?? this.#add(instant)).monday;
  }

  #add(instant: Instant): Week {
    const today = this.#calendar.dayOf(instant);
    const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
    const week = {
      monday,
      start: this.#calendar.endOf(addDays(monday, -1)),
      end: this.#calendar.endOf(addDays(monday, 6)),
    };
    for (let day = Math.floor(week.start / DAY); day * DAY < week.end; day++)
      this.#byDay.set(day, [...(this.#byDay.get(day) ?? []), week]);
    return week;
  }
}

interface Week {
  monday: Day;
  start: Instant;
  end: Instant;
}

function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}
