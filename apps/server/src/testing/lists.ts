import { importTable } from "@tilerace/protocol";
import { readList } from "../decks/reading/index.ts";

/** A file's first preview, with each pair as "a=b" and each skipped row as "line reason". Or else the refusal. */
export async function read(file, encoding?) {
  const preview = await readList(Buffer.from(file), encoding);
  if (!preview.ok) return preview.reason;
  const [table] = preview.value.tables;
  const imported = importTable(table);
  return {
    ...preview.value,
    imported,
    doubts: table.doubts,
    pairs: imported.pairs.map(({ a, b }) => `${a.text}=${b.text}`),
    skipped: imported.skipped.map(({ line, reason }) => `${line} ${reason}`),
  };
}
