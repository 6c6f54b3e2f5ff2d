import { readXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite } from "../testing/live-site.ts";
import { rowsOf } from "../testing/live-tournament.ts";
import { pairsOf, practise } from "../testing/practice.ts";

const WORDS = "cat=gato dog=perro bird=pájaro fish=pez";
const [CAT, DOG, BIRD] = pairsOf(WORDS);
const CLEAN = ["cat gato", "dog perro", "bird pájaro", "fish pez"];
const tally = (boards, correct, mistakes) => ({ boards, correct, mistakes, homeworkSet: 0, homeworkDone: 0 });

test.each(DIALECTS)("the grid, a pupil's page, the missed pairs and the files agree, on %s", async (dialect) => {
  const site = await openSite({}, dialect);
  const formula = "=1+1";
  const { id, teacher, pupils } = await makeClass(site, ["Ana", "Bo", formula], { timeZone: "Pacific/Auckland" });
  const deck = await teacher.call("POST decks/pairs", { body: { name: "Pets", pairs: pairsOf(WORDS) } });
  const [ana, bo] = [await signInAs(site, pupils[0]), await signInAs(site, pupils[1])];
  async function play(api, date, steps) {
    site.date.now = Date.parse(date);
    await practise(api, deck, steps);
  }

  await play(ana, "2027-01-10T23:59+13:00", ["bird gato", ...CLEAN]);
  // It is still Sunday on the server.
  await play(ana, "2027-01-11T00:05+13:00", CLEAN);
  await play(ana, "2027-02-10T12:00+13:00", ["cat perro", "cat perro", ...CLEAN]);
  await play(bo, "2027-02-11T12:00+13:00", ["cat pájaro", "dog perro"]);
  site.date.now = Date.parse("2027-03-30T12:00+13:00");

  const none = tally(0, 0, 0);
  const grid = await teacher.call("GET classes/:id/progress", { id });
  expect(grid.weeks).toEqual(["2027-01-04", "2027-01-11", "2027-02-08", "2027-03-29"]);
  expect(grid.pupils.map(({ name, weeks, total }) => [name, ...weeks, total])).toEqual([
    ["Ana", tally(1, 2, 1), tally(1, 3, 0), tally(1, 2, 2), none, tally(3, 7, 3)],
    ["Bo", none, none, tally(1, 1, 1), none, tally(1, 1, 1)],
    [formula, none, none, none, none, none],
  ]);

  // The mistake on the bird is more than four weeks older than the class's latest work.
  const mixUps = [
    { pair: DOG, count: 2 },
    { pair: BIRD, count: 1 },
  ];
  const cat = { deck: { id: deck.id, name: "Pets" }, pair: CAT, correct: 0, mistakes: 3, pupils: 2, mixUps };
  expect(await teacher.call("GET classes/:id/missed", { id })).toEqual({ missed: [cat] });
  expect(await teacher.call("GET pupils/:id", { id: pupils[1].id })).toMatchObject({
    weeks: [
      { monday: "2027-02-08", ...tally(1, 1, 1) },
      { monday: "2027-03-29", ...none },
    ],
    missed: [{ pair: CAT, mistakes: 1, mixUps: [{ pair: BIRD, count: 1 }] }],
    ...(await bo.call("GET me/class/decks")),
  });

  const download = (format) => teacher.call("GET classes/:id/progress.:format", { id, format });
  const rows = await rowsOf(await download("csv"));
  expect(rows.map((row) => [row.Name, row["Total accuracy %"], row["2027-01-04 accuracy %"]])).toEqual([
    ["Ana", "70", "66"],
    ["Bo", "50", ""],
    [`'${formula}`, "", ""],
  ]);
  const [progress, missed] = (await readXlsx(await (await download("xlsx")).bytes())).sheets;
  expect(progress.rows.map((row) => row.slice(0, 4))).toEqual([
    ["Name", "Total boards", "Total correct", "Total mistakes"],
    ["Ana", 3, 7, 3],
    ["Bo", 1, 1, 1],
    [formula, 0, 0, 0],
  ]);
  expect(missed.rows.slice(1)).toEqual([["Pets", "cat = gato", 3, 0, 2, "dog = perro (2); bird = pájaro (1)"]]);

  const mended = pairsOf(WORDS.replace("gato", "gatto"));
  await teacher.call("PUT decks/:id", { id: deck.id, body: { name: "Pets", pairs: mended } });
  expect(await teacher.call("GET classes/:id/missed", { id })).toEqual({ missed: [{ ...cat, pair: mended[0] }] });
  expect(site.errors).toEqual([]);
});
