import { expect, test } from "vitest";
import { rowsInFilesOf } from "../testing/report-files.ts";
import { resultsOf } from "./results.ts";

test("a Grab race is reported with the scores that decided it", async () => {
  const runs = [
    { entrant: 0, outcome: "played", time: 3576, progress: 1, score: 1360 },
    { entrant: 1, outcome: "idle", time: 3577, progress: 1, score: 0 },
  ];
  const entrants = ["Ann", "Bo"].map((name, entrant) => ({ entrant, name }));
  const report = resultsOf({
    format: "room",
    rounds: 1,
    seeds: [],
    entrants,
    results: [{ round: 0, mode: "grab", runs }],
  });
  for (const rows of Object.values(await rowsInFilesOf(report)))
    expect(rows.map((row) => String(row["Round 1 score"]))).toEqual(["1360", "0"]);
});
