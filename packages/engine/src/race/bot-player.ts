import { PUZZLES } from "../games.ts";
import type { BotMove, Millis } from "../puzzle.ts";
import type { Random } from "../random.ts";
import { actionFor } from "./bot.ts";
import type { Action } from "./events.ts";
import { BLAST_INTERVAL, isUnderAttack, type Item } from "./items.ts";
import { boardOf, isDone, type Race, type Racer } from "./race.ts";

/** How much longer a move takes under fog or a mirror. */
const ATTACKED_SLOWDOWN = 1.8;
/** With a compass there is nothing to look for, and only the presses take time. */
const COMPASS_TIME_SHARE = 0.45;
const FREEZE_CHECK_INTERVAL: Millis = 200;
const ITEM_DELAY: Millis = 500;

/** A bot's seat at a race. Its actions go through the same checks as a person's. */
export interface BotSeat {
  seat: number;
  race(): Race;
  now(): Millis;
  /** False if the action was refused. */
  act(action: Action): boolean;
}

/** Plays one seat. It yields each time that it has to wait, as a person would, and 0 between slices of thinking. */
export function* playBot(bot: BotSeat, skill: number, random: Random): Generator<Millis, void, void> {
  const racer = (): Racer => bot.race().racers[bot.seat]!;
  /** The next move is last. */
  let plan: BotMove[] = [];

  while (!bot.race().ended && !isDone(racer())) {
    if (racer().blasts) {
      yield BLAST_INTERVAL;
      if (useItem(bot, ["bomb"])) plan = [];
      continue;
    }

    const intention = plan.pop();
    if (!intention) {
      plan = (yield* think(bot, skill, random)).toReversed();
      if (plan.length === 0) return;
      continue;
    }

    yield waitFor(intention, racer(), bot.now());
    while (isUnderAttack(racer(), "freeze", bot.now())) yield FREEZE_CHECK_INTERVAL;
    if (!bot.act({ type: "move", tiles: intention.tiles })) plan = [];

    if (bot.race().ended || racer().items.length === 0) continue;
    yield ITEM_DELAY;
    if (useItem(bot, racer().items)) plan = [];
  }
}

function* think(bot: BotSeat, skill: number, random: Random): Generator<Millis, BotMove[], void> {
  const race = bot.race();
  const thinking = PUZZLES[race.setup.game].planBotMoves(boardOf(race, bot.seat), skill, random);
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
    yield 0;
  }
}

function waitFor({ after }: BotMove, racer: Racer, now: Millis): Millis {
  const isAttacked = isUnderAttack(racer, "fog", now) || isUnderAttack(racer, "mirror", now);
  const hasCompass = now < (racer.guidedUntil ?? 0);
  return after * (isAttacked ? ATTACKED_SLOWDOWN : 1) * (hasCompass ? COMPASS_TIME_SHARE : 1);
}

/** Uses the first of these items that would have an effect now. False if it used none. */
function useItem(bot: BotSeat, items: Item[]): boolean {
  const action = items.map((item) => actionFor(bot.race(), bot.seat, item)).find(Boolean);
  return action !== undefined && bot.act(action);
}
