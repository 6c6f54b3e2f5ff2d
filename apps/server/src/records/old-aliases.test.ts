import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { hideOldAliases } from "../database/migrations/021-makers-and-former-accounts.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite } from "../testing/live-site.ts";
import { namedGuests } from "../testing/lobby.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test("an upgrade takes a race under an alias out of head-to-head records, and gives its ghosts the alias", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = await namedGuests(site, "Ann", "Bo");
    async function raceAndHaunt() {
      const code = await ann.openRoom({ settings: { board: { width: 4, height: 4 } } });
      const players = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
      for (const player of players) player.send({ type: "ready", ready: true });
      await site.start(players);
      const { id } = (await site.finish(players)).card;
      const ghost = await bo.call("POST replays/:id/ghost", { id, body: { seat: 0 } });
      const haunted = await site.enter(bo, ghost.code, "Bo");
      await site.start([haunted], 0);
      return { id, ghostRace: (await site.finish([haunted])).card.id };
    }
    const [aliased, open] = [await raceAndHaunt(), await raceAndHaunt()];

    // An earlier release stored an alias on the racer's own seat, and changed nothing else for it.
    const db = await openDatabase(site.place.settings);
    onTestFinished(() => db.destroy());
    await db
      .updateTable("seats")
      .set({ alias: "Quick Fox" })
      .where("race", "=", aliased.id)
      .where("player", "=", ann.id)
      .execute();
    await hideOldAliases(db);

    const ghostIn = async ({ ghostRace }) => (await bo.replay(ghostRace)).seats.find(({ ghost }) => ghost);
    expect([(await ghostIn(aliased)).name, (await ghostIn(aliased)).player]).toEqual(["Quick Fox", undefined]);
    expect(await ghostIn(open)).toMatchObject({ name: "Ann", player: ann.id });
    const { profile, ledger } = await bo.call("GET me/data");
    expect(profile.rivals).toMatchObject([{ rival: { id: ann.id }, wins: 0, losses: 1, draws: 0 }]);
    expect(ledger.flatMap(({ race, rival }) => (rival ? race : []))).toEqual([open.id]);
  });
});
