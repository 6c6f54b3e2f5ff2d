import { ContestPage } from "../records.ts";
import { ContestResults } from "../tournaments.ts";
import { PageQuery, route, SPREADSHEET } from "./route.ts";

export const CONTEST_ROUTES = {
  "GET contests": route(
    { access: "token", despite: ["deletion"], query: PageQuery, reply: ContestPage },
    "The contests that the caller owns or co-hosts, newest first. A room's have the `format` `series`, `party` or `room`.",
  ),
  "GET contests/:id": route(
    { access: "token", despite: ["deletion"], ownerOnly: "not-owner", reply: ContestResults },
    "A contest's results.",
  ),
  "GET contests/:id/results.:format": route(
    { access: "token", despite: ["deletion"], ownerOnly: "not-owner", reply: SPREADSHEET },
    "A contest's results, with a row for each entrant.",
  ),
};
