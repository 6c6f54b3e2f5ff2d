import { range, seeded } from "@tilerace/engine";
import { MAX_POINTS_FROM_RIVAL } from "@tilerace/protocol";
import { beforeAll, describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openLeague, playModels } from "../testing/league.ts";
import { MAX_RATING_FROM_PROVISIONAL } from "./rating.ts";

const REGULARS = ["Ann", "Bo", "Cy", "Di", "Ed"];

let models;
beforeAll(async () => void (models = await playModels()));

const pointsIn = ({ rating }) => (rating ? rating.after - rating.before : 0);
const namesIn = (rows) => rows.map(({ player }) => player.name);

test("200 thrown rematches gain what one rival can give, and establish nothing", async () => {
  const league = await openLeague("SQLite", models);
  await league.race(["Friend", "Cy"]);
  let last;
  for (const index of range(200))
    last = await league.race(["Ann", "Friend"], index % 2 ? { kind: "challenge", isRated: true } : {});
  expect(last.seats.map(({ unrated }) => unrated)).toEqual(["same-rival", "same-rival"]);
  expect((await league.profile("Ann")).ratings).toMatchObject([
    { rating: 1500 + MAX_POINTS_FROM_RIVAL, isProvisional: true },
  ]);

  // Nor does it help to take turns.
  for (const index of range(40)) await league.race(index % 4 ? ["Ann", "Friend"] : ["Friend", "Ann"]);
  const [{ rating, racesNeeded }] = (await league.profile("Ann")).ratings;
  expect([rating <= 1500 + MAX_POINTS_FROM_RIVAL, racesNeeded]).toEqual([true, 7]);
});

test("a player's own new guests together give no more than one rival, even if each is then deleted", async () => {
  const league = await openLeague("SQLite", models);
  let last;
  for (const guest of range(20).map((index) => `Guest ${index}`)) {
    for (const _ of range(2)) last = await league.race(["Ann", guest]);
    await league.store.erasedPlayers.erasePlayer(guest, league.now);
  }
  expect(last.seats[0].unrated).toBe("provisional-rival");
  expect((await league.profile("Ann")).ratings).toMatchObject([
    { rating: MAX_RATING_FROM_PROVISIONAL, racesNeeded: 10 },
  ]);
});

test("nor do a few guests who also race each other", async () => {
  const league = await openLeague("SQLite", models);
  const guests = ["One", "Two", "Three", "Four"];
  for (const pair of [guests.slice(0, 2), guests.slice(2)]) await league.race(pair);
  for (const guest of guests) for (const _ of range(3)) await league.race(["Ann", guest]);
  expect((await league.profile("Ann")).ratings).toMatchObject([{ rating: MAX_RATING_FROM_PROVISIONAL }]);
});

test.each(["AAA", "ABAA", "ABABA", "BBAAA", "AABBA"])(
  "each race of the best of five %s moves both ratings",
  async (wins) => {
    const league = await openLeague("SQLite", models);
    for (const winner of wins) {
      const { seats } = await league.race(winner === "A" ? ["A", "B"] : ["B", "A"]);
      expect(seats.map((seat) => Math.sign(pointsIn(seat)))).toEqual([1, -1]);
    }
    expect((await league.profile("A")).ratings[0].rating).toBeGreaterThanOrEqual(1550);
  },
);

