import {
  actionFor,
  BLAST_INTERVAL,
  boardOf,
  isDone,
  PUZZLES,
  isUnderAttack,
  type Action,
  type BotMove,
  type Item,
  type Millis,
  type Race,
  type Random,
  type Computation,
} from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";

const TROUBLED_SLOWDOWN = 1.8;
/** With a compass there is nothing to look for, and only the presses take time. */
const GUIDED_SHARE = 0.45;
const THAW_CHECK: Millis = 200;
const ITEM_REACTION: Millis = 500;

/** A bot's seat at a race. Its actions go through the same checks as a person's. */
export interface BotSeat {
  seat: number;
  race(): Race;
  now(): Millis;
  /** False if the action was refused. */
  act(action: Action): boolean;
}

/** Plays one seat: thinks in short slices, waits as a person would, then moves. */
export class Bot {
  readonly #at: BotSeat;
  readonly #skill: number;
  readonly #random: Random;
  readonly #next: Alarm;
  /** The next move is last. */
  #plan: BotMove[] = [];

  constructor(at: BotSeat, skill: number, random: Random, clock: Clock) {
    this.#at = at;
    this.#skill = skill;
    this.#random = random;
    this.#next = new Alarm(clock);
  }

  play(): void {
    const { seat } = this.#at;
    const race = this.#at.race();
    const racer = race.racers[seat]!;
    if (race.ended || isDone(racer)) return;

    if (racer.blasts) return this.#next.set(BLAST_INTERVAL, () => this.#use(["bomb"]));

    const intention = this.#plan.pop();
    if (!intention)
      return this.#think(PUZZLES[race.setup.game].planBotMoves(boardOf(race, seat), this.#skill, this.#random));

    const isTroubled = isUnderAttack(racer, "fog", this.#at.now()) || isUnderAttack(racer, "mirror", this.#at.now());
    const isGuided = this.#at.now() < (racer.guidedUntil ?? 0);
    const wait = intention.after * (isTroubled ? TROUBLED_SLOWDOWN : 1) * (isGuided ? GUIDED_SHARE : 1);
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
    const { seat } = this.#at;
    if (isUnderAttack(this.#at.race().racers[seat]!, "freeze", this.#at.now())) {
      return this.#next.set(THAW_CHECK, () => this.#move(intention));
    }
    if (!this.#at.act({ type: "move", tiles: intention.tiles })) this.#plan = [];

    const race = this.#at.race();
    if (race.ended || race.racers[seat]!.items.length === 0) this.play();
    else this.#next.set(ITEM_REACTION, () => this.#use(this.#at.race().racers[seat]!.items));
  }

  /** The first of these that has a use just now. */
  #use(items: Item[]): void {
    const action = items.map((item) => actionFor(this.#at.race(), this.#at.seat, item)).find(Boolean);
    if (action && this.#at.act(action)) this.#plan = [];
    this.play();
  }
}
