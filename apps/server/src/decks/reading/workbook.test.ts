import { readFileSync } from "node:fs";
import { MAX_UNZIPPED_BYTES } from "@tilerace/protocol";
import { strToU8, unzipSync, zipSync } from "fflate";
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

const FONTS = ["", '<vertAlign val="superscript"/>', "<strike/>"];

/** A workbook with these rows as Excel writes them. Style 1 is raised, 2 is struck, and each format is one more. */
async function fromXml(rows, { formats = [], before = "", after = "", is1904 = false } = {}) {
  const idOf = (format, index) => (typeof format === "number" ? format : 200 + index);
  const custom = formats.map((code, index) => `<numFmt numFmtId="${200 + index}" formatCode='${String(code)}'/>`);
  const styles = [
    ...FONTS.map((_, font) => `<xf numFmtId="0" fontId="${font}"/>`),
    ...formats.map((format, index) => `<xf numFmtId="${idOf(format, index)}" fontId="0"/>`),
  ];
  const fonts = FONTS.map((font) => `<font>${font}</font>`).join("");
  const data = rows.map((row, index) => `<row r="${index + 1}" ${row.startsWith("<") ? ">" : ""}${row}</row>`).join("");
  return zipSync({
    ...unzipSync(await workbookOf({ rows: [["a"]] })),
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="r"><workbookPr date1904="${is1904}"/><sheets><sheet name="A" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    ),
    "xl/styles.xml": strToU8(
      `<styleSheet><numFmts>${custom.join("")}</numFmts><fonts>${fonts}</fonts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet>${before}<sheetData>${data}</sheetData>${after}</worksheet>`),
  });
}

const inline = (xml, style = 0) => `<c t="inlineStr" s="${style}"><is>${xml}</is></c>`;
const text = (words, style) => inline(`<t>${words}</t>`, style);
const run = (words, font) => `<r><rPr>${font}</rPr><t>${words}</t></r>`;

test("formatting that carries meaning is kept, and what the sheet does not show is skipped", async () => {
  const rows = [
    inline(`<r><t>10</t></r>${run("2", FONTS[1])}`) + "<c><v>100</v></c>",
    inline(`<r><t>H</t></r>${run("2", '<vertAlign val="subscript"/>')}<r><t>O</t></r>`) + text("water"),
    '<c s="1"><v>3</v></c>' + text("cubed"),
    inline(`${run("a", FONTS[2])}<r><t>b</t></r>`) + text("mended"),
    inline('<t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh><phoneticPr fontId="1"/>') + text("a\ncat"),
    text("run") + text("correr"),
    "<c/>" + text("huir"),
    text("old", 2) + text("viejo"),
    text("lost") + '<c t="e"><f>NA()</f><v>#N/A</v></c>',
    `hidden="1">${text("secret")}${text("secreto")}`,
  ];
  expect(await read(await fromXml(rows, { after: '<mergeCells><mergeCell ref="A6:A7"/></mergeCells>' }))).toMatchObject(
    {
      pairs: ["10²=100", "H₂O=water", "³=cubed", "a\u0336b=mended", "猫=a cat", "run=correr", "run=huir"],
      skipped: ["8 struck", "9 error", "10 hidden"],
      doubts: [],
    },
  );
});

test("a hidden column is unused, and a cell far from the list is not lost", async () => {
  const rows = [text("x") + text("cat") + text("gato") + '<c r="BA1" t="str"><v>far</v></c><c r="XFD1048576" s="1"/>'];
  const file = await fromXml(
    [...rows, text("y") + text("dog") + text("perro"), text("z") + text("cow") + text("vaca")],
    {
      before: '<cols><col min="1" max="1" hidden="1"/></cols>',
    },
  );
  expect(await read(file)).toMatchObject({
    pairs: ["cat=gato", "dog=perro", "cow=vaca"],
    imported: { unused: [0, 40] },
  });
});

test("a hidden column is asked about if no other will do", async () => {
  const rows = [
    ["Word", "Meaning", "Notes"],
    ["cat", "gato", "easy"],
  ];
  expect((await read(await workbookOf({ rows, columns: [{}, { hidden: true }] }))).doubts).toEqual(["columns"]);
});

const DAY = 46_024;
test.each([
  [14, DAY, [], "2026-01-02"],
  [14, DAY, ["en-US"], "1/2/2026"],
  [14, DAY, ["en-GB"], "02/01/2026"],
  [14, DAY, ["de"], "02.01.2026"],
  [22, DAY + 0.5, ["zh-CN"], "2026/1/2 12:00"],
  [32, 0.6, [], "14时24分"],
  [33, 0.6, ["en", "zh-TW"], "14時24分00秒"],
  [55, 0.6, ["zh-CN"], "下午2时24分"],
  [58, DAY, [], "1月2日"],
  [58, DAY, ["ja"], "令和8年1月2日"],
  [27, DAY, ["zh-TW"], "115/1/2"],
  ["0.00", 0.5, ["de"], "0,50"],
  ["[h]:mm", 1.0625, [], "25:30"],
  ["[h]:mm", 70, [], "1680:00"],
  ["[DBNum1]General", 100, [], undefined],
])("the format %j shows %d to a user of %j as %s", async (format, value, languages, shown) => {
  const file = await fromXml([`${text("x")}<c s="3"><v>${value}</v></c>`], { formats: [format] });
  expect((await read(file, { languages })).pairs).toEqual(shown ? [`x=${shown}`] : []);
});

test("a workbook that counts from 1904 has the same dates and durations", async () => {
  const file = await fromXml([`<c s="3"><v>${DAY - 1462}</v></c><c s="4"><v>1.0625</v></c>`], {
    formats: [14, "[h]:mm"],
    is1904: true,
  });
  expect((await read(file)).pairs).toEqual(["2026-01-02=25:30"]);
});

test("a list is found on a later sheet and away from the corner, and a second list is asked about", async () => {
  const list = [[], [null, "Week 2"], [null, "No.", "English", "中文"], [null, 1, "cat", "猫"], [null, 2, "dog"]];
  const hidden = { rows: [["old", "list"]], hidden: true };
  expect(await read(await workbookOf([["Read me"]], hidden, list))).toMatchObject({
    pairs: ["cat=猫"],
    skipped: ["2 title", "3 header", "5 missing-side"],
    doubts: [],
  });
  expect(await read(await workbookOf(list, [["cow", "牛"]]))).toMatchObject({
    doubts: ["table"],
    tables: [{ name: "Sheet 1" }, { name: "Sheet 2" }],
  });
});

test("a workbook that unzips to too much is refused, whatever size it claims", async () => {
  const path = "xl/worksheets/sheet1.xml";
  const bomb = Buffer.from(zipSync({ ...unzipSync(SAMPLE), [path]: Buffer.alloc(MAX_UNZIPPED_BYTES + 1, " ") }));
  const claiming = (size) => {
    const copy = Buffer.from(bomb);
    // In the list at a zip's end, the unzipped size stands 22 bytes before the name.
    copy.writeUInt32LE(size, copy.lastIndexOf(path) - 22);
    return read(copy);
  };
  expect(await read(bomb)).toBe("list-too-large");
  expect(await claiming(4e9)).toBe("list-too-large");
  expect(await claiming(0)).toBe("broken-workbook");
  expect(await claiming(1000)).toBe("broken-workbook");
});

test("a workbook that is cut off, or is another kind of zip, is refused", async () => {
  expect(await read(SAMPLE.subarray(0, 1000))).toBe("broken-workbook");
  expect(await read(zipSync({ "collection.anki2": Buffer.from("x") }))).toBe("broken-workbook");
});
