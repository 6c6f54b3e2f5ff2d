import { describe, expect, test } from "vitest";
import { ROLES_MAX_AGE } from "../auth/roles.ts";
import { ADDRESS_CARD_GUESS_RATE, CARD_GUESS_RATE } from "../limits/card-guess-limiter.ts";
import { newCode } from "../secrets.ts";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";
import { openAdmin } from "../testing/operator.ts";

const present = (api, code) => api.call("POST me/card", { body: { code } });

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a card makes a new token its pupil's, takes nobody's place, and cannot be removed", async () => {
    const site = await openSite({ NEW_PLAYERS_PER_ADDRESS: "1" }, dialect);
    const names = ["María de los Ángeles Fernández Ruiz", "Wolfeschlegelsteinhausenbergerdorff"];
    const { id, teacher, pupils } = await makeClass(site, names);
    const [maria, wolf] = pupils;
    const browser = site.guest();

    const me = { id: maria.id, name: "María de los Ángeles", class: "7B", isKept: true };
    for (const code of [maria.link, maria.code.toLowerCase()]) expect(await present(browser, code)).toMatchObject(me);
    const used = (await teacher.call("GET classes/:id", { id })).pupils.map(({ signedInAt }) => signedInAt);
    expect(used).toEqual([site.date.now, undefined]);
    expect((await present(site.guest(), wolf.code)).name).toBe("Wolfeschlegelsteinhausen");

    for (const api of [browser, teacher]) expect(await refusalOf(present(api, wolf.link))).toBe("sign-out-first");
    for (const code of ["", "BBBBB-BBBBB"]) expect(await refusalOf(present(site.guest(), code))).toBe("bad-card");
    const card = (await browser.call("GET me/credentials")).find(({ kind }) => kind === "card");
    expect(card.isRemovable).toBe(false);
    expect(await refusalOf(browser.call("DELETE me/credentials/:id", { id: card.id }))).toBe("not-for-pupils");
  });

  test("a pupil is a member while an unbanned teacher is, gets no role, and can be banned", async () => {
    const { site, admin } = await openAdmin(dialect);
    const group = await makeClass(site, ["Ana"]);
    const colleague = await (await addTeacher(group, site.guest())).call("GET me");
    await admin.put("settings", { requireSignIn: ["site"] });
    const ana = await signInAs(site, group.pupils[0]);
    async function answerAfter(type, { id }) {
      await admin.act({ type, target: id });
      site.clock.advance(ROLES_MAX_AGE);
      return refusalOf(ana.openRoom());
    }

    for (const role of ["admit", "appoint"]) expect(await answerAfter(role, group.pupils[0])).toBe("sign-in-needed");
    expect(await answerAfter("admit", colleague)).toBe("accepted");
    expect(await answerAfter("ban", colleague)).toBe("sign-in-needed");
    expect(await answerAfter("unban", colleague)).toBe("accepted");
    expect(await answerAfter("ban", group.pupils[0])).toBe("banned");
    expect(await refusalOf((await signInAs(site, group.pupils[0])).openRoom())).toBe("banned");
  });
});

test("a guesser in the school keeps nobody out, and a link opens even in a browser that is past its limit", async () => {
  const site = await openSite();
  const [ana, bo] = (await makeClass(site, ["Ana", "Bo"])).pupils;
  const guess = (api) => refusalOf(present(api, newCode(10)));

  await site.holdClock(async () => {
    const answers = new Set();
    for (let guesses = 0; guesses <= ADDRESS_CARD_GUESS_RATE.burst; guesses += 50)
      for (const answer of await Promise.all(Array.from({ length: 50 }, () => guess(site.guest()))))
        answers.add(answer);
    expect([...answers]).toEqual(["bad-card"]);

    const browser = site.guest();
    for (let typos = 0; typos < CARD_GUESS_RATE.burst; typos++) expect(await guess(browser)).toBe("bad-card");
    const withOthersProof = ana.link.slice(0, -10) + bo.link.slice(-10);
    for (const code of [newCode(10), ana.code, withOthersProof])
      expect(await refusalOf(present(browser, code))).toBe("too-many-guesses");
    expect((await present(browser, ana.link)).id).toBe(ana.id);
    expect((await present(site.guest(), bo.code)).id).toBe(bo.id);
  });
});
