import { dealerByNeed, dealerOf, type FormatName, type Hand, type Millis, type Pair } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  MAX_CHALLENGE_MINUTES,
  TOURNAMENT_LENGTHS,
  type Control,
  type RoomSettings,
  type SettingsChange,
  type TournamentView,
} from "@tilerace/protocol";
import type { TokenHolder } from "../auth/requester.ts";
import { withOwnPupils, withOwnPupilsInView } from "../classes/own-pupils.ts";
import type { ClassRoster } from "../classes/queries.ts";
import { roleIn } from "../contests/contest.ts";
import { resultsOf } from "../contests/results.ts";
import { resultsDownload } from "../contests/routes.ts";
import { loadDeck } from "../decks/routes.ts";
import type { Handlers } from "../http/handler.ts";
import { found, Refused, unwrap, type Statuses } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { weakestPairs } from "../learning/class-needs.ts";
import type { Person } from "../person.ts";
import { NEW_SKILL } from "../records/rating.ts";
import type { Request } from "./apply.ts";
import { handsFor } from "./boards.ts";
import type { FoundTournament, IsTaken } from "./directory.ts";
import { TournamentFinder } from "./finder.ts";

const STATUSES: Statuses = {
  "bad-settings": 400,
  "not-owner": 403,
  "not-titler": 403,
  "not-for-pupils": 403,
  removed: 403,
  locked: 403,
  "seats-closed": 403,
  "no-such-member": 404,
  "room-moving": 503,
};

