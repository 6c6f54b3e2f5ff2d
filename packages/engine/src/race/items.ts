import type { Millis } from "../puzzle.ts";
import { pick, seeded } from "../random.ts";
import type { Racer } from "./race.ts";
import type { Rules } from "./rules.ts";

export const ATTACKS = ["fog", "freeze", "mirror", "pairs"] as const;
const CLASSIC_ITEMS: Item[] = ["bomb", "shield", "fog", "freeze", "mirror"];

export type Attack = (typeof ATTACKS)[number];
export type Item = "bomb" | "shield" | "compass" | "rocket" | Attack;

export const MAX_ITEMS_HELD = 3;
const COMBO_STEPS_PER_ITEM = 4;
/** An attack is announced this long before it lands, so that moves in flight stand. */
const ATTACK_WARNING: Millis = 500;
/** With catch-up items there is also time to reach for a shield. */
const CATCH_UP_WARNING: Millis = 1500;
const ATTACK_DURATIONS: Record<TimedAttack["item"], Millis> = { fog: 5000, freeze: 3000, mirror: 6000 };
export const COMPASS_DURATION: Millis = 8000;
export const ROCKET_BLASTS = 4;
/** The time from one of a rocket's bombs to the next, for whoever drops them. */
export const BLAST_INTERVAL: Millis = 180;
export const EXTRA_PAIRS = 2;
/**
 * Extra pairs arrive with the victim's third link from now, not at a set time. So their page can predict the exact
 * move, links in flight stay valid, and a racer under constant attack still makes progress.
 */
const LINKS_BEFORE_EXTRA_PAIRS = 3;
/** A move that arrives this near either end of a freeze is accepted, as it may have been made outside it. */
const FREEZE_TOLERANCE: Millis = 250;

export interface TimedAttack {
  item: Exclude<Attack, "pairs">;
  from: number;
  landsAt: Millis;
  endsAt: Millis;
}

/** Pairs on their way to a racer. */
export interface ExtraPairs {
  from: number;
  sentAt: Millis;
  landsAtStep: number;
}

export function warningIn({ items }: Rules): Millis {
  return items === "catch-up" ? CATCH_UP_WARNING : ATTACK_WARNING;
}

/** Adds a classic item if the combo has just earned one. Every racer draws the same items in the same order. */
export function withComboReward(racer: Racer, lengthBefore: number, seed: string): Racer {
  const rung = (length: number): number => Math.floor(length / COMBO_STEPS_PER_ITEM);
  if (rung(racer.combo.length) <= rung(lengthBefore) || racer.items.length >= MAX_ITEMS_HELD) return racer;

  const item = pick(CLASSIC_ITEMS, seeded(`${racer.itemsEarned} ${seed}`));
  return { ...racer, items: [...racer.items, item], itemsEarned: racer.itemsEarned + 1 };
}

export function withoutItem(racer: Racer, item: Item): Racer {
  return { ...racer, items: racer.items.toSpliced(racer.items.indexOf(item), 1) };
}

/** Counts the bombs held, and those that a rocket has yet to drop. */
export function bombsOf({ items, blasts = 0 }: Racer): number {
  return blasts + items.filter((item) => item === "bomb").length;
}

/** A raised shield takes the attack and is gone. */
export function withAttack(racer: Racer, item: Attack, from: number, at: Millis, rules: Rules): Racer {
  if (racer.shielded) return { ...racer, shielded: false };
  if (item === "pairs")
    return { ...racer, extraPairs: { from, sentAt: at, landsAtStep: racer.steps + LINKS_BEFORE_EXTRA_PAIRS } };

  const landsAt = at + warningIn(rules);
  const lasting = racer.troubles.filter((trouble) => trouble.endsAt > at);
  return { ...racer, troubles: [...lasting, { item, from, landsAt, endsAt: landsAt + ATTACK_DURATIONS[item] }] };
}

export function withoutAttacksAfter(racer: Racer, since: Millis, rules: Rules): Racer {
  const troubles = racer.troubles.filter(({ landsAt }) => landsAt - warningIn(rules) <= since);
  const isNew = racer.extraPairs && racer.extraPairs.sentAt > since;
  return { ...racer, troubles, ...(isNew && { extraPairs: undefined }) };
}

/** The attacks that are on their way to a racer, or have landed and not worn off. */
export function attacksOn({ troubles, extraPairs }: Racer, at: Millis): Attack[] {
  const timed = troubles.filter(({ endsAt }) => endsAt > at).map(({ item }) => item);
  return extraPairs ? [...timed, "pairs"] : timed;
}

/** A classic shield throws off the first attack, and a catch-up shield all. With none, it waits for the next. */
export function withShield(racer: Racer, at: Millis, { items }: Rules): Racer {
  if (attacksOn(racer, at).length === 0) return { ...racer, shielded: true };
  if (items === "catch-up") return { ...racer, troubles: [], extraPairs: undefined };
  return { ...racer, troubles: racer.troubles.filter(({ endsAt }) => endsAt > at).slice(1) };
}

export function isUnderAttack(racer: Racer, item: Attack, at: Millis, margin: Millis = 0): boolean {
  return racer.troubles.some(
    (trouble) => trouble.item === item && at >= trouble.landsAt + margin && at < trouble.endsAt - margin,
  );
}

export function isSurelyFrozen(racer: Racer, at: Millis): boolean {
  return isUnderAttack(racer, "freeze", at, FREEZE_TOLERANCE);
}
