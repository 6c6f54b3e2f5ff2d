import type { Millis, Size } from "@tilerace/engine";

/** 1:05, or 1:05.32 with two decimals. */
export function clockTime(millis: Millis, decimals = 0): string {
  const whole = Math.floor(Math.max(0, millis) / 1000);
  const fraction = String(Math.floor(Math.max(0, millis)) % 1000)
    .padStart(3, "0")
    .slice(0, decimals);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}${fraction && `.${fraction}`}`;
}

/** Steps a second. */
export function paceOf(steps: number, time: Millis): number {
  return (1000 * steps) / Math.max(1, time);
}

export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function sizeText({ width, height }: Size): string {
  return `${width} × ${height}`;
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** 1620, or 1620? while it is provisional. */
export function ratingText({ rating, isProvisional }: { rating: number; isProvisional?: boolean }): string {
  return isProvisional ? `${rating}?` : String(rating);
}

export function dateText(instant: number, language: string): string {
  return new Date(instant).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
