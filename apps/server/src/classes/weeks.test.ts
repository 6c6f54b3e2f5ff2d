import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Weeks } from "./weeks.ts";

const HOUR = 3_600_000;
/** With the largest offsets, odd ones, and clocks that change at midnight. */
const ZONES = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "America/Santiago", "Europe/Madrid"];

/** Goes back an hour at a time until the clock on the wall says Monday. */
function plainMondayOf(instant, timeZone) {
  const [weekday, date] = [{ weekday: "long" }, {}].map(
    (parts) => new Intl.DateTimeFormat("sv", { timeZone, ...parts }),
  );
  let at = instant;
  while (weekday.format(at) !== "måndag") at -= HOUR;
  return date.format(at);
}

test("an instant's week is that of the last Monday on the class's own calendar, in whatever order it is asked", async () => {
  const quarterHours = fc
    .integer({ min: 0, max: 365 * 96 })
    .map((quarters) => Date.UTC(2027, 0) + (quarters * HOUR) / 4);
  await fc.assert(
    fc.property(fc.constantFrom(...ZONES), fc.array(quarterHours, { minLength: 10 }), (zone, instants) => {
      const weeks = new Weeks(zone);
      for (const instant of instants) expect(weeks.of(instant)).toBe(plainMondayOf(instant, zone));
    }),
    { numRuns: 20 },
  );
});

test("a week ends at the class's midnight, also when the clocks have changed in it", () => {
  const weeks = new Weeks("Europe/Madrid");
  const midnight = Date.parse("2027-03-29T00:00+02:00");
  expect([midnight - 1, midnight, midnight - 1].map((at) => weeks.of(at))).toEqual([
    "2027-03-22",
    "2027-03-29",
    "2027-03-22",
  ]);
});
