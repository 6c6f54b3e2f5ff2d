import type { RaceView } from "@tilerace/client";
import { MODES, type Millis, type Race, type Standing } from "@tilerace/engine";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { vibrate } from "../platform/haptics.ts";
import { prefersReducedMotion } from "../platform/media.ts";
import { playSound } from "../platform/sound.ts";
import { announce, toast } from "../ui/toasts.tsx";
import { t } from "../platform/language/index.ts";
import { nameOf } from "../ui/racer-name.tsx";
import { NEARLY_DONE } from "./standings.tsx";
import { hasRivalConceded } from "./concession.ts";
import { isCloseFinish } from "./intensity.ts";
import { useRaceEvents } from "./use-race.ts";
import { useTimeout } from "../ui/use-time.ts";

/** A lead is announced once it has lasted this long, and the leader has made some progress. */
const LEAD_ANNOUNCE_DELAY: Millis = 1200;
const MIN_LEAD_PROGRESS = 0.1;
const MAX_RACERS_ANNOUNCED = 8;

/** Reports the race with toasts and sounds, so that nobody has to look away from the board. */
export function useCommentary(view: RaceView, race: Race, standings: Standing[]): void {
  const { seat: own } = view;
  const name = (seat: number): string => nameOf(view.card.entrants[seat]!);
  const { sharesBoard, decider } = MODES[race.setup.rules.mode];
  const hasOwnBoards = !sharesBoard;

  useRaceEvents(view, (event, effects) => {
    // Only a racer's action has a sequence number, `n`.
    if (!("n" in event)) return;
    const has = (type: string): boolean => effects.some((effect) => effect.type === type);
    const isOnOwnBoard = own !== undefined && race.racers[event.seat]!.board === race.racers[own]!.board;
    if (isOnOwnBoard && has("shuffle")) {
      playSound("shuffle");
      if (event.type !== "shuffle") toast(t("race.reshuffled"), "shuffle");
    }
    if (isOnOwnBoard && has("crumble")) {
      playSound("bomb");
      toast(t("race.crumbled"), "stones");
    }
    if (isOnOwnBoard && has("extra-pairs")) {
      playSound("hit");
      vibrate("hit");
      announce(t("race.pairsLanded"));
    }
    if (event.type === "bomb" && isOnOwnBoard) playSound("bomb");
    if (event.type !== "attack") return;

    const names = { from: name(event.seat), to: name(event.target), item: t(`item.${event.item}`) };
    const isBlocked = has("shielded");
    const text = t(isBlocked ? "race.blocked" : event.target === own ? "race.sentBy" : "race.attacked", names);
    // A racer's own attack gets a toast only if it is blocked or not animated. Big races skip others' attacks.
    const needsToast =
      own === undefined || event.target === own || (event.seat === own && (isBlocked || prefersReducedMotion.value));
    if (needsToast) toast(text, isBlocked ? "shield" : event.item);
    else if (event.seat === own || standings.length <= MAX_RACERS_ANNOUNCED) announce(text);
    if (event.target !== own || isBlocked) return;
    playSound("warn");
    vibrate("hit");
  });

  const [first, second] = standings;
  // In a fewest-steps race, more progress is not a lead.
  const isOpen = !race.ended && race.firstFinishAt === undefined && decider !== "steps";
  const isAhead = first && second && first.place < second.place && first.progress >= MIN_LEAD_PROGRESS;
  const leader = isOpen && isAhead ? first.seat : undefined;
  const lastLeader = useRef(leader);
  function announceLead(): void {
    if (leader === undefined || leader === lastLeader.current) return;
    lastLeader.current = leader;
    toast(leader === own ? t("race.youLead") : t("race.leads", { name: name(leader) }), "crown");
    if (leader === own) playSound("lead");
  }
  useTimeout(announceLead, LEAD_ANNOUNCE_DELAY, [leader]);

  const rival = standings.find((standing) => standing.seat !== own);
  const isClose = isOpen && hasOwnBoards && isCloseFinish(standings);
  useOncePerRace(view, isClose, () => {
    toast(t("race.closeFinish"), "sprint");
    playSound("lead");
  });
  const isRivalNearlyDone = rival !== undefined && rival.progress >= NEARLY_DONE;
  useOncePerRace(view, isOpen && hasOwnBoards && !isClose && isRivalNearlyDone, () => {
    toast(t("race.nearlyDone", { name: name(rival!.seat) }), "bolt");
    playSound("warn");
  });
  const hasFinished = race.racers[own ?? -1]?.finishedAt !== undefined;
  const isBeaten = hasOwnBoards && rival?.time !== undefined && !hasFinished;
  useOncePerRace(view, isBeaten, () => toast(t("race.finished", { name: name(rival!.seat) }), "star"));
  useOncePerRace(view, hasRivalConceded(view, race) && !race.ended, () => toast(t("duel.conceded"), "crown"));
  useOncePerRace(view, hasFinished, () => {
    playSound("finish");
    vibrate("finish");
  });

  const earned = race.racers[own ?? -1]?.itemsEarned ?? 0;
  useEffect(() => (earned > 0 ? playSound("item") : undefined), [earned]);
}

/** Calls back once per race, when the condition first becomes true. Not if it was already true on arrival. */
function useOncePerRace(view: RaceView, isTrue: boolean, callback: () => void): void {
  const hasRun = useMemo(() => ({ current: isTrue }), [view]);
  useEffect(() => {
    if (!isTrue || hasRun.current) return;
    hasRun.current = true;
    callback();
  }, [isTrue]);
}
