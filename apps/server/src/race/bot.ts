import {
  actionFor,
  boardOf,
  isDone,
  PUZZLES,
  suffers,
  type Action,
  type Intention,
  type Millis,
  type Race,
  type Random,
  type Thinking,
} from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";

const TROUBLED_SLOWDOWN = 1.8;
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
  #plan: Intention[] = [];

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

    const intention = this.#plan.pop();
    if (!intention)
      return this.#think(PUZZLES[race.setup.game].imitate(boardOf(race, seat), this.#skill, this.#random));

    const isTroubled = suffers(racer, "fog", this.#at.now()) || suffers(racer, "mirror", this.#at.now());
    this.#next.set(intention.after * (isTroubled ? TROUBLED_SLOWDOWN : 1), () => this.#move(intention));
  }

  stop(): void {
    this.#next.clear();
  }

  #think(thinking: Thinking<Intention[]>): void {
    const step = thinking.next();
    if (!step.done) return this.#next.set(0, () => this.#think(thinking));

    this.#plan = step.value.toReversed();
    if (this.#plan.length > 0) this.play();
  }

  #move(intention: Intention): void {
    const { seat } = this.#at;
    if (suffers(this.#at.race().racers[seat]!, "freeze", this.#at.now())) {
      return this.#next.set(THAW_CHECK, () => this.#move(intention));
    }
    if (!this.#at.act({ type: "move", tiles: intention.tiles })) this.#plan = [];

    const race = this.#at.race();
    if (race.ended || race.racers[seat]!.items.length === 0) this.play();
    else this.#next.set(ITEM_REACTION, () => this.#useItem());
  }

  #useItem(): void {
    const race = this.#at.race();
    const action = actionFor(race, this.#at.seat, race.racers[this.#at.seat]!.items[0]!);
    if (action && this.#at.act(action)) this.#plan = [];
    this.play();
  }
}
