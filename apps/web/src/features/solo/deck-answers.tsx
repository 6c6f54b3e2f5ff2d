import type { SoloEntry, SoloRace } from "@tilerace/client";
import { MAX_PRACTICE_STEPS } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { lastSent, queueBoard, sendAnswers, sendAsPageCloses } from "../../practice/answers.ts";
import type { Deal } from "./solo-game.ts";

const logOf = (solo: SoloRace): SoloEntry[] => solo.log.slice(0, MAX_PRACTICE_STEPS);

/** Sends a learner's board when it ends, is left or is hidden. Returns a function to call on leaving it. */
export function reportAnswers(solo: SoloRace, deal: Deal): (() => void) | undefined {
  const { id, seed, settings, learner } = deal;
  if (!learner) return undefined;

  let steps = 0;
  function queue(): void {
    const log = logOf(solo);
    if (log.length > steps) queueBoard(settings.deck!, { id, player: learner!, settings, seed, log });
    steps = log.length;
    if (solo.race.ended) void sendAnswers();
  }

  queue();
  const stopListening = solo.events.on("changed", queue);
  const listening = new AbortController();
  const { signal } = listening;
  // Closing a tab hides it first, except in Safari.
  document.addEventListener("visibilitychange", () => document.hidden && sendAsPageCloses(id), { signal });
  addEventListener("pagehide", () => sendAsPageCloses(id), { signal });
  return () => {
    stopListening();
    listening.abort();
    void sendAnswers();
  };
}

/** How many of the deck's pairs are due after this board. */
export function PairsDue({ solo, deal }: { solo: SoloRace; deal: Deal }): JSX.Element | null {
  const sent = lastSent.value;
  if (sent?.id !== deal.id || sent.steps !== logOf(solo).length) return null;
  const { due } = sent;
  return (
    <p class="quiet" role="status">
      {due === undefined ? t("solo.answersWait") : due === 0 ? t("solo.noneDue") : t("solo.due", { count: due })}
    </p>
  );
}
