import type { FormatName } from "@tilerace/engine";
import { t } from "../../platform/language/index.ts";
import { failureText, reasonOf, toast } from "../../ui/toasts.tsx";

/** The usual texts of these speak of tournaments, races or rooms. */
const REWORDED_FOR_HOMEWORK = [
  "tournament-over",
  "tournament-full",
  "too-much-time",
  "bad-length",
  "no-race",
  "race-in-progress",
  "no-such-member",
  "locked",
  "seats-closed",
] as const;

export function failureTextIn(format: FormatName, error: unknown): string {
  const reason = format === "challenge" && REWORDED_FOR_HOMEWORK.find((each) => each === reasonOf(error));
  return reason ? t(`homework.refusals.${reason}`) : failureText(error);
}

export function toastFailureIn(format: FormatName): (error: unknown) => void {
  return (error) => toast(failureTextIn(format, error));
}
