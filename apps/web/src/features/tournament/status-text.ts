import type { TournamentView } from "@tilerace/protocol";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";

export function titleOf({ title, format, class: forClass }: TournamentView): string {
  if (!title && forClass && format !== "challenge") return forClass.name;
  return title || t(`tournament.formats.${format}.name`);
}

export function countText({ entrants: count, class: forClass }: TournamentView): string {
  return t(forClass ? "classEvent.pupilCount" : "room.racerCount", { count });
}

/** The tournament's stage, in a few words. */
export function stageText(tournament: TournamentView): string {
  const { format, phase, rounds, played, heats, timeLeft, isPaused } = tournament;
  if (phase === "over") return t("tournament.final");
  if (isPaused) return t("solo.paused");
  if (phase === "waiting" || (format === "rounds" && played + heats === 0))
    return t(`tournament.formats.${format}.name`);
  if (format === "rounds")
    return t(heats > 0 ? "tournament.roundOf" : "tournament.afterRound", { round: played + Math.sign(heats), rounds });
  if (timeLeft === undefined)
    return rounds > 1 ? t("tournament.bestOf", { races: rounds }) : t("tournament.formats.knockout.name");
  if (timeLeft === 0) return t("tournament.lastRaces");
  return t("race.timeLeft", { time: clockTime(timeLeft + 999) });
}

/** What an entrant, or someone who is looking on, is waiting for. */
export function statusText(tournament: TournamentView): string {
  const { format, phase, me, heats, played, rounds, timeLeft, isPaused, role } = tournament;
  if (phase === "over") return "";
  if (!me) return role ? "" : t("tournament.watching");
  if (me.hasLeft) return t("tournament.youLeft");
  if (phase === "waiting") return t("tournament.youAreIn");
  if (me.isOut) return t("tournament.youAreOut");
  if (isPaused) return t("hosting.pausedText");
  switch (format) {
    case "rounds":
      return t(
        heats === 0
          ? "tournament.awaitRound"
          : played + 1 < rounds
            ? "tournament.roundIsOn"
            : "tournament.lastRoundIsOn",
      );
    case "knockout":
      return t("tournament.awaitRival");
    default:
      return t(timeLeft === 0 ? "tournament.lastRaces" : "quick.searching");
  }
}
