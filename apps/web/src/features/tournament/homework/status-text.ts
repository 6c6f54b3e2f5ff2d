import type { TournamentView } from "@tilerace/protocol";
import { t } from "../../../platform/language/index.ts";
import { describeSettings } from "../../../room/describe-settings.ts";
import { dueText } from "./deadline.tsx";

/** For its teachers, homework runs on with no time left while a pupil has a later deadline. */
export function isPastDeadline({ phase, timeLeft }: TournamentView): boolean {
  return phase === "over" || (phase === "running" && timeLeft === 0);
}

/** When it is due for the caller, or why it is not. */
export function dueStatus(homework: TournamentView): string {
  const { deadline } = homework;
  if (homework.phase === "waiting") return t("homework.notOpen");
  if (isPastDeadline(homework)) return t("homework.closed");
  return homework.isPaused ? `${t("solo.paused")} · ${dueText(deadline!)}` : dueText(deadline!);
}

/** Whom it is for, and what there is to do. */
export function describeHomework({ class: forClass, rounds, settings, isByNeed }: TournamentView): string {
  const parts = [forClass?.name, t("homework.boardCount", { count: rounds }), isByNeed && t("classEvent.isByNeed")];
  return [...parts, ...(settings ? describeSettings(settings) : [])].filter(Boolean).join(" · ");
}
