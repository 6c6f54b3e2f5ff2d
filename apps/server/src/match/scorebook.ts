import { winnersOf, type Race } from "@tilerace/engine";
import { teamSide, type Saved, type SeriesView } from "@tilerace/protocol";
import type { Checkpoint } from "./checkpoint.ts";
import type { Member } from "./member.ts";
import type { RaceRecord, Store } from "../competition/record.ts";

type Scores = Pick<Checkpoint, "series" | "unsaved">;

/** A room's results: each member's wins, the series, and the races that the store has yet to confirm. */
export class Scorebook {
  series: SeriesView = { wins: {} };

  readonly #store: Store;
  readonly #onSaved: (race: string, saved: Saved) => void;
  readonly #unsaved = new Set<RaceRecord>();

  constructor(store: Store, onSaved: (race: string, saved: Saved) => void) {
    this.#store = store;
    this.#onSaved = onSaved;
  }

  beginSeries(): void {
    this.series = { wins: {} };
  }

  /** `members` are by seat. The first side to `target` wins is the series' champion. */
  enter(record: RaceRecord, members: Member[], target: number): void {
    const winners = winnersOf(record.race);
    for (const seat of winners) members[seat]!.wins++;
    if (winners[0] !== undefined) this.#countWin(sideOf(record.race, members, winners[0]), target);
    this.#save(record);
  }

  checkpoint(): Scores {
    return { series: this.series, unsaved: [...this.#unsaved] };
  }

  restore({ series, unsaved }: Scores): void {
    this.series = series;
    for (const record of unsaved) this.#save(record);
  }

  #countWin(side: string, target: number): void {
    const wins = { ...this.series.wins, [side]: (this.series.wins[side] ?? 0) + 1 };
    this.series = wins[side] === target ? { wins, champion: side } : { wins };
  }

  #save(record: RaceRecord): void {
    this.#unsaved.add(record);
    void this.#store.finished(record).then((saved) => {
      this.#unsaved.delete(record);
      this.#onSaved(record.id, saved);
    });
  }
}

function sideOf({ setup }: Race, members: Member[], seat: number): string {
  return setup.rules.teams ? teamSide(setup.seats[seat]!.team) : members[seat]!.id;
}
