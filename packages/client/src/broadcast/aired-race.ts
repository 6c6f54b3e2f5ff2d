import { Story, type Millis, type RaceEvent, type Setup } from "@tilerace/engine";
import type { Clock, RaceCard, RaceStatus, Recording } from "@tilerace/protocol";
import { Playback } from "../playback.ts";

/** A replay that is still being written. Its story has every event that has come, and so runs ahead of its picture. */
export class AiredRace extends Playback<Recording> {
  readonly story: Story;
  /** As of the moment that the broadcast has reached. */
  status: RaceStatus = { phase: "racing", at: 0 };

  constructor(card: RaceCard, { game, rules, seats, board, timeLimit }: Setup, clock: Clock) {
    const entrants = seats.map((seat, index) => ({ ...seat, ...card.entrants[index]! }));
    super({ id: card.id, game, settings: card.board, rules, timeLimit, board, seats: entrants, events: [] }, clock);
    this.card = card;
    this.story = new Story(this.race);
  }

  override get settledUntil(): Millis {
    return this.status.settled?.until ?? Infinity;
  }

  get offline(): number[] {
    return this.isBehind ? [] : (this.status.settled?.offline ?? []);
  }

  /** The viewer has paused or rewound. */
  get isBehind(): boolean {
    return this.now() < this.status.at;
  }

  /** `until` is the race's time up to which the log is now known. */
  extend(events: RaceEvent[], until: Millis): void {
    for (const event of events) {
      this.story.add(event);
      this.replay.events.push(event);
    }
    this.duration = this.story.race.ended ? this.story.race.at : Math.max(this.duration, until);
  }
}
