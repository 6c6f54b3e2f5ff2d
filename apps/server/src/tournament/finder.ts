import type { TournamentView } from "@tilerace/protocol";
import { refuseOutsider } from "../auth/outsiders.ts";
import type { Requester, TokenHolder } from "../auth/requester.ts";
import { withOwnPupilsInView } from "../classes/own-pupils.ts";
import { isOutsider, roleIn, type StoredContest } from "../contests/contest.ts";
import { found, Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { restore } from "./archive.ts";
import type { FoundTournament } from "./directory.ts";
import { endedViewOf, viewOf, type Rooms, type ViewRequest } from "./view.ts";

const NO_ROOMS: Rooms = { statuses: new Map(), isOpen: () => false };

type Found = { live: FoundTournament; closedId?: undefined } | { live?: undefined; closedId: string };

/** Finds a tournament for the routes: a live one in its process, or a closed one by the id of its stored record. */
export class TournamentFinder {
  readonly #services: Services;
  /** By code, so that two commands at once do not restore a tournament twice. */
  readonly #restoring = new Map<string, Promise<unknown>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** A wrong code counts as a guess. Its participants find it even if someone at their address has been guessing. */
  async find(code: string, requester: Requester): Promise<Found> {
    const { store, directory, guesses } = this.#services;
    const live = await directory.findTournament(code);
    const closedId = live ? undefined : await store.contests.findTournamentId(code);
    if (!guesses.allow(requester, code, (live ?? closedId) !== undefined)) {
      const { me, role } = (await live?.view({ person: requester.person, top: 0 })) ?? {};
      if (!me && !role) throw new Refused(429, "too-many-guesses");
    }
    return live ? { live } : { closedId: found(closedId, "no-such-tournament") };
  }

  /** Gives the requester's view too, with no standings. */
  async findLive(code: string, requester: Requester): Promise<{ tournament: FoundTournament; view: TournamentView }> {
    const { live, closedId } = await this.find(code, requester);
    if (live) return { tournament: live, view: await this.liveView(live, { person: requester.person, top: 0 }) };
    const { store } = this.#services;
    const group = await store.contests.readClassOf(closedId);
    return isOutsider({ class: group }, requester.person?.id)
      ? refuseOutsider(store, requester.person)
      : refuseAsOver();
  }

  async liveView(tournament: FoundTournament, wanted: ViewRequest): Promise<TournamentView> {
    return (await tournament.view(wanted)) ?? refuseOutsider(this.#services.store, wanted.person);
  }

  /** Restores a closed one for its owner's or a co-host's command. Unless that reopens it, it soon closes again. */
  async findOrRestore(code: string, requester: TokenHolder): Promise<FoundTournament> {
    const { store, directory, admission } = this.#services;
    const { live, closedId } = await this.find(code, requester);
    if (live) return live;
    const record = await this.record(closedId);
    const archive = await store.contests.readArchive(closedId);
    const findRestored = async (): Promise<FoundTournament> => (await directory.findTournament(code)) ?? refuseAsOver();
    // Reopening drops the archive, and another command may have done that since `find`.
    if (!archive) return findRestored();
    if (!roleIn(record, requester.person.id)) throw new Refused(403, "not-owner");

    const open = (): Promise<{ code: string }> =>
      directory.restoreTournament(code, restore(archive, record)).then(() => ({ code }));
    const restoring =
      this.#restoring.get(code) ?? admission.withinRoomLimit(requester, record.class ? "class" : "tournament", open);
    this.#restoring.set(code, restoring);
    await restoring.finally(() => this.#restoring.delete(code));
    return findRestored();
  }

  async record(id: string): Promise<StoredContest> {
    return found(await this.#services.store.contests.readContest(id), "no-such-tournament");
  }

  /** The owner and the co-hosts also see all that they can still change. */
  async closedView(id: string, requester: Requester, wanted: ViewRequest): Promise<TournamentView> {
    const { store, calendar } = this.#services;
    const record = await this.record(id);
    if (isOutsider(record, wanted.person?.id)) return refuseOutsider(store, wanted.person);
    const archive = roleIn(record, wanted.person?.id) && (await store.contests.readArchive(id));
    const view = archive
      ? viewOf(restore(archive, record), wanted, NO_ROOMS, { now: 0, date: calendar.now(), present: new Set() })
      : endedViewOf(record, wanted);
    return withOwnPupilsInView(this.#services, requester, { ...view, isClosed: true }, async () => record.entrants);
  }
}

function refuseAsOver(): never {
  throw new Refused(409, "tournament-over");
}
