import { parseRoomCode, type AdminAction, type Instant } from "@tilerace/protocol";
import { lockAudit, recordAction, type Actor } from "./audit-queries.ts";
import { removeDeck } from "../decks/queries.ts";
import { decksMadeBy, isDeckInReplays, markDeckErased } from "../erasure/deck-queries.ts";
import { recordErasure } from "../erasure/queries.ts";
import { isJournalled } from "../journal/queries.ts";
import { namesOfPlayers } from "./overview-queries.ts";
import { removePicture } from "../pictures/queries.ts";
import { isPupil } from "../players/pupil-queries.ts";
import { playerFor } from "../players/queries.ts";
import { voidErasedPlayer, voidPlayer, voidRace, type Voided } from "../records/void-queries.ts";
import { replaceName } from "./sanction-queries.ts";
import type { Database } from "../database/tables.ts";
import { KEY_PREFIX } from "./target.ts";
import { banFormerAccounts, liftAccountBans } from "../sign-in/account-queries.ts";
import { cancelSetupLinks } from "../sign-in/invitation-queries.ts";

const ROLE_CHANGES = {
  appoint: { flags: { isOperator: 1, isAdmitted: 1 }, news: "is now an operator" },
  dismiss: { flags: { isOperator: 0 }, news: "is no longer an operator" },
  admit: { flags: { isAdmitted: 1 }, news: "is now a member" },
};

interface Outcome {
  summary: string;
  target?: string;
  /** The ids of the pictures and decks that were deleted. */
  removed?: string[];
}

/**
 * Performs an operator's action and adds it to the audit log, which every process reads to notify its rooms. Returns a
 * one-sentence summary, or undefined if the target does not exist.
 */
export async function performAdminAction(
  db: Database,
  action: AdminAction,
  actor: Actor,
  at: Instant,
): Promise<string | undefined> {
  await lockAudit(db);
  const done = await perform(db, action, at);
  if (!done) return undefined;
  const { summary, target = action.target, removed = [] } = done;
  await recordAction(db, actor, { at, type: action.type, target, summary, removed });
  if (removed.length > 0) {
    await db.deleteFrom("reports").where("subject", "in", removed).execute();
    await recordErasure(db, { at, notifications: [{ type: "taken-down", ids: removed }], subjects: removed });
  }
  return summary;
}

async function perform(db: Database, action: AdminAction, at: Instant): Promise<Outcome | undefined> {
  const { target } = action;
  switch (action.type) {
    case "close-room": {
      const code = parseRoomCode(target) ?? "";
      return (await isJournalled(db, code)) ? { summary: `Closed ${code}.`, target: code } : undefined;
    }
    case "remove-picture": {
      const owner = await removePicture(db, target);
      if (!owner) return undefined;
      return { summary: `Removed the picture. It was uploaded by player ${owner}.`, removed: [target] };
    }
    case "remove-deck": {
      const owner = await removeDeck(db, target);
      if (!owner && !(await isDeckInReplays(db, target))) return undefined;
      await markDeckErased(db, target);
      const summary = owner
        ? `Removed the deck. It was made by player ${owner}.`
        : "Removed a deleted deck from its replays.";
      return { summary, removed: [target] };
    }
    case "close-report": {
      const [report] = await db.deleteFrom("reports").where("id", "=", target).returningAll().execute();
      if (!report) return undefined;
      const kind = report.kind === "chat" ? "chat line" : report.kind;
      return { summary: `Closed a report of a ${kind} of player ${report.player}.` };
    }
    case "void-race": {
      const voided = await voidRace(db, target, at);
      if (!voided) return undefined;
      return { summary: voided.races > 0 ? `Voided the race. ${refundsIn(voided)}` : "The race was void already." };
    }
    default: {
      const key = target.startsWith(KEY_PREFIX) ? target.slice(KEY_PREFIX.length) : undefined;
      const player = (key === undefined ? target : await playerFor(db, { key }, "", at)) ?? "";
      const name = (await namesOfPlayers(db, [player])).get(player);
      if (name !== undefined) return { target: player, ...(await actOnPlayer(db, action, player, name, at)) };
      if (action.type === "ban") return banDeletedPlayer(db, target, at);
      if (action.type === "unban" && (await liftAccountBans(db, target)))
        return { summary: "A deleted player's account may sign in again." };
      const voided = action.type === "void-player" ? await voidErasedPlayer(db, target, at) : undefined;
      return voided && { summary: `Voided a deleted player's duels. Races: ${voided.races}. ${refundsIn(voided)}` };
    }
  }
}

async function banDeletedPlayer(db: Database, formerPlayer: string, at: Instant): Promise<Outcome | undefined> {
  const holders = await banFormerAccounts(db, formerPlayer, at);
  if (!holders) return undefined;
  if (holders.length === 0) return { summary: "Banned a deleted player's account." };
  await db.updateTable("players").set({ bannedAt: at }).where("id", "in", holders).execute();
  return {
    summary: `That player deleted their data and came back as ${holders.join(", ")}, who is now banned.`,
    target: holders[0],
  };
}

function refundsIn({ victims, points }: Voided): string {
  return `Players told: ${victims}. Points given back: ${points}.`;
}

async function actOnPlayer(
  db: Database,
  action: AdminAction,
  player: string,
  name: string,
  at: Instant,
): Promise<Outcome> {
  if (action.type === "rename") {
    await replaceName(db, player, action.name);
    return { summary: `Renamed "${name}" to "${action.name}".` };
  }
  if (action.type === "void-player") {
    const voided = await voidPlayer(db, player, at);
    return { summary: `Voided the races of "${name}". Races: ${voided.races}. ${refundsIn(voided)}` };
  }
  if (action.type === "appoint" || action.type === "dismiss" || action.type === "admit") {
    if (await isPupil(db, player))
      return { summary: `Nothing has changed: "${name}" is a pupil, and can have no role.` };
    const { flags, news } = ROLE_CHANGES[action.type];
    await db.updateTable("players").set(flags).where("id", "=", player).execute();
    if (action.type === "appoint") await cancelSetupLinks(db);
    return { summary: `"${name}" ${news}.` };
  }
  if (action.type !== "purge") {
    const bannedAt = action.type === "ban" ? at : null;
    await db.updateTable("players").set({ bannedAt }).where("id", "=", player).execute();
    return { summary: action.type === "ban" ? `Banned "${name}".` : `"${name}" may play again.` };
  }

  const pictures = await db.deleteFrom("pictures").where("owner", "=", player).returning("id").execute();
  const decks = await db.deleteFrom("decks").where("owner", "=", player).returning("id").execute();
  const summary = `Deleted the uploads of "${name}". Pictures: ${pictures.length}. Decks: ${decks.length}.`;
  const made = await decksMadeBy(db, player);
  for (const deck of made) await markDeckErased(db, deck);
  return { summary, removed: [...pictures.map(({ id }) => id), ...made] };
}
