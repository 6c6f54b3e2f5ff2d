import { readFileSync } from "node:fs";
import { MOST_UNZIPPED_BYTES } from "@tilerace/protocol";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { workbookOf } from "../../testing/list-files.ts";
import { read } from "../../testing/lists.ts";

const SAMPLE = readFileSync(new URL("../../../../../docs/teaching/sample.xlsx", import.meta.url));

test("a cell gives what it shows", async () => {
  const answers = (await read(SAMPLE)).imported.pairs.map(({ b }) => b.text);
  expect(answers).toEqual(["56", "1/2", "25%", "007", "0.3", "12,000", "=sum", "12"]);

  const cells = new Map([
    ["0,1", { value: new Date(Date.UTC(2026, 0, 2)), style: { numFmt: 'm"月"d"日"' } }],
    ["1,1", { value: 12, formula: "3*4", formulaResult: 12 }],
  ]);
  const rows = [
    ["2 Jan", null],
    ["3 × 4", null],
    ["1 < 2", true],
  ];
  expect((await read(await workbookOf({ rows, cells }))).pairs).toEqual(["2 Jan=1月2日", "3 × 4=12", "1 < 2=TRUE"]);
});

test("a list is found on a later sheet and away from the corner, and a second list is asked about", async () => {
  const list = [[], [null, "Week 2"], [null, "No.", "English", "中文"], [null, 1, "cat", "猫"], [null, 2, "dog"]];
  const hidden = { rows: [["old", "list"]], hidden: true };
  expect(await read(await workbookOf([["Read me"]], hidden, list))).toMatchObject({
    pairs: ["cat=猫"],
    skipped: ["2 title", "5 missing-side"],
    doubts: [],
  });
  expect(await read(await workbookOf(list, [["cow", "牛"]]))).toMatchObject({
    doubts: ["table"],
    tables: [{ name: "Sheet 1" }, { name: "Sheet 2" }],
  });
});

test("a workbook that unzips to too much is refused, whatever size it claims", async () => {
  const path = "xl/worksheets/sheet1.xml";
  const bomb = Buffer.from(zipSync({ ...unzipSync(SAMPLE), [path]: Buffer.alloc(MOST_UNZIPPED_BYTES + 1, " ") }));
  const claiming = (size) => {
    const copy = Buffer.from(bomb);
    // In the list at a zip's end, the unzipped size stands 22 bytes before the name.
    copy.writeUInt32LE(size, copy.lastIndexOf(path) - 22);
    return read(copy);
  };
  expect(await read(bomb)).toBe("list-too-large");
  expect(await claiming(4e9)).toBe("broken-workbook");
  expect(await claiming(0)).toBe("list-too-large");
  expect(await claiming(1000)).toBe("broken-workbook");
});

test("a workbook that is cut off, or is another kind of zip, is refused", async () => {
  expect(await read(SAMPLE.subarray(0, 1000))).toBe("broken-workbook");
  expect(await read(zipSync({ "collection.anki2": Buffer.from("x") }))).toBe("broken-workbook");
});
