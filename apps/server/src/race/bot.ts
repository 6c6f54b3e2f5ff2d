import {
  actionFor,
  BLAST_INTERVAL,
  boardOf,
  isDone,
  PUZZLES,
  seeded,
  skillOf,
  isUnderAttack,
  type Action,
  type BotMove,
  type Item,
  type Millis,
  type Race,
  type Random,
  type Strength,
  type Computation,
} from "@tilerace/engine";
import { Alarm, type Cancel, type Clock } from "@tilerace/protocol";
import type { RaceRunner } from "./runner.ts";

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

export function startBot(runner: RaceRunner, seat: number, strength: Strength): Cancel {
  const now = (): Millis => runner.now();
  const act = (action: Action): boolean =>
    runner.record({ ...action, n: runner.race.racers[seat]!.lastNumber + 1, seat, at: now() }).ok;
  const random = seeded(`${runner.plan.card.id} ${seat}`);
  const bot = new Bot({ seat, now, act, race: () => runner.race }, skillOf(strength), random, runner.context.clock);
  bot.play();
  return () => bot.stop();
}

/** Plays one seat: thinks in short slices, waits as a person would, then moves. */
export class Bot {
  readonly #racer: BotSeat;
  readonly #skill: number;
  readonly #random: Random;
  readonly #next: Alarm;
  /** The next move is last. */
  #plan: BotMove[] = [];

  constructor(racer: BotSeat, skill: number, random: Random, clock: Clock) {
    this.#racer = racer;
    this.#skill = skill;
    this.#random = random;
    this.#next = new Alarm(clock);
  }

  play(): void {
    const { seat } = this.#racer;
    const race = this.#racer.race();
    const racer = race.racers[seat]!;
    if (race.ended || isDone(racer)) return;

    if (racer.blasts) return this.#next.set(BLAST_INTERVAL, () => this.#use(["bomb"]));

    const intention = this.#plan.pop();
    if (!intention)
      return this.#think(PUZZLES[race.setup.game].planBotMoves(boardOf(race, seat), this.#skill, this.#random));

    const isAttacked =
      isUnderAttack(racer, "fog", this.#racer.now()) || isUnderAttack(racer, "mirror", this.#racer.now());
    const hasCompass = this.#racer.now() < (racer.guidedUntil ?? 0);
    const wait = intention.after * (isAttacked ? ATTACKED_SLOWDOWN : 1) * (hasCompass ? COMPASS_TIME_SHARE : 1);
    this.#next.set(wait, () => this.#move(intention));
  }

  stop(): void {
    this.#next.clear();
  }

  #think(thinking: Computation<BotMove[]>): void {
    const step = thinking.next();
    if (!step.done) return this.#next.set(0, () => this.#think(thinking));

    this.#plan = step.value.toReversed();
    if (this.#plan.length > 0) this.play();
  }

  #move(intention: BotMove): void {
    const { seat } = this.#racer;
    if (isUnderAttack(this.#racer.race().racers[seat]!, "freeze", this.#racer.now())) {
      return this.#next.set(FREEZE_CHECK_INTERVAL, () => this.#move(intention));
    }
    if (!this.#racer.act({ type: "move", tiles: intention.tiles })) this.#plan = [];

    const race = this.#racer.race();
    if (race.ended || race.racers[seat]!.items.length === 0) this.play();
    else this.#next.set(ITEM_DELAY, () => this.#use(this.#racer.race().racers[seat]!.items));
  }

  /** Uses the first of these items that would have an effect now. */
  #use(items: Item[]): void {
    const action = items.map((item) => actionFor(this.#racer.race(), this.#racer.seat, item)).find(Boolean);
    if (action && this.#racer.act(action)) this.#plan = [];
    this.play();
  }
}
