import { MAX_RACERS } from "@tilerace/engine";
import * as z from "zod/mini";
import { DailyBoard, HistoryPage, Ladder, Leaderboards, Matchup, Profile, Refund } from "../records.ts";
import { Replay } from "../replay.ts";
import { upTo } from "../settings.ts";
import { Empty, Flag, Opened, PageQuery, route } from "./route.ts";

const OnDay = z.object({ day: z.optional(z.iso.date()) });
const OfSize = z.object({ size: z.optional(z.string().check(z.regex(/^\s*\d+\s*[xX×]\s*\d+\s*$/))) });

export const RECORD_ROUTES = {
  "GET players/:id": route({ access: "optional-token", reply: Profile }, "A player's profile."),
  "GET players/:id/races": route(
    { access: "optional-token", query: PageQuery, reply: HistoryPage },
    "A player's races, newest first. Pass the reply's `next` as `before` for the next page.",
  ),
  "GET leaderboards/:game": route(
    { access: "optional-token", query: OfSize, reply: Leaderboards },
    "The best ratings, and the best times on the classic board or on a `size` such as `12x7`.",
  ),
  "GET ladders/:game": route(
    { access: "anyone", query: z.object({ bots: Flag }), reply: Ladder },
    "This season's ladder and the past winners: people's, or with `bots` those of bot accounts.",
  ),
  "GET me/refunds": route(
    { access: "token", reply: z.array(Refund) },
    "What voided races have given back to the caller, until it is marked as seen.",
  ),
  "DELETE me/refunds": route({ access: "token", reply: Empty }, "Marks the caller's refunds as seen."),
  "GET rooms/:code/matchup": route(
    { access: "token", query: z.object({ rival: z.optional(z.string()) }), reply: Matchup },
    "The caller's rating in a room's game. A member also gets how they stand against the member whose id is `rival`.",
  ),
  "GET daily/:game": route(
    { access: "optional-token", query: OnDay, reply: DailyBoard },
    "The daily board's leaderboard, for today or for a `day` such as `2027-01-31`.",
  ),
  "POST daily/:game": route(
    { access: "token", despite: ["outage"], body: OnDay, status: 201, reply: Opened },
    "Opens a room on today's board, or on an earlier day's for practice. Its race starts when the caller joins.",
  ),
  "GET replays/:id": route(
    { access: "optional-token", reply: z.extend(Replay, { checksum: z.string() }) },
    "A race's replay file.",
  ),
  "POST replays/:id/ghost": route(
    { access: "token", body: z.strictObject({ seat: upTo(MAX_RACERS - 1) }), status: 201, reply: Opened },
    "Opens a room in which the caller races one seat of a replay.",
  ),
};
