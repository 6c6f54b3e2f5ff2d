import type { Millis } from "@tilerace/engine";
import { INVITATION_DAYS, type Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
import { lockAudit, recordAction, type Actor } from "../moderation/audit-queries.ts";
import { hashOf, secret } from "../secrets.ts";

const LIFETIME: Millis = INVITATION_DAYS * 24 * 60 * 60_000;

async function addInvitation(db: Database, role: Tables["invitations"]["role"], now: Instant): Promise<string> {
  const made = secret();
  await db.deleteFrom("invitations").where("expiresAt", "<=", now).execute();
  await db
    .insertInto("invitations")
    .values({ hash: hashOf(made), role, expiresAt: now + LIFETIME })
    .execute();
  return made;
}

export async function inviteMember(db: Database, actor: Actor, now: Instant): Promise<string> {
  await recordAction(db, actor, { at: now, type: "invite", target: "member", summary: "Made an invitation." });
  return addInvitation(db, "member", now);
}

/** For a server's start. Earlier links go on working, as each process of a cluster prints its own. */
export async function setupLinkIfNeeded(db: Database, now: Instant): Promise<string | undefined> {
  const hasOperator = await exists(db.selectFrom("players").where("isOperator", "=", 1).where("bannedAt", "is", null));
  return hasOperator ? undefined : addInvitation(db, "operator", now);
}

/** For the command. Someone else may have seen an earlier link, so those stop working. */
export async function replaceSetupLinks(db: Database, now: Instant): Promise<string> {
  await cancelSetupLinks(db);
  return addInvitation(db, "operator", now);
}

export async function cancelSetupLinks(db: Database): Promise<void> {
  await db.deleteFrom("invitations").where("role", "=", "operator").execute();
}

export function isInvitation(db: Database, hash: string, now: Instant): Promise<boolean> {
  return exists(db.selectFrom("invitations").where("hash", "=", hash).where("expiresAt", ">", now));
}

/** Returns false if it is not valid any more. */
export async function useInvitation(db: Database, hash: string, player: string, now: Instant): Promise<boolean> {
  // Of two setup links that are used at once, the second waits here, and then finds itself cancelled.
  await lockAudit(db);
  const valid = db.deleteFrom("invitations").where("hash", "=", hash).where("expiresAt", ">", now);
  const { role } = (await valid.returning("role").executeTakeFirst()) ?? {};
  if (!role) return false;

  const isSetup = role === "operator";
  const { name } = await db
    .updateTable("players")
    .set({ isAdmitted: 1, ...(isSetup && { isOperator: 1 }) })
    .where("id", "=", player)
    .returning("name")
    .executeTakeFirstOrThrow();
  if (isSetup) await cancelSetupLinks(db);
  const summary = isSetup ? `"${name}" became an operator by a setup link.` : `"${name}" accepted an invitation.`;
  await recordAction(
    db,
    { source: "player" },
    { at: now, type: isSetup ? "appoint" : "admit", target: player, summary },
  );
  return true;
}
