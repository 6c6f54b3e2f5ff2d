import type { TournamentView } from "@tilerace/protocol";
import type { Request } from "express";
import type { Person } from "../person.ts";
import { restore } from "./archive.ts";
import type { FoundTournament } from "./directory.ts";
import { endedViewOf, viewOf, type Rooms, type ViewRequest } from "./view.ts";
import { codeOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { roleIn, type StoredContest } from "../contests/contest.ts";

const NO_ROOMS: Rooms = { statuses: new Map(), isOpen: () => false };

/** Tournaments that no process holds any more, by the ids of their records. */
export class ClosedTournaments {
  readonly #services: Services;
  /** By code. Two commands at once must not bring one back twice. */
  readonly #restoring = new Map<string, Promise<unknown>>();

  constructor(services: Services) {
    this.#services = services;
  }

  async record(id: string): Promise<StoredContest> {
    const record = await this.#services.store.contests.readContest(id);
    if (!record) throw new Refused(404, "no-such-tournament");
    return record;
  }

  /** Those in charge are shown all that they can still change. */
  async view(id: string, wanted: ViewRequest): Promise<TournamentView> {
    const { store, calendar } = this.#services;
    const record = await this.record(id);
    const archive = roleIn(record, wanted.person?.id) && (await store.archives.readArchive(id));
    const view = archive
      ? viewOf(restore(archive, record), wanted, NO_ROOMS, { now: 0, date: calendar.now() })
      : endedViewOf(record, wanted);
    return { ...view, isClosed: true };
  }

  /** Brings one back for a command. Unless that reopens it, it soon closes again. */
  async restoreFor(request: Request, id: string, person: Person): Promise<FoundTournament> {
    const { store, directory, admission } = this.#services;
    const code = codeOf(request);
    const [record, archive] = [await this.record(id), await store.archives.readArchive(id)];
    if (!archive) throw new Refused(409, "tournament-over");
    if (!roleIn(record, person.id)) throw new Refused(403, "not-owner");

    const open = (): Promise<{ code: string }> =>
      directory.restoreTournament(code, restore(archive, record)).then(() => ({ code }));
    if (!this.#restoring.has(code))
      this.#restoring.set(
        code,
        admission.mayOpenRoom(request, "tournament", open).finally(() => this.#restoring.delete(code)),
      );
    await this.#restoring.get(code);

    const tournament = await directory.findTournament(code);
    if (!tournament) throw new Refused(409, "tournament-over");
    return tournament;
  }
}
