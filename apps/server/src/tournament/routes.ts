import {
  CoHostRequest,
  Control,
  EnterRequest,
  OpenTournamentRequest,
  type ResultsFormat,
  type RequestRefusal,
} from "@tilerace/protocol";
import { Router, type Request, type Response } from "express";
import { NEW_SKILL } from "../records/rating.ts";
import { resultsOf } from "../contests/results.ts";
import type { Person } from "../person.ts";
import type { Request as TournamentRequest } from "./apply.ts";
import type { FoundTournament } from "./directory.ts";
import { ClosedTournaments } from "./closed-tournaments.ts";
import { withTimeout, enrol, identify } from "../auth/requester.ts";
import { askerOf, bodyOf, codeOf, queryOf } from "../http/input.ts";
import { sendReportFile } from "../contests/routes.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { lengthOf, raceFor } from "../http/tournament-settings.ts";
import { roleIn } from "../contests/contest.ts";

const STATUSES: Partial<Record<RequestRefusal, number>> = {
  "bad-settings": 400,
  "not-owner": 403,
  removed: 403,
  locked: 403,
  "no-such-member": 404,
  "room-moving": 503,
};

type Found = { live: FoundTournament; ended?: undefined } | { live?: undefined; ended: string };

export function tournamentRoutes(services: Services): Router {
  const { store, directory, guesses, admission, calendar, transfers } = services;
  const closed = new ClosedTournaments(services);

  /** The tournament whose code is in the path or, once it has closed, the id of its record. */
  async function find(request: Request, person?: Person): Promise<Found> {
    const code = codeOf(request);
    const live = await directory.findTournament(code);
    const ended = live ? undefined : await store.contests.findTournamentId(code);
    if (!guesses.allow(askerOf(request), code, (live ?? ended) !== undefined)) {
      // Whoever is in it gets on, even if someone at their address has been guessing.
      const { me, role } = (await live?.view({ person, top: 0 })) ?? {};
      if (!me && !role) throw new Refused(429, "too-many-guesses");
    }
    if (live) return { live };
    if (!ended) throw new Refused(404, "no-such-tournament");
    return { ended };
  }

  async function liveFor(request: Request, person: Person): Promise<FoundTournament> {
    const { live } = await find(request, person);
    if (!live) throw new Refused(409, "tournament-over");
    return live;
  }

  /** The reply is how the tournament then stands for the asker. */
  async function forward(
    response: Response,
    tournament: FoundTournament,
    person: Person,
    asked: TournamentRequest,
  ): Promise<void> {
    const refusal = await tournament.ask(asked);
    if (refusal) throw new Refused(STATUSES[refusal] ?? 409, refusal);
    response.json(await tournament.view({ person, top: 0 }));
  }

  /** Whoever owns, co-hosts or enters a tournament is a player from then on, as its report is kept by their ids. */
  async function enrolled(request: Request, person: Person, name: string): Promise<Person> {
    if (person.id !== undefined) return person;
    await admission.admitPlayer(request, person.key);
    return (await enrol({ person, name, watch: false }, services)).person;
  }

  async function command(request: Request, response: Response, read: () => Control): Promise<void> {
    const { person } = await identify(request, services);
    const { live, ended } = await find(request, person);
    const tournament = live ?? (await closed.restoreFor(request, ended, person));
    const view = await tournament.view({ person, top: 0 });
    if (!view.role) throw new Refused(403, "not-owner");

    const control = read();
    const race = control.type === "configure" && (await raceFor(request, view, control.settings, services));
    const order = race ? { ...control, settings: race.change, hands: race.hands } : control;
    await forward(response, tournament, person, { type: "command", person, command: order });
  }

  async function open(request: Request, response: Response): Promise<void> {
    const { person } = await identify(request, services);
    const { format, settings: wanted = {}, title = "", teams = 2, ...length } = bodyOf(request, OpenTournamentRequest);
    // A room's series is a first to so many.
    const bestOf = format === "knockout" && wanted.series ? 2 * wanted.series - 1 : undefined;
    const rounds = lengthOf(format, "rounds", length.rounds ?? bestOf) ?? 1;
    const minutes = lengthOf(format, "minutes", length.minutes);
    const { settings, hands } = await raceFor(request, { format, rounds }, wanted, services);

    const reply = await admission.mayOpenRoom(request, "tournament", async () => {
      const owner = await enrolled(request, person, "");
      const about = { format, title, owner, settings, hands, rounds, teams, createdAt: calendar.now() };
      return { code: await directory.openTournament({ ...about, length: minutes && Math.round(minutes * 60_000) }) };
    });
    response.status(201).json(reply);
  }

  async function download(request: Request, response: Response, format: ResultsFormat): Promise<void> {
    const { person } = await identify(request, services);
    const { live, ended } = await find(request, person);
    await transfers.run(request, response, async () => {
      const record = live ? undefined : await closed.record(ended);
      const role = live ? (await live.view({ person, top: 0 })).role : roleIn(record!, person.id);
      if (!role) throw new Refused(403, "not-owner");
      await sendReportFile(response, resultsOf(record ?? (await live!.contest())), format, services.log);
    });
  }

  return Router()
    .post("/tournaments", open)
    .get("/tournaments/:code", async (request, response) => {
      const person = request.get("authorization") ? (await identify(request, services)).person : undefined;
      const top = queryOf(request, "top", (text) => (/^\d{1,4}$/.test(text) ? Number(text) : undefined));
      const look = { person, top, live: request.query.live !== undefined };
      const { live, ended } = await find(request, person);
      if (live) return void response.json(await live.view(look));
      await transfers.run(request, response, async () => void response.json(await closed.view(ended, look)));
    })
    .post("/tournaments/:code/join", async (request, response) => {
      const { person: asker, name: newest, avatar: newestAvatar } = await identify(request, services);
      const { name: typed, avatar: chosen, team } = bodyOf(request, EnterRequest);
      const tournament = await liveFor(request, asker);
      const { me, settings } = await tournament.view({ person: asker, top: 0 });
      const [name, avatar] = me ? [typed, chosen] : [newest ?? typed, newestAvatar ?? chosen];
      const person = await enrolled(request, asker, name);
      const { mu: rating } =
        (await withTimeout(store.ratings.skillOf(person.id, settings!.game), services)) ?? NEW_SKILL;

      await forward(response, tournament, person, { type: "enter", applicant: { person, name, avatar, team, rating } });
      // A page that changes only a team sends the name that it is shown.
      if (asker.id === undefined || name === me?.name) return;
      await services.ignoreFailure(store.players.namePerson(person, name, calendar.now()));
    })
    .post("/tournaments/:code/leave", async (request, response) => {
      const { person } = await identify(request, services);
      await forward(response, await liveFor(request, person), person, { type: "leave", person });
    })
    .post("/tournaments/:code/co-host", async (request, response) => {
      const { person: asker } = await identify(request, services);
      const { key } = bodyOf(request, CoHostRequest);
      const tournament = await liveFor(request, asker);
      const person = await enrolled(request, asker, "");
      await forward(response, tournament, person, { type: "co-host", person, key });
    })
    .post("/tournaments/:code/start", (request, response) => command(request, response, () => ({ type: "start" })))
    .post("/tournaments/:code/control", (request, response) =>
      command(request, response, () => bodyOf(request, Control)),
    )
    .get("/tournaments/:code/results.csv", (request, response) => download(request, response, "csv"))
    .get("/tournaments/:code/results.xlsx", (request, response) => download(request, response, "xlsx"));
}
