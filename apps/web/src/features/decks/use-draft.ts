import { useRef, useState } from "preact/hooks";
import { removeDraft, storeDraft, type Draft } from "./drafts.ts";

export type DraftChange = Partial<Draft> | ((before: Draft) => Partial<Draft>);

interface OpenDraft {
  /** It gets an `id` when it is first stored. */
  draft: Draft & { id?: string };
  change: (change: DraftChange) => void;
  /** After it has been saved or discarded. */
  close: () => void;
}

/** Stores each change at once, even that of an upload which finishes after the editor has closed. */
export function useDraft(first: Draft): OpenDraft {
  const [draft, show] = useState<OpenDraft["draft"]>(first);
  const latest = useRef<OpenDraft["draft"] | undefined>(draft);
  return {
    draft,
    change(change) {
      const before = latest.current;
      if (!before) return;
      const part = typeof change === "function" ? change(before) : change;
      const isWork = before.id !== undefined || Object.keys(part).some((key) => key !== "way");
      latest.current = isWork ? storeDraft({ ...before, ...part }) : { ...before, ...part };
      show(latest.current);
    },
    close() {
      removeDraft(latest.current?.id);
      latest.current = undefined;
    },
  };
}