test("the stakes are what the race then gives", async () => {
  const league = await openLeague("SQLite", models);
  const random = seeded("stakes");
  const names = ["Ann", "Bo", "Cy", "Bot"];
  await league.store.players.declareBot(await league.idOf("Bot"));
  const reasons = new Set();
  for (const step of range(100)) {
    const pool = step % 10 === 9 ? ["Ann", `Guest ${step}`] : names;
    const order = pool.map((name, index) => [name, random() + index / 2]).toSorted((a, b) => a[1] - b[1]);
    const [winner, loser] = order.toSpliced(Math.floor(random() * 3), pool.length - 2).map(([name]) => name);
    const ids = [await league.idOf(winner), await league.idOf(loser)];
    const { win } = (await league.store.matchups.readMatchup("link", ...ids)).stakes;
    const { loss } = (await league.store.matchups.readMatchup("link", ...ids.toReversed())).stakes;
    const { seats } = await league.race([winner, loser]);
    expect(seats.map(pointsIn)).toEqual([win, loss]);
    reasons.add(seats[0].unrated);
  }
  expect(reasons).toEqual(new Set([undefined, "bot", "same-rival", "provisional-rival"]));
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a provisional rating does not lead the ladder or win a season, and a rating carries over", async () => {
    const league = await openLeague(dialect, models);
    await league.playRounds(REGULARS, 1);
    league.now = Date.UTC(2027, 3);
    expect(await league.ladder()).toMatchObject({ season: { year: 2027, quarter: 2 }, rows: [], winners: [] });
    expect(namesIn((await league.boards()).ratings)).toEqual(REGULARS);

    for (const names of [REGULARS.toReversed(), REGULARS, REGULARS]) await league.playRounds(names, 1);
    for (const name of [...REGULARS, "Ann", "Bo"]) await league.race(["New", name]);
    const { rows, season } = await league.ladder();
    expect(rows.at(-1)).toMatchObject({ player: { name: "New" }, isProvisional: true, races: 7 });
    expect(rows.at(-1).rating).toBeGreaterThan(rows[0].rating);
    expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, undefined]);
    expect((await league.boards()).ratings.at(-1)).toMatchObject({ rank: 6, player: { name: "New" } });

    league.now = season.endsAt - 1;
    expect((await league.ladder()).winners).toEqual([]);
    league.now++;
    expect(namesIn((await league.ladder()).winners)).toEqual(namesIn(rows.slice(0, 1)));
  });

  test("bots move their own ladder at any pace, and are in none of the people's tables", async () => {
    const league = await openLeague(dialect, models);
    // Ann declares herself after a rated race and a daily board.
    await league.race(["Ann", "Person"]);
    const daily = { day: "2027-01-01", endsAt: Date.UTC(2028, 0) };
    const record = league.recordOf(["Ann"], { kind: "daily", daily, isFreshBoard: false }, "alone");
    await league.store.daily.beginAttempt({ ...daily, ...record.seats[0], game: "link", race: record.id }, "", 0);
    await league.save(record);
    expect((await league.ladder()).hasBots).toBe(false);
    for (const name of REGULARS) await league.store.players.declareBot(await league.idOf(name));

    for (const names of [
      ["Ann", "Person"],
      ["Person", "Ann"],
    ])
      expect((await league.race(names)).seats.map(({ unrated }) => unrated)).toEqual(["bot", "bot"]);
    for (const names of [REGULARS.toReversed(), REGULARS, REGULARS]) await league.playRounds(names, 1, "too fast");
    const { id } = await league.race(["Bo", "Ann"]);

    const { ratings, times } = await league.boards();
    const [people, bots] = [await league.ladder(), await league.ladder("link", true)];
    expect([ratings, times, people.rows].map(namesIn)).toEqual([["Person"], ["Person"], ["Person"]]);
    expect([people.hasBots, people.rows[0].rating]).toEqual([true, 1395]);
    expect(namesIn(bots.rows).toSorted()).toEqual(REGULARS);
    const viewer = { player: await league.idOf("Ann"), now: league.now };
    expect(await league.store.daily.readDailyBoard({ day: daily.day, game: "link" }, 0, viewer)).toMatchObject({
      finishers: 0,
      times: [],
      mine: { rank: undefined },
    });

    const { racers } = (await league.store.replays.findRace(id, viewer)).value;
    const { rivals } = await league.profile("Person");
    for (const tag of [bots.rows[0].player, racers[0], rivals[0].rival, await league.profile("Ann")])
      expect(tag.isBotAccount).toBe(true);

    league.now = bots.season.endsAt;
    expect((await league.ladder()).winners).toEqual([]);
    expect((await league.ladder("link", true)).winners).toMatchObject([{ player: bots.rows[0].player }]);
  });
});

test("on a site of 30 regulars, everyone is established within twenty quick matches", async () => {
  const league = await openLeague("SQLite", models);
  const random = seeded("regulars");
  for (const _ of range(20)) {
    const order = range(30)
      .map((strength) => [strength, random()])
      .toSorted((a, b) => a[1] - b[1]);
    for (const pair of range(15)) {
      const runs = order.slice(2 * pair, 2 * pair + 2).map(([strength]) => [`P${strength}`, strength + 20 * random()]);
      await league.race(runs.toSorted((a, b) => b[1] - a[1]).map(([name]) => name));
    }
  }
  expect((await league.ladder()).rows.filter(({ rank }) => rank)).toHaveLength(30);
});
