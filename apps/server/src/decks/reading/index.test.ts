import { questionsAbout, importTable } from "@tilerace/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { workbookOf } from "../../testing/list-files.ts";
import { read } from "../../testing/lists.ts";

/** Each `§` becomes a word that the list has nowhere else. */
const cell = fc.oneof(
  { weight: 6, arbitrary: fc.constant("§") },
  fc.constantFrom("", "§ §", "§,§", "§, §", "§ - §", "§: §", "§ 猫", "§\v§", '"§', '"§\n§"', "<b>§</b>", "# §", "7"),
  fc.constantFrom("Word", "Meaning", "Notes", "question", "answer", "#N/A", "{{c1::§}} §", "§".padEnd(130, "!")),
);
const table = fc.integer({ min: 1, max: 4 }).chain((width) => {
  const usual = fc.array(cell, { minLength: width, maxLength: width });
  const odd = fc.oneof(fc.array(cell, { maxLength: 5 }), fc.constant([]), fc.constant(Array(45).fill("§")));
  return fc.array(fc.oneof({ weight: 4, arbitrary: usual }, odd), { minLength: 1, maxLength: 10 });
});
const texts = fc
  .record({
    rows: table,
    separator: fc.constantFrom(",", ", ", ";", "\t", " - ", "|", " = ", ": ", " ", "，", "\n"),
    head: fc.constantFrom(
      "",
      "",
      "§\n\n",
      "#separator:tab\n#html:true\n#tags column:1\n",
      "# §\n#html:false\n",
      "Side A,Side B\n",
    ),
    mark: fc.constantFrom("", "", "- ", "N. "),
    ending: fc.constantFrom("\n", "\n", "\n\n", "\r\n", ";"),
  })
  .map(({ rows, separator, head, mark, ending }) => {
    const lines = rows.map((cells, index) => mark.replace("N", index + 1) + cells.join(separator));
    return head + lines.join(ending);
  });

/** Gives a way to fill in the words, and the list of those that it has made. */
function wordMaker() {
  const words = [];
  return { words, fill: (text) => text.replaceAll("§", () => words[words.push(`q${words.length}z`) - 1]) };
}

/** Under the proposal and under every answer, each word is somewhere that the preview shows. */
async function expectNothingDropped(file, words) {
  const preview = await read(file, { encoding: "utf-8" });
  const allChoices = [{}, ...preview.questions.flatMap(({ answers }) => answers.map(({ choices }) => choices))];
  for (const choices of allChoices) {
    const { table: chosen } = questionsAbout(preview, choices);
    const { pairs, skipped, unused } = importTable(chosen);
    const shown = [
      ...pairs.flatMap(({ a, b }) => [a.text, b.text]),
      ...skipped.flatMap(({ line }) => chosen.rows.find((row) => row.line === line).cells),
      ...unused.flatMap((column) => chosen.rows.slice(chosen.first).map(({ cells }) => cells[column])),
    ].join(" ");
    expect(words.filter((word) => !shown.includes(word))).toEqual([]);
  }
}

test("every word of a text ends in a pair, an unused column or a skipped row", async () => {
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const { words, fill } = wordMaker();
      await expectNothingDropped(fill(text), words);
    }),
    { numRuns: 400 },
  );
});

test("so does every word of a workbook", async () => {
  await fc.assert(
    fc.asyncProperty(table, fc.nat(9), fc.nat(9), async (cells, hiddenRow, hiddenColumn) => {
      const { words, fill } = wordMaker();
      const sheet = {
        rows: cells.map((row) => row.map(fill)),
        rowDefs: new Map([[hiddenRow, { hidden: true }]]),
        columns: Array.from({ length: 10 }, (_, column) => ({ hidden: column === hiddenColumn })),
      };
      await expectNothingDropped(await workbookOf(sheet), words);
    }),
  );
});
