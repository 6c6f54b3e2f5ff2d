import { MAX_NAME_LENGTH, Name, type AdminAction } from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { withStore } from "../store/open.ts";
import { setupText } from "./serve.ts";

type SimpleAction = Exclude<AdminAction["type"], "rename">;

const PLAYER = "the player's id, or the link to their profile";

/** The commands that act on one thing: what each does, what it takes, and how that is given. */
export const ACTIONS: Record<SimpleAction, [meaning: string, noun: string, given: string]> = {
  ban: ["put a player out of every room, and keep them out", "player", PLAYER],
  unban: ["lift a ban", "player", PLAYER],
  admit: ["make a player a member", "player", PLAYER],
  appoint: ["make a player an operator", "player", PLAYER],
  dismiss: ["end a player's time as an operator", "player", PLAYER],
  purge: ["delete all of a player's pictures and decks", "player", PLAYER],
  "void-race": [
    "make a race count for nothing, and put its racers' records right",
    "race",
    "its id, or the link to its replay",
  ],
  "void-player": ["void every race that a player has been in", "player", PLAYER],
  "close-room": ["close a room or a tournament", "room", "its code, or its link"],
  "remove-picture": ["delete an uploaded picture", "picture", "the picture's id, or its link"],
  "remove-deck": ["delete a player's deck", "deck", "the deck's id, or its link"],
  "close-report": ["take a report off the list", "report", "its id, from tilerace reports"],
};

export function runAction(settings: Settings, type: SimpleAction, typed: string): Promise<string> {
  return perform(settings, { type, target: type === "close-room" ? typed : idIn(typed) }, typed, ACTIONS[type]);
}

export async function rename(settings: Settings, player: string, typed: string): Promise<string> {
  const name = Name.safeParse(typed).data;
  if (!name) throw new StartError(`A name needs 1 to ${MAX_NAME_LENGTH} characters, and one that can be seen.`);
  return perform(settings, { type: "rename", target: idIn(player), name }, player, ACTIONS.ban);
}

export async function setupLink(settings: Settings): Promise<string> {
  const secret = await withStore(settings, (store) => store.invitations.replaceSetupLinks(Date.now()));
  return setupText(settings, settings.port, secret);
}

async function perform(
  settings: Settings,
  action: AdminAction,
  typed: string,
  [, noun, given]: string[],
): Promise<string> {
  const summary = await withStore(settings, (store) =>
    store.moderation.performAdminAction(action, { source: "command" }, Date.now()),
  );
  if (summary === undefined) throw new StartError(`There is no ${noun} "${typed}". Give ${given}.`);
  return summary;
}

function idIn(link: string): string {
  const path = link.trim().replace(/[?#].*/, "");
  // Someone who has only watched is listed by their key, whose case counts.
  return /^key:[\w-]+$/.test(path) ? path : (/([\w-]+)[/.]*$/.exec(path)?.[1]?.toLowerCase() ?? "");
}
