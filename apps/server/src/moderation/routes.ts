import {
  ADDRESS_ABUSE_REPORT_RATE,
  parseRoomCode,
  ABUSE_REPORT_RATE,
  writeReplayInPieces,
  type RaceSummary,
  type ReportRequest,
} from "@tilerace/protocol";
import { foldCase } from "../database/search.ts";
import { JsonPieces, type Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import type { Person } from "../person.ts";
import { readContents, replayOf } from "../records/replay.ts";
import { targetOf } from "./target.ts";

const MAX_ROOMS_SHOWN = 200;

type Reported = { subject: string; room?: string; player: string | undefined };

export function moderationRoutes(services: Services): Handlers<"moderation"> {
  const { store, directory, calendar, clock, operators, ignoreFailure } = services;
  const throttleAbuseReports = createThrottle(clock, ABUSE_REPORT_RATE, ADDRESS_ABUSE_REPORT_RATE);
  const idOf = ({ person, name }: { person: Person; name: string }): Promise<string | undefined> =>
    store.players.playerFor(person, name, calendar.now());

  /** Only in a race that the reporter may see. A ghost's seat names a player too, who was not there. */
  async function racerIn(race: string, seat: number, reporter: Person): Promise<string | undefined> {
    const viewer = { player: reporter.id, now: calendar.now() };
    unwrap(await store.replays.findRace(race, viewer), 403, { "no-such-replay": 404 });
    const racer = (await anyRace(race)).racers[seat];
    const player = racer?.ghost ? undefined : racer?.player;
    if (player !== undefined && player === reporter.id) throw new Refused(400, "own-race");
    return player;
  }

  /** Whoever may see it. */
  async function anyRace(id: string): Promise<RaceSummary> {
    return found((await store.replays.summariesOf([id], "operator"))[0], "no-such-replay");
  }

  async function lookUp(body: ReportRequest, code: string, reporter: Person): Promise<Reported | undefined> {
    if (body.kind === "race") return { subject: body.id, player: await racerIn(body.id, body.seat, reporter) };
    if ("id" in body)
      return { subject: body.id, player: await store.abuseReports.ownerOfUpload(`${body.kind}s`, body.id) };
    if ("player" in body) {
      const name = (await store.overview.namesOfPlayers([body.player])).get(body.player);
      return name ? { subject: name, player: body.player } : undefined;
    }

    const room = await directory.find(code);
    if (body.kind === "chat") {
      // The audience's lines have negative ids.
      const quote =
        body.line < 0
          ? await (
              await directory.findBroadcast(code)
            )?.("quote", body.line)
          : await room?.quote(body.line);
      return quote && { subject: quote.text, room: code, player: await idOf(quote) };
    }
    const occupants = await (room ?? (await directory.findTournament(code)))?.occupants();
    const member = occupants?.find(({ id }) => id === body.member);
    return member && { subject: member.name, room: code, player: await idOf(member) };
  }

  return {
    "POST reports": async ({ requester, body }) => {
      services.admission.countIfNew(requester);
      throttleAbuseReports(requester);

      const code = "code" in body ? (parseRoomCode(body.code) ?? "") : "";
      const reported = await lookUp(body, code, requester.person);
      // Without this, a report would be a free guess at a room's code.
      if (code && !services.guesses.allow(requester, code, !!reported)) throw new Refused(429, "too-many-guesses");
      const abuseReport = { ...found(reported), player: found(reported?.player), kind: body.kind, at: calendar.now() };
      if (!(await store.abuseReports.addAbuseReport(abuseReport))) throw new Refused(503, "too-many-reports");
    },
    "POST admin/session": ({ request, response, body }) => operators.sessions.signIn(request, response, body.secret),
    "DELETE admin/session": ({ request, response }) => operators.sessions.signOut(request, response),
    "POST admin/download-cookie": ({ request, response }) => operators.setDownloadCookie(request, response),
    "GET admin/operators": () => store.overview.listOperators(),
    "POST admin/invitations": async ({ requester }) => ({
      secret: await store.invitations.inviteMember(requester.actor, calendar.now()),
    }),
    "GET admin/rooms": async ({ query: { search = "" } }) => {
      const [code, text] = [parseRoomCode(search), foldCase(search)];
      const rooms = (await directory.all()).filter(
        (room) => text === "" || room.code === code || room.names.some((name) => foldCase(name).includes(text)),
      );
      return rooms.toSorted((a, b) => Number(b.isListed) - Number(a.isListed)).slice(0, MAX_ROOMS_SHOWN);
    },
    "GET admin/rooms/:code": async ({ params: { code } }) => {
      const room = found((await directory.find(code)) ?? (await directory.findTournament(code)), "no-such-room");
      const occupants = await room.occupants();
      const ids = occupants.flatMap(({ person }) => person.id ?? []);
      const [names, banned] =
        (await ignoreFailure(Promise.all([store.overview.namesOfPlayers(ids), store.overview.bannedAmong(ids)]))) ?? [];
      return occupants.map(({ person, name, role, isConnected }) => {
        const shownName = name || (names?.get(person.id!) ?? "");
        return { target: targetOf(person), name: shownName, role, isConnected, isBanned: banned?.has(person.id!) };
      });
    },
    "GET admin/players": ({ query }) => store.overview.listPlayers(query.search ?? ""),
    "GET admin/players/:id": async ({ params: { id } }) => ({
      ...found(await store.overview.readAdminPlayer(id), "no-such-player"),
      races: await store.replays.summariesOf(await store.overview.latestRacesOf(id), "operator"),
      reports: await store.abuseReports.listAbuseReports(id),
    }),
    "GET admin/races/:id": ({ params }) => anyRace(params.id),
    "GET admin/replays/:id": async ({ params: { id }, startTransfer }) => {
      const race = await anyRace(id);
      await startTransfer();
      const contents = found(await readContents(store, id), "no-such-replay");
      return new JsonPieces(writeReplayInPieces(replayOf({ ...race, isHidden: false }, contents)));
    },
    "GET admin/pictures": ({ query }) => store.overview.listUploads("pictures", query.search ?? ""),
    "GET admin/decks": ({ query }) => store.overview.listUploads("decks", query.search ?? ""),
    "GET admin/reports": () => store.abuseReports.listAbuseReports(),
    "GET admin/audit": () => store.overview.listAudit(),
    "POST admin/actions": async ({ requester, body }) => {
      const summary = found(await store.moderation.performAdminAction(body, requester.actor, calendar.now()));
      await Promise.all([services.audit.check(), services.erasures.check()]);
      return { summary };
    },
  };
}
