import { MatchPage } from "../matches.ts";
import { route } from "./route.ts";

export const MATCH_ROUTES = {
  "GET matches/:id": route(
    { access: "anyone", reply: MatchPage },
    "A match's title, standings and games, without any race that is still delayed.",
  ),
};
