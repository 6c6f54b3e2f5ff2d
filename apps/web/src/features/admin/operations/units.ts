import type { Millis } from "@tilerace/engine";

const BYTE_UNITS = ["kB", "MB", "GB", "TB"];
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export function bytesText(bytes: number): string {
  const power = BYTE_UNITS.findLastIndex((_, index) => index === 0 || bytes >= 999.5 * 1000 ** index);
  return `${Number((bytes / 1000 ** (power + 1)).toPrecision(3))} ${BYTE_UNITS[power]}`;
}

/** "24 hours", or "3 days". */
export function spanText(span: Millis): string {
  const [length, unit] = span >= 2 * DAY ? [DAY, "day"] : span >= HOUR ? [HOUR, "hour"] : [MINUTE, "minute"];
  const count = Math.max(1, Math.round(span / length));
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function agoText(age: Millis): string {
  return age < MINUTE ? "just now" : `${spanText(age)} ago`;
}
