import { ApiError } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import {
  questionsAbout,
  importTable,
  MAX_LIST_BYTES,
  type DeckPreview,
  type ImportedTable,
  type ListChoices,
  type ListQuestion,
  type Table,
} from "@tilerace/protocol";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { language } from "../../platform/language/index.ts";

/** A typed list is sent for a preview only after this long without a key. */
const TYPING_DEBOUNCE: Millis = 350;

/** A list being imported: a file, or else the pasted text. */
export interface ListImport {
  file: File | undefined;
  setFile: (file: File | undefined) => void;
  choices: ListChoices;
  choose: (choices: ListChoices) => void;
  isReading: boolean;
  /** A question has no answer yet. */
  isAsking: boolean;
  error?: unknown;
  /** Reads the list again, after an error. */
  retry: () => void;
  /** These three are derived from the choices. */
  table?: Table;
  questions: ListQuestion[];
  imported?: ImportedTable;
}

interface Reply {
  source: Blob;
  encoding: string | undefined;
  /** After an error this is the last good preview, which `isEditOf` still needs. */
  preview?: DeckPreview;
  error?: unknown;
}

export function useListImport(pasted: string): ListImport {
  const [file, setFile] = useState<File>();
  const [choices, choose] = useState<ListChoices>({});
  const [reply, setReply] = useState<Reply>();
  const [attempt, setAttempt] = useState(0);
  const source = useMemo(() => file ?? (pasted.trim() ? new Blob([pasted]) : undefined), [file, pasted]);
  const encoding = file ? choices.encoding : "utf-8";

  useEffect(() => {
    if (!source) return setReply(undefined);
    let isCurrent = true;
    const read = (): Promise<unknown> =>
      previewOf(source, encoding).then(
        (preview) => {
          if (!isCurrent) return;
          if (!file && !isEditOf(reply?.preview, preview)) choose({});
          setReply({ source, encoding, preview });
        },
        (error: unknown) => isCurrent && setReply({ source, encoding, preview: reply?.preview, error }),
      );
    const timer = setTimeout(read, file ? 0 : TYPING_DEBOUNCE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, encoding, attempt]);

  const { error, preview } = (source && reply) ?? {};
  const { table, questions = [] } =
    useMemo(() => (preview && !error ? questionsAbout(preview, choices) : undefined), [preview, error, choices]) ?? {};
  return {
    file,
    setFile(next) {
      setFile(next);
      choose({});
    },
    choices,
    choose,
    isReading: source !== undefined && (reply?.source !== source || reply.encoding !== encoding),
    isAsking: questions.some(({ state }) => state === "open"),
    error,
    retry() {
      setReply(undefined);
      setAttempt(attempt + 1);
    },
    table,
    questions,
    imported: useMemo(() => table && importTable(table), [table]),
  };
}

/** Whether the text was edited rather than replaced. The user's choices are kept only across an edit. */
function isEditOf(before: DeckPreview | undefined, after: DeckPreview): boolean {
  const wordsOf = ({ tables }: DeckPreview): string[] => tables[0]!.rows.flatMap(({ cells }) => cells.filter(Boolean));
  const [old, words] = [before ? wordsOf(before) : [], new Set(wordsOf(after))];
  const kept = old.filter((word) => words.has(word)).length;
  return kept > 0 && kept >= Math.min(old.length, words.size) / 2;
}

/** Checks the size first, because a browser whose upload is cut off never reads the server's reason. */
async function previewOf(source: Blob, encoding: string | undefined): Promise<DeckPreview> {
  if (source.size > MAX_LIST_BYTES) throw new ApiError("list-too-large");
  return api().call("POST decks/preview", { encoding, language: language.peek(), body: source });
}
