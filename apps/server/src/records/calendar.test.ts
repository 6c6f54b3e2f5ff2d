import { expect, test } from "vitest";
import { Calendar } from "./calendar.ts";

test.each([
  ["UTC", "2027-01-31", "2027-02-01T00:00Z"],
  ["Pacific/Kiritimati", "2027-01-31", "2027-01-31T10:00Z"],
  ["Pacific/Pago_Pago", "2026-12-31", "2027-01-01T11:00Z"],
  ["Asia/Kathmandu", "2028-02-28", "2028-02-28T18:15Z"],
  ["Europe/Paris", "2024-03-31", "2024-03-31T22:00Z"],
  // The clocks went from 23:59 to 01:00.
  ["America/Sao_Paulo", "2018-11-03", "2018-11-04T03:00Z"],
])("in %s, %s ends at %s", (zone, day, end) => {
  const at = (offset) => new Calendar(zone, () => Date.parse(end) + offset);
  expect(at(0).endOf(day)).toBe(Date.parse(end));
  expect([at(-1).today() === day, at(0).today() > day]).toEqual([true, true]);
});
