import * as z from "zod/mini";
import { Challenge, Challenges } from "../challenges.ts";
import { LobbyView } from "../lobby.ts";
import { PlayerTag } from "../records.ts";
import { SettingsChange } from "../settings.ts";
import { Empty, Opened, route } from "./route.ts";

const NewChallenge = z.strictObject({
  player: z.optional(z.string().check(z.regex(/^[\w-]{1,40}$/))),
  settings: z.optional(SettingsChange),
  rated: z.optional(z.boolean()),
});

export const CHALLENGE_ROUTES = {
  "POST challenges": route(
    { access: "player", notForPupils: true, body: NewChallenge, status: 201, reply: z.object({ id: z.string() }) },
    "Challenges a `player`, in place of any earlier challenge to them. With no `player`, it is for whoever opens `/challenge/ID`.",
  ),
  "GET challenges": route(
    { access: "token", reply: Challenges },
    "The caller's challenges. One that has been answered stays listed for two minutes.",
  ),
  "GET challenges/:id": route({ access: "token", reply: Challenge }, "A challenge of the caller's, or an open link."),
  "POST challenges/:id/accept": route(
    { access: "player", notForPupils: true, ownerOnly: "no-such-challenge", reply: Opened },
    "For the one who is challenged. The race starts when both have joined the room.",
  ),
  "DELETE challenges/:id": route(
    { access: "token", despite: ["ban"], reply: Empty },
    "Declines a pending challenge to the caller, or withdraws one of theirs.",
  ),
  "GET me/blocks": route({ access: "token", reply: z.array(PlayerTag) }, "The players whom the caller has blocked."),
  "PUT players/:id/block": route(
    { access: "player", reply: Empty },
    "Blocks a player. Neither can challenge the other, or meet them in a quick match.",
  ),
  "DELETE players/:id/block": route({ access: "player", reply: Empty }, "Lifts a block."),
};

export const LOBBY_ROUTES = {
  "GET lobby": route({ access: "optional-token", reply: LobbyView }, "Who is open to a challenge."),
  "PUT me/availability": route(
    { access: "player", notForPupils: true, body: z.strictObject({ isOpen: z.boolean() }), reply: Empty },
    "Chooses whether the caller is shown as online, and as open to a challenge, while they are connected to the lobby.",
  ),
};
