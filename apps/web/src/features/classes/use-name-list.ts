import { ApiError } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { MAX_LIST_BYTES, type NamesChoices, type NamesPreview } from "@tilerace/protocol";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { language } from "../../platform/language/index.ts";
import { storedSignal, tabStorage } from "../../platform/storage.ts";

/** A typed list is sent for a preview only after this long without a key. */
const TYPING_DEBOUNCE: Millis = 350;

/** What a teacher has typed. */
export interface Draft {
  /** A new class's name. Until she types one, it is the list's title. */
  name?: string;
  pasted: string;
  /** By a row's key: the name as she corrected it, or null if she left it out. */
  corrections: Record<string, string | null>;
}

const EMPTY: Draft = { pasted: "", corrections: {} };

/** By the class's id, or `new`. They are the tab's, so that no pupil's name stays on a school's computer. */
const drafts = storedSignal<Record<string, Draft>>("class.drafts", {}, tabStorage);

/** A list of names being read: a file, or else the pasted text. */
export interface NameList {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
  discard: () => void;
  file: File | undefined;
  setFile: (file: File | undefined) => void;
  choose: (choices: NamesChoices) => void;
  isReading: boolean;
  preview?: NamesPreview;
  error?: unknown;
  retry: () => void;
}

export function useNameList(place: string): NameList {
  const draft = drafts.value[place] ?? EMPTY;
  const [file, setFile] = useState<File>();
  const source = useMemo(
    () => file ?? (draft.pasted.trim() ? new Blob([draft.pasted]) : undefined),
    [file, draft.pasted],
  );
  const [answered, setAnswered] = useState<{ source?: Blob; choices?: NamesChoices }>({});
  // Answers hold only for the list that they were given about.
  const request = useMemo(
    () => source && { source, choices: answered.source === source ? answered.choices : undefined },
    [source, answered],
  );
  const [reply, setReply] = useState<{ request: unknown; preview?: NamesPreview; error?: unknown }>();

  useEffect(() => {
    if (!request) return setReply(undefined);
    let isCurrent = true;
    const read = (): Promise<unknown> =>
      previewOf(request.source, request.choices).then(
        (preview) => isCurrent && setReply({ request, preview }),
        (error: unknown) => isCurrent && setReply({ request, error }),
      );
    const timer = setTimeout(read, file || request.choices ? 0 : TYPING_DEBOUNCE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [request]);

  const { preview, error } = (request && reply) ?? {};
  return {
    draft,
    change: (change) => (drafts.value = { ...drafts.value, [place]: { ...(drafts.value[place] ?? EMPTY), ...change } }),
    discard() {
      const { [place]: _draft, ...others } = drafts.value;
      drafts.value = others;
    },
    file,
    setFile,
    choose: (choices) => setAnswered({ source, choices }),
    isReading: request !== undefined && reply?.request !== request,
    preview,
    error,
    retry: () => setAnswered({ ...answered }),
  };
}

/** Checks the size first, because a browser whose upload is cut off never reads the server's reason. */
async function previewOf(source: Blob, choices?: NamesChoices): Promise<NamesPreview> {
  if (source.size > MAX_LIST_BYTES) throw new ApiError("list-too-large");
  return api().call("POST classes/preview", { ...choices, language: language.peek(), body: source });
}
