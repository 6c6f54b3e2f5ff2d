import { FORMAT_NAMES } from "@tilerace/engine";
import * as z from "zod/mini";
import { Avatar } from "../avatar.ts";
import { MAX_TITLE_LENGTH, TEAM_COUNT } from "../limits.ts";
import { classId, doc } from "../schema-parts.ts";
import { SettingsChange, upTo } from "../settings.ts";
import { Name, textLine } from "../text-schemas.ts";
import { Control, TournamentView } from "../tournaments.ts";
import { Flag, Opened, queryNumber, route, SPREADSHEET } from "./route.ts";

const OpenTournamentRequest = z.strictObject({
  format: z.enum(FORMAT_NAMES),
  settings: z.optional(SettingsChange),
  rounds: z.optional(z.int()),
  minutes: z.optional(z.number()),
  deadline: doc("For a `challenge`: it starts at once, and runs until this date.", z.optional(z.int())),
  teams: doc("How many teams there are, if the rules have any", z.optional(z.int().check(z.gte(2), z.lte(TEAM_COUNT)))),
  title: z.optional(textLine(MAX_TITLE_LENGTH)),
  class: doc("A class of the caller's. Its pupils are the entrants, whether they come or not.", z.optional(classId)),
  ranked: doc(
    "For a `challenge`: entrants see each other's places. The default is true with no `class`, and false with one.",
    z.optional(z.boolean()),
  ),
  byNeed: doc("With a `class` and a deck: the boards have the class's weakest pairs.", z.optional(z.boolean())),
});

const EnterRequest = z.strictObject({ name: Name, avatar: z.optional(Avatar), team: z.optional(upTo(TEAM_COUNT - 1)) });
const ViewQuery = z.object({ top: queryNumber(4), live: Flag });

export const TOURNAMENT_ROUTES = {
  "POST tournaments": route(
    {
      access: "token",
      notForPupils: true,
      despite: ["outage"],
      body: OpenTournamentRequest,
      status: 201,
      reply: Opened,
    },
    "Opens a tournament. The caller owns it, and is not an entrant until they join.",
  ),
  "GET tournaments/:code": route(
    { access: "optional-token", despite: ["outage"], query: ViewQuery, reply: TournamentView },
    "The tournament as the caller sees it. `top` shortens the standings, and `live` adds progress and the bracket.",
  ),
  "POST tournaments/:code/join": route(
    { access: "token", despite: ["outage"], body: EnterRequest, reply: TournamentView },
    "Enters the caller, or changes their name, avatar or team. Like every command, it replies without standings.",
  ),
  "POST tournaments/:code/leave": route(
    { access: "token", despite: ["outage"], reply: TournamentView },
    "Withdraws the caller.",
  ),
  "POST tournaments/:code/co-host": route(
    {
      access: "token",
      notForPupils: true,
      despite: ["outage"],
      body: z.strictObject({ key: z.string() }),
      reply: TournamentView,
    },
    "Makes the caller a co-host. `key` is the owner's `coHostKey`.",
  ),
  "POST tournaments/:code/start": route(
    { access: "token", ownerOnly: "not-owner", despite: ["outage"], reply: TournamentView },
    "Starts the tournament. In `rounds`, it starts each round.",
  ),
  "POST tournaments/:code/control": route(
    { access: "token", ownerOnly: "not-owner", despite: ["outage"], body: Control, reply: TournamentView },
    'Carries out a command of the owner or a co-host, such as `{ "type": "pause" }`.',
  ),
  "GET tournaments/:code/results.:format": route(
    { access: "token", ownerOnly: "not-owner", despite: ["outage"], reply: SPREADSHEET },
    "The results so far, with a row for each entrant.",
  ),
};
