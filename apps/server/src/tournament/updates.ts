import type { AssignmentUpdate, ContestUpdate } from "../contests/contest.ts";
import { archiveOf } from "./archive.ts";
import type { TournamentState } from "./state.ts";
import { contestOf, marksIn } from "./view.ts";

/** Remembers what the store has been sent of a tournament. After a restart it sends everything again, as a write may be lost. */
export class Updates {
  #state: TournamentState | undefined;
  /** The JSON of each part, by the part's name. */
  readonly #sent = new Map<string, string>();

  /** What has changed since the last call, if anything has. */
  next(state: TournamentState): ContestUpdate | undefined {
    if (state === this.#state) return undefined;
    const from = this.#state?.results.length ?? 0;
    this.#state = state;

    const { entrants: all, results, class: group, ...about } = contestOf(state);
    const entrants = all.filter((each) => this.#isNew(`entrant ${each.entrant}`, each));
    const marks = classMarksIn(state).filter(({ player, mark }) => this.#isNew(`mark ${player}`, mark ?? null));
    const { owner, phase, isTakenDown, settings } = state;
    const { deck } = settings.board;
    const archive = archiveOf(state);
    const hasChanged = this.#isNew("about", [about, phase, deck]) || entrants.length + marks.length > 0;
    if (!hasChanged && from === results.length && !archive && !isTakenDown) return undefined;

    const assignment = group && { class: group.id, deck, phase, marks };
    return { ...about, owner, entrants, from, results: results.slice(from), assignment, archive, isTakenDown };
  }

  #isNew(part: string, value: unknown): boolean {
    const json = JSON.stringify(value);
    const isNew = this.#sent.get(part) !== json;
    this.#sent.set(part, json);
    return isNew;
  }
}

/** Homework counts for nobody before it starts or once it is called off, nor for a pupil who left without beginning it. */
function classMarksIn(state: TournamentState): AssignmentUpdate["marks"] {
  if (!state.class) return [];
  const isSet = state.endsAt !== undefined && !state.isCalledOff;
  return marksIn(state).flatMap((mark, entrant) => {
    const { person, hasLeft } = state.entrants[entrant]!;
    const counts = isSet && !(hasLeft && mark.status === "not-started");
    return person.id ? [{ player: person.id, mark: counts ? mark : undefined }] : [];
  });
}
