import { ApiError } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { importTable, MOST_LIST_BYTES, type DeckPreview, type Imported, type Table } from "@tilerace/protocol";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../browser/guest.ts";

/** Someone who types a list is not read at every key. */
const TYPING_REST: Millis = 350;

/** A list on its way into a deck: a file, or else the pasted text. */
export interface List {
  file: File | undefined;
  setFile: (file: File | undefined) => void;
  setEncoding: (encoding: string) => void;
  isReading: boolean;
  error?: unknown;
  preview?: DeckPreview;
  /** One of the preview's, with the user's choices made in it. */
  table?: Table;
  setTable: (table: Table) => void;
  imported?: Imported;
}

interface Answer extends Pick<List, "error" | "preview" | "table"> {
  source: Blob;
  encoding: string | undefined;
}

export function useList(pasted: string): List {
  const [{ file, encoding }, choose] = useState<{ file?: File; encoding?: string }>({});
  const [answer, setAnswer] = useState<Answer>();
  const source = useMemo(() => file ?? (pasted.trim() ? new Blob([pasted]) : undefined), [file, pasted]);

  useEffect(() => {
    if (!source) return setAnswer(undefined);
    let isWanted = true;
    const read = (): Promise<unknown> =>
      previewOf(source, file ? encoding : "utf-8").then(
        (preview) => isWanted && setAnswer({ source, encoding, preview, table: preview.tables[0] }),
        (error: unknown) => isWanted && setAnswer({ source, encoding, error }),
      );
    const timer = setTimeout(read, file ? 0 : TYPING_REST);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, encoding]);

  const { error, preview, table } = (source && answer) ?? {};
  return {
    file,
    setFile: (next) => choose({ file: next }),
    setEncoding: (next) => choose({ file, encoding: next }),
    isReading: source !== undefined && (answer?.source !== source || answer.encoding !== encoding),
    error,
    preview,
    table,
    setTable: (next) => setAnswer({ ...answer!, table: next }),
    imported: useMemo(() => table && importTable(table), [table]),
  };
}

/** A browser that is cut off in the middle of sending would not hear why. */
async function previewOf(source: Blob, encoding: string | undefined): Promise<DeckPreview> {
  if (source.size > MOST_LIST_BYTES) throw new ApiError("list-too-large");
  return api().previewDeck(source, encoding);
}
