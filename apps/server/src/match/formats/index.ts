import { RIVAL_HOLD } from "@tilerace/protocol";
import type { Deal } from "../../race/deal.ts";
import type { Run } from "../../race/ghost.ts";
import type { Format } from "./format.ts";
import { FRIENDS } from "./friends.ts";
import { reservedFor } from "./reserved.ts";

/** Why a room was opened, as plain JSON data that can cross to another process. None of it is sent to a client. */
export type Occasion =
  | { kind: "friends" }
  | { kind: "quick"; players: string[] }
  | { kind: "daily"; deal: Deal }
  | { kind: "ghost"; deal: Deal; run: Run };

export function formatFor(occasion: Occasion, founder: string): Format {
  switch (occasion.kind) {
    case "friends":
      return FRIENDS;
    case "quick":
      return { ...reservedFor(occasion.players), kind: "quick", patience: RIVAL_HOLD };
    case "daily":
      return daily(founder, occasion.deal);
    case "ghost":
      return ghost(founder, occasion.deal, occasion.run);
  }
}

/** Nobody else comes in, even to watch: they would see the board before their own attempt. */
function daily(player: string, deal: Deal): Format {
  const alone = reservedFor([player]);
  return {
    ...alone,
    kind: "daily",
    deal,
    admit: (match, guest) => (guest.player === player ? alone.admit(match, guest) : "locked"),
  };
}

function ghost(player: string, deal: Deal, run: Run): Format {
  return { ...reservedFor([player]), kind: "ghost", deal, furnish: ({ roster }) => roster.addGhost(run) };
}