/** Whoever owns, co-hosts or enters a tournament is given a player, because its results are stored by players' ids. */
export function tournamentRoutes(services: Services): Handlers<"tournaments"> {
  const { store, directory, admission, calendar, ignoreFailure, unlessSlow } = services;
  const tournaments = new TournamentFinder(services);
  const isTaken: IsTaken = async (code) => (await unlessSlow(store.contests.findTournamentId(code))) !== undefined;

  async function control(code: string, requester: TokenHolder, wanted: Control): Promise<TournamentView> {
    const { person } = requester;
    const tournament = await tournaments.findOrRestore(code, requester);
    const view = await tournament.view({ person, top: 0 });
    if (!view?.role) throw new Refused(403, "not-owner");

    const race = wanted.type === "configure" && (await configure(view, wanted.settings, requester));
    const command = race ? { ...wanted, settings: race.change, hands: race.hands } : wanted;
    return send(tournament, person, { type: "command", person, command });
  }

  /** The settings after a change, the change with its deck's size filled in, and the hands that a new board needs. */
  async function configure(
    {
      format,
      rounds,
      settings: before,
      class: group,
      isByNeed,
    }: Pick<TournamentView, "format" | "rounds" | "settings" | "class" | "isByNeed">,
    asked: SettingsChange,
    requester: TokenHolder,
  ): Promise<{ settings: RoomSettings; change: SettingsChange; hands?: Hand[] }> {
    // No stranger can watch homework, or a class.
    const wanted = format === "challenge" || group ? { ...asked, listed: false } : asked;
    if (wanted.listed && !services.site.current.publicRooms) throw new Refused(403, "public-rooms-off");
    const id = wanted.board === undefined && wanted.seed === undefined ? undefined : changed(before, wanted).board.deck;
    if (id === undefined) return { settings: changed(before, wanted), change: wanted };

    const deck = await loadDeck(id, requester, services);
    const change = changeWithDeck(before, wanted, deck);
    const settings = changed(before, change);
    const draw = isByNeed && group ? dealerByNeed(deck, await weakestPairsOf(group.id, id)) : dealerOf(deck);
    return { settings, change, hands: handsFor(format, rounds, settings, draw) };
  }

  async function weakestPairsOf(classId: string, deck: string): Promise<Pair[]> {
    const { pupils } = found(await store.classes.readRoster(classId), "no-such-class");
    return weakestPairs(
      store,
      pupils.map(({ id }) => id),
      deck,
      calendar.now(),
    );
  }

  async function readOwnClass(id: string, { person }: TokenHolder): Promise<ClassRoster> {
    const roster = await store.classes.readRoster(id);
    if (!roster?.teachers.some((teacher) => teacher === person.id)) throw new Refused(404, "no-such-class");
    return roster;
  }

  /** Gives the person's view of the tournament after the request. */
  async function send(tournament: FoundTournament, person: Person, request: Request): Promise<TournamentView> {
    const refusal = await tournament.ask(request);
    if (refusal) throw new Refused(STATUSES[refusal] ?? 409, refusal);
    return tournaments.liveView(tournament, { person, top: 0 });
  }

  return {
    "POST tournaments": async ({ requester, body }) => {
      const { format, settings: wanted = {}, title = wanted.title ?? "", teams = 2, deadline, byNeed: isByNeed } = body;
      const roster = body.class === undefined ? undefined : await readOwnClass(body.class, requester);
      const isUnranked = format === "challenge" ? !(body.ranked ?? !roster) : undefined;
      if (body.ranked === false && !isUnranked) throw new Refused(400, "bad-settings");
      if (deadline !== undefined) checkDeadline(format, deadline - calendar.now());
      // A room's `series` is the wins needed, and a knockout's `rounds` is a best-of.
      const bestOf = format === "knockout" && wanted.series ? 2 * wanted.series - 1 : undefined;
      const rounds = lengthOf(format, "rounds", body.rounds ?? bestOf) ?? 1;
      const minutes = lengthOf(format, "minutes", body.minutes);
      const length = minutes && Math.round(minutes * 60_000);
      const { settings, hands } = await configure(
        { format, rounds, class: roster, isByNeed: isByNeed || undefined },
        wanted,
        requester,
      );
      if (isByNeed && !(roster && hands)) throw new Refused(400, "bad-settings");

      return admission.withinRoomLimit(requester, roster ? "class" : "tournament", async () => {
        const owner = await admission.tryToCreatePlayer(requester);
        const options = { format, title, owner, settings, hands, rounds, teams, length, createdAt: calendar.now() };
        return {
          code: await directory.openTournament({ ...options, roster, deadline, isUnranked, isByNeed }, isTaken),
        };
      });
    },
    "GET tournaments/:code": async ({ requester, params, query: { top, live = false }, startTransfer }) => {
      const tournament = await tournaments.find(params.code, requester);
      const wanted = { person: requester.person, top, live };
      if (tournament.live) {
        const view = await tournaments.liveView(tournament.live, wanted);
        return withOwnPupilsInView(services, requester, view, () => tournament.live.entrants());
      }
      await startTransfer();
      return tournaments.closedView(tournament.closedId, requester, wanted);
    },
    "POST tournaments/:code/join": async ({ requester, params, body }) => {
      const { tournament, view: before } = await tournaments.findLive(params.code, requester);
      const { me, settings } = before;
      const storedProfile = me ? undefined : requester.storedProfile;
      const [name, avatar] = [storedProfile?.name ?? body.name, storedProfile?.avatar ?? body.avatar];
      const person = await admission.tryToCreatePlayer(requester, name);
      const { mu: rating } = (await unlessSlow(store.ratings.skillOf(person.id, settings!.game))) ?? NEW_SKILL;

      const applicant = { person, name, avatar, team: body.team, rating };
      const view = await send(tournament, person, { type: "enter", applicant });
      // A page that changes only the team sends back the displayed name, which must not rename the player.
      if (!before.class && requester.person.id !== undefined && name !== me?.name)
        void ignoreFailure(store.players.namePerson(person, name, calendar.now()));
      return view;
    },
    "POST tournaments/:code/leave": async ({ requester, params }) => {
      const { person } = requester;
      const { tournament } = await tournaments.findLive(params.code, requester);
      return send(tournament, person, { type: "leave", person });
    },
    "POST tournaments/:code/co-host": async ({ requester, params, body }) => {
      const { tournament } = await tournaments.findLive(params.code, requester);
      const person = await admission.tryToCreatePlayer(requester);
      return send(tournament, person, { type: "co-host", person, key: body.key });
    },
    "POST tournaments/:code/start": ({ requester, params }) => control(params.code, requester, { type: "start" }),
    "POST tournaments/:code/control": ({ requester, params, body }) => control(params.code, requester, body),
    "GET tournaments/:code/results.:format": async ({ requester, params, startTransfer }) => {
      const { person } = requester;
      const { live, closedId } = await tournaments.find(params.code, requester);
      await startTransfer();
      const record = live ? undefined : await tournaments.record(closedId);
      const role = live ? (await live.view({ person, top: 0 }))?.role : roleIn(record!, person.id);
      if (!role) throw new Refused(403, "not-owner");
      const contest = await withOwnPupils(services, requester, record ?? (await live!.contest()));
      return resultsDownload(resultsOf(contest), params.format, services.log);
    },
  };
}

function checkDeadline(format: FormatName, timeLeft: Millis): void {
  if (format !== "challenge") throw new Refused(400, "bad-length");
  if (timeLeft <= 0) throw new Refused(400, "deadline-passed");
  if (timeLeft > MAX_CHALLENGE_MINUTES * 60_000) throw new Refused(400, "too-much-time");
}

/** Undefined if the format has no length in this unit. */
function lengthOf(format: FormatName, unit: "rounds" | "minutes", wanted: number | undefined): number | undefined {
  const range = TOURNAMENT_LENGTHS[format][unit];
  if (range && wanted !== undefined && !(wanted > 0 && wanted <= range.max)) throw new Refused(400, "bad-length");
  return range && (wanted ?? range.default);
}

function changed(before: RoomSettings | undefined, change: SettingsChange): RoomSettings {
  const after = unwrap(changeSettings(before, change), 400);
  if (after.party) throw new Refused(400, "bad-settings");
  return after;
}
