import { boardOf, range, slide } from "@tilerace/engine";
import { RATED_DELAY_SECONDS } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, startDaily, until } from "../testing/live-site.ts";
import { adviceFor } from "../testing/table.ts";

const ratingsOf = async (api, id) => (await api.call("GET players/:id", { id })).ratings.map(({ rating }) => rating);

/** Another browser of the same player. */
async function secondDeviceOf(site, api) {
  const device = site.guest();
  await device.call("POST me/link", { body: { pass: (await api.call("POST me/device-code")).pass } });
  return device;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  describe("a result sticks", () => {
    test("to the loser who links their browser to another player before the end", async () => {
      const site = await openSite({}, dialect);
      const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
      const { players } = await pairUp(site, [ann, bo]);
      const [loser, other] = [(await bo.call("GET me")).id, (await cy.call("GET me")).id];
      await bo.call("POST me/recovery-key");
      await bo.call("POST me/link", { body: { pass: (await cy.call("POST me/device-code")).pass } });

      const { saved } = await site.finish(players);
      expect(saved.seats).toMatchObject([{ rating: { after: 1605 } }, { player: loser, rating: { after: 1395 } }]);
      site.date.now += RATED_DELAY_SECONDS * 1000;
      expect([await ratingsOf(ann, loser), await ratingsOf(ann, other)]).toEqual([[1395], []]);
    });

    test("to the winner, though the loser gives their player up for another", async () => {
      const site = await openSite({}, dialect);
      const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
      const { players } = await pairUp(site, [ann, bo]);
      const { id } = await bo.call("POST me/link", {
        body: { pass: (await cy.call("POST me/device-code")).pass, replace: true },
      });

      const { saved } = await site.finish(players);
      expect(saved.seats.map((seat) => seat.rating?.after)).toEqual([1605, undefined]);
      expect((await ann.call("GET players/:id/races", { id })).races).toEqual([]);
    });

    test("though the loser pads their run with idle moves until it is too fast", async () => {
      const site = await openSite({}, dialect);
      const { players } = await pairUp(site, [site.guest(), site.guest()], "slide");
      const [winner, { race: padded }] = players;
      const solve = ({ race }) => {
        for (let plan; (plan = adviceFor({ race })).length > 0;)
          for (const tiles of plan) race.act({ type: "move", tiles });
      };
      solve(winner);
      await until(() => winner.race.confirmed.racers[0].finishedAt);

      const board = boardOf(padded.race, padded.seat);
      const tiles = slide.tilesOf(board, slide.legalMoves(board)[0]);
      for (const round of range(22)) {
        for (const _ of range(100)) padded.act({ type: "move", tiles });
        site.clock.advance(500);
        await until(() => winner.race.confirmed.racers[1].lastNumber === 100 * (round + 1));
      }
      solve(players[1]);
      await until(() => winner.race.saved);

      expect((await winner.api.replay(winner.race.card.id)).seats[1].tooFast).toBe(true);
      expect(winner.race.saved.seats.map((seat) => seat.rating?.after)).toEqual([1605, 1395]);
    });
  });

  test("twelve new players who come and go feed nobody onto the leaderboard", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    for (const _ of range(12)) {
      await ann.call("DELETE quick/:game", { game: "link" });
      const { players } = await pairUp(site, [ann, site.guest()]);
      players[1].leave();
      await site.finish([players[0]]);
      players[0].leave();
      expect((await ann.call("GET leaderboards/:game", { game: "link" })).ratings).toEqual([]);
    }
  });

  describe("a deleted player", () => {
    test("stays deleted when a race of theirs is saved", async () => {
      const site = await openSite({}, dialect);
      const [ann, bo] = [site.guest(), site.guest()];
      const { code, players } = await pairUp(site, [ann, bo]);
      const { id } = await bo.call("GET me");
      await bo.call("DELETE me");

      const { card, saved } = await site.finish(players);
      expect(saved.seats.map((seat) => seat.player)).toEqual([(await ann.call("GET me")).id, undefined]);
      expect(await refusalOf(ann.call("GET players/:id", { id }))).toBe("no-such-player");
      const shown = [
        await ann.replay(card.id),
        await ann.call("GET leaderboards/:game", { game: "link" }),
        await ann.call("GET me/data"),
        players[0].room,
      ];
      const previews = [await site.page(`replay/${card.id}`), await site.page(`r/${code}`)];
      expect(JSON.stringify([shown, previews])).not.toMatch(/"Bo"| Bo\b/);
    });

    test("is not brought back by another of their devices", async () => {
      const site = await openSite({}, dialect);
      const [ann, bo] = [site.guest(), site.guest()];
      await ann.call("PUT me", { body: { name: "Ann" } });
      const phone = await secondDeviceOf(site, ann);
      const code = await bo.openRoom();
      await ann.call("DELETE me");

      const attempts = [
        phone.call("PUT me", { body: { name: "Ann" } }),
        phone.request("POST", `rooms/${code}/join`, { name: "Ann" }),
      ];
      expect(await Promise.all(attempts.map(refusalOf))).toEqual(["player-deleted", "player-deleted"]);
    });
  });

  test("a name taken on one device holds when another joins a room, and reaches a room that they are in", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    await ann.call("PUT me", { body: { name: "Old" } });
    const phone = await secondDeviceOf(site, ann);
    await ann.call("PUT me", { body: { name: "New" } });

    const player = await site.enter(phone, await phone.openRoom(), "Old");
    expect([player.me.name, (await ann.call("GET me")).name]).toEqual(["New", "New"]);
    await ann.call("PUT me", { body: { name: "Newer" } });
    await until(() => player.me.name === "Newer");
  });

  describe("a daily attempt", () => {
    test("is not spent by practice on the board of a day that has just ended", async () => {
      const site = await openSite({}, dialect);
      const ann = site.guest();
      const first = await site.finish([await startDaily(site, ann, "Ann")]);
      site.date.now += 24 * 3_600_000;

      const player = await site.enter(
        ann,
        (await ann.call("POST daily/:game", { game: "link", body: { day: "2027-01-01" } })).code,
        "Ann",
      );
      await site.start([player]);
      expect(player.race.race.setup.board).toEqual(first.race.setup.board);
      expect((await site.finish([player])).saved.daily).toMatchObject({ day: "2027-01-01", first: false });
      expect((await ann.call("GET daily/:game", { game: "link" })).mine).toBeUndefined();
    });

    test("leads back to its room while it runs, and has no rank once it is given up", async () => {
      const site = await openSite({}, dialect);
      const ann = site.guest();
      const player = await startDaily(site, ann, "Ann");
      await expect
        .poll(async () => (await ann.call("GET daily/:game", { game: "link" })).mine)
        .toEqual({ room: player.code });

      player.race.act({ type: "give-up" });
      await until(() => player.race.saved);
      expect(player.race.saved.daily.rank).toBeUndefined();
      expect((await ann.call("GET daily/:game", { game: "link" })).mine).toEqual({ replay: player.race.card.id });
    });
  });
});
