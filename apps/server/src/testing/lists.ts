import { questionsAbout, importTable } from "@tilerace/protocol";
import { readList } from "../decks/reading/index.ts";

/** A file's preview, with each pair as "a=b" and each skipped row as "line reason". Or else the refusal. */
export async function read(file, options?, choices = {}) {
  const preview = await readList(Buffer.from(file), options);
  if (!preview.ok) return preview.reason;
  const { table, questions } = questionsAbout(preview.value, choices);
  const imported = importTable(table);
  return {
    ...preview.value,
    imported,
    questions,
    doubts: questions.filter(({ state }) => state === "open").map(({ doubt }) => doubt),
    pairs: imported.pairs.map(({ a, b }) => `${a.text}=${b.text}`),
    skipped: imported.skipped.map(({ line, reason }) => `${line} ${reason}`),
  };
}
