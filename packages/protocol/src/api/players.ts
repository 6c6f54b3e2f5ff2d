import * as z from "zod/mini";
import { Avatar } from "../avatar.ts";
import { JourneyStars, StoredGuest, Token } from "../guest.ts";
import { Me, PlayerData, SoloHistoryPage } from "../records.ts";
import { MAX_HISTORY_BYTES } from "../limits.ts";
import { HistoryChanges } from "../solo-history.ts";
import { Name } from "../text-schemas.ts";
import { Empty, Flag, queryNumber, route } from "./route.ts";

const CookieGuest = z.object({ guest: z.optional(z.extend(StoredGuest, { token: Token })) });

export const PLAYER_ROUTES = {
  "GET me": route({ access: "player", despite: ["sign-in"], reply: Me }, "The caller's player."),
  "PUT me": route(
    { access: "player", notForPupils: true, despite: ["sign-in"], body: z.strictObject({ name: Name }), reply: Me },
    "Renames the caller.",
  ),
  "PUT me/avatar": route(
    { access: "player", despite: ["sign-in"], body: z.strictObject({ avatar: Avatar }), reply: Me },
    "Sets the avatar with which a player who has several devices joins rooms.",
  ),
  "POST me/bot": route(
    { access: "player", notForPupils: true, reply: Me },
    "Declares the caller a [bot account](bots.md), once and for good.",
  ),
  "GET me/data": route(
    { access: "player", despite: ["sign-in"], reply: PlayerData },
    "All that is stored about the caller.",
  ),
  "DELETE me": route(
    {
      access: "token",
      notForPupils: true,
      despite: ["ban", "deletion", "sign-in"],
      query: z.object({ retire: Flag }),
      reply: Empty,
    },
    "Erases the caller. Their other tokens then get 410. This one starts again as a new player, unless `retire` is set.",
  ),
  "GET me/solo-history": route(
    { access: "player", query: z.object({ after: queryNumber(15) }), reply: SoloHistoryPage },
    "The entries that changed after a revision. Ask again after the reply's `revision` until that is `latest`.",
  ),
  "PUT me/solo-history": route(
    { access: "player", body: HistoryChanges, maxBodyBytes: MAX_HISTORY_BYTES, reply: z.object({ revision: z.int() }) },
    "Saves up to 500 entries, or refuses with 409 `history-changed` if `after` is not the latest revision.",
  ),
  "PUT me/journey": route(
    { access: "player", body: JourneyStars, reply: JourneyStars },
    "Takes 0 to 3 stars for each level, and replies with the best of those and the stored ones.",
  ),
  "PUT browser/guest": route(
    {
      access: "token",
      despite: ["access-code", "sign-in", "ban", "deletion", "outage"],
      body: StoredGuest,
      reply: Empty,
    },
    "Sets the cookies that hold a copy of this browser's guest.",
  ),
  "GET browser/guest": route(
    { access: "anyone", despite: ["access-code", "sign-in", "outage"], reply: CookieGuest },
    "The guest in this browser's cookies, if there is one.",
  ),
};
