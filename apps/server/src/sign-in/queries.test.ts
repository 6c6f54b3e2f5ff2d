import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { lockAudit } from "../moderation/audit-queries.ts";
import { performAdminAction } from "../moderation/queries.ts";
import { ensurePlayer } from "../players/queries.ts";
import { hashOf } from "../secrets.ts";
import { localStore } from "../store/local.ts";
import { transaction } from "../database/transactions.ts";
import { DIALECTS, freshPlace } from "../testing/database.ts";
import { until } from "../testing/live-site.ts";

// What happens between a request being let in and its query, which no request can be timed to hit.

const [LAPTOP, PHONE] = [hashOf("laptop"), hashOf("phone")];
const NOW = 1000;

/** Ann has a laptop and a personal link, with which `signIn` signs the phone in. */
async function open(dialect) {
  const place = await freshPlace(dialect);
  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy().then(place.remove));
  const store = localStore(db);
  const ann = await store.players.ensurePlayer(LAPTOP, "Ann", NOW);
  const pass = await store.passes.issuePass({ player: ann, key: LAPTOP }, "recovery", NOW);
  const credential = { hash: hashOf(pass), kind: "recovery" };
  const request = {
    credential,
    key: PHONE,
    label: null,
    keep: true,
    quotas: { pictures: 1, decks: 1 },
    maySwitch: true,
  };
  return { db, store, ann, signIn: () => store.signIn.signIn(request, NOW) };
}

const ban = (db, target) => performAdminAction(db, { type: "ban", target }, { source: "page" }, NOW);

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a request that was under way as its device was signed out adds and removes no way in", async () => {
    const { store, ann, signIn } = await open(dialect);
    await signIn();
    const list = (key) => store.credentials.listCredentials(ann, key, NOW);
    const idOf = async (key) => (await list(key)).find(({ isCurrent }) => isCurrent).id;
    const [laptop, phone] = [LAPTOP, PHONE].map((key) => ({ player: ann, key }));
    await store.credentials.removeCredential(laptop, { id: await idOf(PHONE) }, NOW);
    const before = await list(LAPTOP);

    expect([
      await store.passes.issuePass(phone, "recovery", NOW),
      await store.passkeys.addPasskey(phone, null, { id: "key" }, NOW),
      await store.accounts.claimAccount(phone, { hash: hashOf("eve"), issuer: "school", label: null }, NOW),
      await store.credentials.removeCredential(phone, { id: await idOf(LAPTOP) }, NOW),
    ]).toEqual([undefined, "signed-out", "signed-out", "signed-out"]);
    expect(await list(LAPTOP)).toEqual(before);
  });

  test("a banned guest cannot become another player", async () => {
    const { db, store, signIn } = await open(dialect);
    const guest = await store.players.ensurePlayer(PHONE, "Troll", NOW);
    await transaction(db, (trx) => ban(trx, guest));
    expect(await signIn()).toMatchObject({ ok: false, reason: "banned" });
    expect(await store.players.findPlayer(PHONE)).toBe(guest);
  });
});

describe.runIf(DIALECTS.includes("PostgreSQL"))("beside another transaction", () => {
  const waiters = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const untilBlocked = (db) => until(async () => (await waiters.execute(db)).rows.length > 0);

  test("a sign-in and an operator's action that deadlock both get their answer", async () => {
    const { db, store, ann, signIn } = await open("PostgreSQL");
    await store.players.ensurePlayer(PHONE, "Guest", NOW);
    const signIns = [];
    const summary = await transaction(db, async (trx) => {
      await lockAudit(trx);
      if (signIns.length === 0) {
        signIns.push(signIn().catch((error) => error));
        await untilBlocked(db);
      }
      return ban(trx, ann);
    });
    expect([summary, await signIns[0]]).toMatchObject(['Banned "Ann".', { ok: true }]);
    expect(await store.players.findPlayer(PHONE)).toBe(ann);
  });

  test("a browser whose guest is made as it signs in ends up signed in", async () => {
    const { db, store, ann, signIn } = await open("PostgreSQL");
    const { signingIn } = await transaction(db, async (trx) => {
      await ensurePlayer(trx, PHONE, "Guest", NOW);
      const waiting = { signingIn: signIn() };
      await untilBlocked(db);
      return waiting;
    });
    expect(await signingIn).toMatchObject({ ok: true });
    expect(await store.players.findPlayer(PHONE)).toBe(ann);
  });
});
