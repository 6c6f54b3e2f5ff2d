import type { Millis } from "../puzzle.ts";
import { pick, seeded } from "../random.ts";
import type { Racer } from "./race.ts";

export const ATTACKS = ["fog", "freeze", "mirror"] as const;
const ITEMS = ["bomb", "shield", ...ATTACKS] as const;

export type Attack = (typeof ATTACKS)[number];
export type Item = (typeof ITEMS)[number];

export const MOST_ITEMS_HELD = 3;
const COMBO_STEPS_PER_ITEM = 4;
/** An attack is announced this long before it lands, so that moves in flight stand. */
export const ATTACK_WARNING: Millis = 500;
const ATTACK_LASTS: Record<Attack, Millis> = { fog: 5000, freeze: 3000, mirror: 6000 };
/** A move that arrives this near either end of a freeze was made outside it, for all that the server can tell. */
const FREEZE_DOUBT: Millis = 250;

export interface Trouble {
  item: Attack;
  from: number;
  landsAt: Millis;
  endsAt: Millis;
}

/** Adds an item if the combo has just earned one. Every racer draws the same items in the same order. */
export function rewarded(racer: Racer, lengthBefore: number, luck: string): Racer {
  const rung = (length: number): number => Math.floor(length / COMBO_STEPS_PER_ITEM);
  if (rung(racer.combo.length) <= rung(lengthBefore) || racer.items.length >= MOST_ITEMS_HELD) return racer;

  const item = pick(ITEMS, seeded(`${racer.itemsEarned} ${luck}`));
  return { ...racer, items: [...racer.items, item], itemsEarned: racer.itemsEarned + 1 };
}

export function spent(racer: Racer, item: Item): Racer {
  return { ...racer, items: racer.items.toSpliced(racer.items.indexOf(item), 1) };
}

/** A raised shield takes the attack and is gone. */
export function attacked(racer: Racer, item: Attack, from: number, at: Millis): Racer {
  if (racer.shielded) return { ...racer, shielded: false };

  const landsAt = at + ATTACK_WARNING;
  const lasting = racer.troubles.filter((trouble) => trouble.endsAt > at);
  return { ...racer, troubles: [...lasting, { item, from, landsAt, endsAt: landsAt + ATTACK_LASTS[item] }] };
}

/** A shield throws off an attack that is on its way or has landed. With none, it waits for the next. */
export function shielded(racer: Racer, at: Millis): Racer {
  const [first, ...others] = racer.troubles.filter((trouble) => trouble.endsAt > at);
  return first ? { ...racer, troubles: others } : { ...racer, shielded: true };
}

export function suffers(racer: Racer, item: Attack, at: Millis, margin: Millis = 0): boolean {
  return racer.troubles.some(
    (trouble) => trouble.item === item && at >= trouble.landsAt + margin && at < trouble.endsAt - margin,
  );
}

export function isSurelyFrozen(racer: Racer, at: Millis): boolean {
  return suffers(racer, "freeze", at, FREEZE_DOUBT);
}
